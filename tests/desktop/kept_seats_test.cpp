#include "desktop/door/kept_seats.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "tests/desktop/messages.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::desktop {
namespace {

connection::Link link_with(const std::string& token) {
  return {.host = "127.0.0.1", .port = "8080", .room = "s0-abc", .token = token};
}

TEST(KeptSeats, HasOneForEachLinkAndName) {
  const tests::ScratchFolder folder;
  const KeptSeats seats(folder.path() / "new");
  ASSERT_TRUE(seats.keep(link_with("play"), "Zoë", "seat-1"));
  ASSERT_TRUE(seats.keep(link_with("play"), "Ben", "seat-2"));
  EXPECT_EQ(seats.find(link_with("play"), " zoe "), "seat-1");
  EXPECT_EQ(seats.find(link_with("play"), "Ben"), "seat-2");
  EXPECT_EQ(seats.find(link_with("play"), ""), "");
  EXPECT_EQ(seats.find(link_with("watch"), "Ben"), "");
  for (const auto& file : std::filesystem::directory_iterator(folder.path() / "new/seats")) {
    EXPECT_EQ(file.status().permissions(), static_cast<std::filesystem::perms>(0600));
  }
}

TEST(KeptSeats, SaysWhenItCannotWrite) {
  const tests::ScratchFolder folder;
  EXPECT_FALSE(KeptSeats(folder.write("a file", "")).keep(link_with("play"), "Ada", "seat"));
}

TEST(KeptSeats, DiceNotesKeepEveryContributionAndTheLatestHash) {
  const tests::ScratchFolder folder;
  const KeptSeats seats(folder.path());
  const auto note = [&](const std::string& fairness, const std::string& contribution) {
    seats.keep_dice_notes(link_with("play"), tests::parsed<v1::FairnessView>(fairness),
                          tests::parsed<v1::Contribute>(contribution));
  };
  note("commitment: 'aa' head { index: 2 hash: '11' }", "commitment: 'aa' contribution: 'c1'");
  note("commitment: 'aa' head { index: 3 hash: '22' }", "");
  note("commitment: 'bb' head { index: 6 hash: '33' }", "commitment: 'bb' contribution: 'c2'");
  std::string notes;
  std::getline(std::ifstream(folder.path() / "dice/s0-abc.txt"), notes, '\0');
  EXPECT_EQ(notes,
            "commitment aa\ncontribution c1\ncommitment bb\ncontribution c2\nhead 33 at 6\n");
}

}  // namespace
}  // namespace gasthaus::desktop
