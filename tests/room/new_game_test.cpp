#include <gmock/gmock.h>

#include "tests/room/coin_game.hpp"
#include "tests/room/evening.hpp"

// A game that neither the room nor the live server has heard of.
namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;

std::unique_ptr<Game> make_coin_game(const GameSetup& setup) {
  return std::make_unique<coins::CoinGame>(setup);
}

v1::ClientFrame coin_frame(coins::Field field, std::uint32_t value = 1) {
  v1::ClientFrame frame;
  coins::set(frame, field, value);
  return frame;
}

class NewGame : public testing::Test {
 protected:
  // The refusal's code, or nothing.
  std::string hide(Visitor& visitor, std::uint32_t count) {
    visitor.send_command(coin_frame(coins::hide, count));
    evening.world().settle();
    return visitor.news.acks.back().error().code();
  }

  // Every value of that field that the visitor has been sent, in whichever message.
  std::vector<std::uint32_t> heard(const Visitor& visitor, coins::Field field) {
    evening.world().pass(1s);
    std::vector<std::uint32_t> values;
    const auto note = [&](const google::protobuf::Message& message) {
      if (const auto value = coins::get(message, field)) values.push_back(*value);
    };
    for (const live::Frame& bytes : visitor.frames) {
      v1::ServerFrame frame;
      frame.ParseFromString(*bytes);
      note(frame);
      note(frame.welcome().snapshot());
      for (const v1::Event& event : frame.events()) note(event);
    }
    return values;
  }

  const Room& room() { return evening.lobby().rooms().find(evening.room.id)->room(); }
  std::string last_remark() const { return ada.snapshot().log().rbegin()->tray().remarked(); }

  Evening evening{1, {}, make_coin_game};
  Visitor& ada = evening.host("Ada");
  Visitor& ben = evening.player("Ben");
};

TEST_F(NewGame, ShowsEachViewerTheirOwnPart) {
  ASSERT_EQ(hide(ben, 3), "");
  const Visitor& watcher = evening.watcher();
  EXPECT_THAT(heard(ben, coins::count), testing::ElementsAre(3));
  for (const Visitor* other : std::array<const Visitor*, 2>{&ada, &watcher}) {
    EXPECT_THAT(heard(*other, coins::holder), testing::ElementsAre(2));
    EXPECT_THAT(heard(*other, coins::count), testing::IsEmpty());
  }
  EXPECT_EQ(coins::get(room().views({v1::ROLE_PLAYER, 2}), coins::count), 3U);
  EXPECT_EQ(coins::get(room().views({v1::ROLE_HOST, 1}), coins::count), std::nullopt);
}

TEST_F(NewGame, RefusesWithoutTakingATurn) {
  const std::uint64_t turn = room().roster().room().turn();
  EXPECT_EQ(hide(ben, 4), "invalid_amount");
  EXPECT_EQ(room().roster().room().turn(), turn);
}

TEST_F(NewGame, AsksAndIsAnsweredAfterACrash) {
  ASSERT_EQ(hide(ben, 2), "");
  evening.crash();
  ada.dial();
  ben.dial();
  evening.world().settle();
  const std::string guess = R"({"choose": {"prompt": "coins/guess", "choice": "2"}})";
  EXPECT_EQ(ben.play(guess), "not_your_turn");
  EXPECT_EQ(ada.play(guess), "");
  EXPECT_EQ(last_remark(), "Right.");
  EXPECT_THAT(ada.snapshot().prompts(), testing::IsEmpty());
}

TEST_F(NewGame, RunsItsErrandWhileOtherGamesArePlayed) {
  ASSERT_EQ(hide(ben, 2), "");
  evening.world().pass(29s);
  ASSERT_EQ(ada.play(R"({"roll": {"formula": "d6"}})"), "");
  EXPECT_EQ(ada.snapshot().prompts_size(), 1);
  evening.world().pass(2s);
  EXPECT_EQ(last_remark(), "Nobody guessed in time.");
}

TEST_F(NewGame, MarksHighlights) {
  ASSERT_EQ(hide(ben, 1), "");
  v1::ServerFrame last;
  ASSERT_TRUE(last.ParseFromString(*ada.frames.back()));
  EXPECT_EQ(last.events().rbegin()->highlighted().text(), "Ben hid some coins.");
}

TEST_F(NewGame, PassesGesturesOnAndAnswersQuestions) {
  ASSERT_EQ(hide(ben, 3), "");
  for (Visitor* visitor : {&ada, &ben}) {
    visitor->send_transient(coin_frame(coins::shake));
    visitor->send_transient(coin_frame(coins::peek));
  }
  EXPECT_THAT(heard(ada, coins::shake), testing::ElementsAre(2));
  EXPECT_THAT(heard(ben, coins::shake), testing::IsEmpty());
  EXPECT_THAT(heard(ada, coins::count), testing::IsEmpty());
  EXPECT_THAT(heard(ben, coins::count), testing::ElementsAre(3, 3));
}

TEST_F(NewGame, HearsThatASeatIsGone) {
  ASSERT_EQ(hide(ben, 3), "");
  ASSERT_EQ(ada.play(R"({"host": {"removeSeat": 2}})"), "");
  EXPECT_THAT(ada.snapshot().prompts(), testing::IsEmpty());
}

// A room with no game but the one that is given.
class OnlyGame final : public GameFactory {
 public:
  explicit OnlyGame(GameMaker make) : make_(std::move(make)) {}

  Outcome<RoomOptions> resolve(const RoomOptions& wish) const override { return wish; }
  std::vector<std::unique_ptr<Game>> make_games(const GameSetup& setup) const override {
    std::vector<std::unique_ptr<Game>> all;
    all.push_back(make_(setup));
    return all;
  }

 private:
  GameMaker make_;
};

class LoneGame : public testing::Test {
 protected:
  void seat_ada(Room& room) const {
    room.create({.name = "Friday"}, input);
    room.add_seat("Ada", v1::ROLE_HOST, "token", input);
  }

  const RandomBytes random = [](std::size_t count) { return std::string(count, 'r'); };
  const TurnInput input{0, {}, random};
};

TEST_F(LoneGame, IsSavedOnlyAfterAChangeAndLoadsFromItsTables) {
  const OnlyGame factory(make_coin_game);
  Room room(factory);
  seat_ada(room);
  EXPECT_EQ(coins::get(room.take_changed_tables(), coins::count), std::nullopt);
  ASSERT_TRUE(room.play(1, coin_frame(coins::hide, 2), input).outcome);
  EXPECT_EQ(coins::get(room.take_changed_tables(), coins::count), 2U);
  EXPECT_EQ(coins::get(room.take_changed_tables(), coins::count), std::nullopt);

  room.mark_all_unsaved();
  const auto loaded = Room::load(factory, {.tables = room.take_changed_tables()});
  EXPECT_EQ(coins::get(loaded->views({v1::ROLE_HOST, 1}), coins::count), 2U);
}

// Breaks the rule: it records first, and then refuses.
class CarelessGame final : public Game {
 public:
  CarelessGame() : Game({.id = coins::game_id}) {}

  bool is_changed_by(const stored::v1::Fact& fact) const override { return fact.has_table(); }
  void apply(const stored::v1::Fact&) override {}
  void save(stored::v1::Tables&, SaveScope) override {}
  FrameKind kind_of(const v1::ClientFrame&) const override { return FrameKind::command; }
  Outcome<> choose(const v1::Choose&, Turn&) override { return {}; }
  void show(const Viewer&, v1::Snapshot&) const override {}
  std::vector<v1::Prompt> prompts(std::span<const Seat>) const override { return {}; }

  Outcome<> act(const v1::ClientFrame& command, Turn& turn) override {
    if (command.has_roll()) turn.note_roll();
    stored::v1::Fact fact;
    fact.mutable_table();
    turn.record_secret(std::move(fact));
    return refuse("too_late", "No.");
  }
};

TEST_F(LoneGame, MayNotRefuseAfterAChangeWithOrWithoutDice) {
  const OnlyGame factory([](const GameSetup&) { return std::make_unique<CarelessGame>(); });
  for (const bool rolls : {false, true}) {
    Room room(factory);
    seat_ada(room);
    v1::ClientFrame command;
    if (rolls) command.mutable_roll();
    EXPECT_THROW(room.play(1, command, input), std::logic_error);
  }
}

}  // namespace
}  // namespace gasthaus::room
