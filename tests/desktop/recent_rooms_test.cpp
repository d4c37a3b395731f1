#include "desktop/door/recent_rooms.hpp"

#include <gtest/gtest.h>

#include "tests/support/folders.hpp"

namespace gasthaus::desktop {
namespace {

RecentRoom room_by(const std::string& token, const std::string& name) {
  return {{"example.org", "443", "s0-abc", token, true}, name, "“Friday” \\ 🍺", v1::ROLE_HOST};
}

TEST(RecentRooms, KeepsTheLatestFirstAndOneForEachLinkAndName) {
  const tests::ScratchFolder folder;
  const RecentRooms rooms(folder.path());
  RecentRoom first = room_by("host", "Zoë");
  rooms.keep(first);
  rooms.keep(room_by("host", "Ben"));
  first.links.set_play_token("play");
  rooms.keep(first);
  ASSERT_EQ(rooms.all().size(), 2U);
  const RecentRoom latest = rooms.all().front();
  EXPECT_EQ(address_of(latest.link), "https://example.org/r/s0-abc#host");
  EXPECT_EQ(latest.title, first.title);
  EXPECT_EQ(latest.role, v1::ROLE_HOST);
  EXPECT_EQ(latest.links.play_token(), "play");
  rooms.forget(first.link, "zoe");
  EXPECT_FALSE(rooms.find(first.link, "Zoë"));
  EXPECT_TRUE(rooms.find(first.link, "Ben"));
}

TEST(RecentRooms, SkipsWhatItCannotReadAndForgetsTheOldest) {
  const tests::ScratchFolder folder;
  folder.write("rooms.jsonl",
               "{\"link\": 7}\n[]\n{\"link\": \"localhost/r/a#b\"}\r\n{\"link\": \"loc");
  const RecentRooms rooms(folder.path());
  EXPECT_EQ(rooms.all().size(), 1U);
  for (std::size_t i = 0; i < RecentRooms::most_kept; ++i)
    rooms.keep(room_by(std::to_string(i), ""));
  EXPECT_EQ(rooms.all().back().link.token, "0");
}

}  // namespace
}  // namespace gasthaus::desktop
