#include <gmock/gmock.h>

#include "desktop/adventure/clock.hpp"
#include "desktop/dice/formula_edits.hpp"
#include "desktop/room/log_line.hpp"
#include "desktop/room/visit.hpp"
#include "desktop/ui/drawing.hpp"
#include "tests/desktop/messages.hpp"

namespace gasthaus::desktop {
namespace {

v1::Snapshot room_of_two() {
  return tests::parsed<v1::Snapshot>("seats { id: 1 name: 'Ada' } seats { id: 2 name: 'Ada Lee' }");
}

std::string said(const std::string& event) {
  return spoken(log_line(room_of_two(), tests::parsed<v1::Event>(event)).value());
}

TEST(LogLine, ARollShowsEveryFaceAndMarksThoseThatDoNotCount) {
  EXPECT_EQ(said(R"(seat: 1 rolled { formula: "3d6kh2+dF" total: 8
                      groups { dice { value: 6 } dice { value: 1 dropped: true } dice { value: 3 } }
                      groups { kind: DIE_KIND_FATE dice { value: -1 } } })"),
            "Ada: 3d6kh2+dF [6 ~1 3] [−] = 8");
}

TEST(LogLine, ACheckShowsItsBandAndWhatItChanged) {
  EXPECT_EQ(said(R"(seat: 1 rolled { subject: "Orc" formula: "9" total: 9 check { title: "Action"
                      band_title: "Success" target: 8 words: "with Hope"
                      bars { title: "Hope" before: 2 after: 3 } conditions { title: "Dazed" before: 1 } } })"),
            "Orc: Action, 9 = 9. Success against 8, with Hope. Hope 2 → 3. No longer Dazed");
}

TEST(LogLine, AWhisperSaysToWhom) {
  EXPECT_EQ(said("seat: 1 chatted { text: '%s ##x' to: 2 }"), "Ada whispers to Ada Lee: %s ##x");
}

TEST(Typed, IsChatUnlessItBeginsWithOneSlash) {
  const auto is = [](const char* line, Typed::Kind kind, const char* text, std::uint32_t to = 0) {
    EXPECT_THAT(read_typed(line, room_of_two()),
                testing::FieldsAre(kind, testing::StartsWith(text), to))
        << line;
  };
  is(" roll 2d6 ", Typed::Kind::chat, "roll 2d6");
  is("//roll", Typed::Kind::chat, "/roll");
  is("/ROLL  4d6kh3+2", Typed::Kind::roll, "4d6kh3+2");
  is("/h d20", Typed::Kind::hidden_roll, "d20");
  is("/w ada lee look out", Typed::Kind::chat, "look out", 2);
  is("/w Ada look out", Typed::Kind::chat, "look out", 1);
  is("/w Ben look out", Typed::Kind::fault, "A whisper begins");
  is("/rolll 2d6", Typed::Kind::fault, "There is no /rolll.");
  is("/", Typed::Kind::fault, "There is no /.");
}

TEST(Prompts, OnesOwnComeBeforeOthersAndNobodySeesAnothersMenu) {
  const auto room = tests::parsed<v1::Snapshot>(R"(
      prompts { id: "adventure/menu/1" game: GAME_ADVENTURE seats: 1 }
      prompts { id: "adventure/scene/1" game: GAME_ADVENTURE seats: 1 }
      prompts { id: "adventure/scene/2" game: GAME_ADVENTURE seats: 2 })");
  const auto id = [](const char* wanted) { return testing::Property(&v1::Prompt::id, wanted); };
  EXPECT_THAT(prompts_to_show(room, v1::GAME_ADVENTURE, 1), ElementsAre(id("adventure/menu/1")));
  EXPECT_THAT(prompts_to_show(room, v1::GAME_ADVENTURE, 2), ElementsAre(id("adventure/scene/2")));
  EXPECT_THAT(prompts_to_show(room, v1::GAME_ADVENTURE, 0),
              ElementsAre(id("adventure/scene/1"), id("adventure/scene/2")));
  EXPECT_TRUE(prompts_to_show(room, v1::GAME_TABLE, 1).empty());
}

TEST(Formula, AnotherDieJoinsItsKindOrIsAdded) {
  EXPECT_EQ(with_another_die("", 6), "d6");
  EXPECT_EQ(with_another_die("d6", 6), "2d6");
  EXPECT_EQ(with_another_die("d8 + 9d6 ", 6), "d8 + 10d6");
  EXPECT_EQ(with_another_die("2d6", 8), "2d6 + d8");
  EXPECT_EQ(with_another_die("5 - d6", 6), "5 - d6 + d6");
  EXPECT_EQ(with_another_die("5 -", 6), "5 - d6");
}

TEST(Numbers, ReadAsPlayersSayThem) {
  EXPECT_EQ(clock_words(30 * 24 * 60 + 487), "Day 31, 08:07");
  EXPECT_TRUE(is_daytime(19 * 60 + 59));
  EXPECT_FALSE(is_daytime(1200));
  EXPECT_EQ(percent(0.001), "<1%");
  EXPECT_EQ(percent(0.999), ">99%");
  EXPECT_EQ(percent(1), "100%");
}

}  // namespace
}  // namespace gasthaus::desktop
