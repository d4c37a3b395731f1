#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <fstream>
#include <random>
#include <sstream>

#include "store/copies/copies.hpp"
#include "store/registry.hpp"
#include "store/store.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::store {
namespace {

class Deletion : public testing::Test {
 protected:
  static constexpr int rooms = 20;

  static std::string id_of(int room) { return fmt::format("s0-{:02}", room); }
  static std::string word_of(int room) { return fmt::format("<secret {:02}>", room); }

  std::string words_of(int room, unsigned most) {
    std::string text;
    for (auto count = random() % most + 1; count > 0; --count) text += word_of(room);
    return text;
  }

  // The rooms' rows share pages, and change their sizes, so that SQLite moves them about.
  void play(int commits, unsigned most_words) {
    for (int i = 0; i < commits; ++i) {
      Batch batch{.archive = i % 2 == 0};
      for (int room = 0; room < rooms; ++room) {
        stored::v1::Turn turn;
        turn.set_number(++turns);
        turn.add_facts()->mutable_event()->mutable_chatted()->set_text(words_of(room, most_words));
        batch.turns[id_of(room)].append(turn);
        Batch::Save& save = batch.saves.emplace_back(id_of(room));
        save.tables.mutable_room()->mutable_rooms()->set_name(words_of(room, 5));
        for (auto seats = random() % 20; seats > 0; --seats) {
          save.tables.mutable_room()->add_seats()->set_name(words_of(room, 40));
        }
      }
      store->commit(batch);
    }
  }

  void remove(int room) {
    store->registry().discard(std::vector{id_of(room)});
    clean_up();
  }

  void clean_up() {
    while (!store->registry().sweep() || !store->registry().scrub()) continue;
  }

  void restart() {
    store.reset();
    store = Store::open(folder.path(), std::nullopt).value();
  }

  std::string all_bytes() const {
    std::ostringstream bytes;
    for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
      if (file.file_size() > 0) bytes << std::ifstream(file.path()).rdbuf();
    }
    return bytes.str();
  }

  std::string integrity() const {
    return SQLite::Database(database_in(folder.path())).execAndGet("PRAGMA integrity_check");
  }

  std::mt19937 random{1};
  std::uint64_t turns = 0;
  tests::ScratchFolder folder;
  std::unique_ptr<Store> store = Store::open(folder.path(), std::nullopt).value();
};

TEST_F(Deletion, LeavesNoWordInAnyFileAndTheOtherRoomsWhole) {
  play(100, 60);
  const std::string kept = store->load(id_of(rooms - 1), 0)->tables.DebugString();
  for (int room = 0; room < rooms - 1; ++room) {
    ASSERT_TRUE(all_bytes().contains(word_of(room)));
    remove(room);
    EXPECT_FALSE(all_bytes().contains(word_of(room))) << room;
  }
  restart();
  EXPECT_EQ(integrity(), "ok");
  EXPECT_EQ(store->load(id_of(rooms - 1), 0)->tables.DebugString(), kept);
  EXPECT_EQ(store->load(id_of(rooms - 1), 0)->later_turns.size(), 100U);
}

TEST_F(Deletion, WaitsForAReaderEvenAcrossARestart) {
  play(3, 60);
  {
    SQLite::Database reader(database_in(folder.path()));
    reader.exec("BEGIN; SELECT count(*) FROM chunks");
    remove(0);
    restart();
    EXPECT_FALSE(store->registry().has(id_of(0)));
    EXPECT_FALSE(store->registry().is_clean());
  }
  clean_up();
  EXPECT_TRUE(store->registry().is_clean());
  EXPECT_FALSE(all_bytes().contains(word_of(0)));
}

TEST_F(Deletion, ShrinksADatabaseThatWasNotMadeToShrink) {
  play(20, 6000);
  store.reset();
  SQLite::Database(database_in(folder.path()), SQLite::OPEN_READWRITE)
      .exec("PRAGMA auto_vacuum = NONE; VACUUM");
  restart();
  const std::size_t before = all_bytes().size();
  for (int room = 0; room < rooms - 1; ++room) remove(room);
  EXPECT_LT(all_bytes().size(), before / 8);
  EXPECT_EQ(integrity(), "ok");
  EXPECT_EQ(store->load(id_of(rooms - 1), 0)->later_turns.size(), 20U);
}

}  // namespace
}  // namespace gasthaus::store
