#include "store/copies/copies.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include "store/migrations.hpp"
#include "store/query.hpp"
#include "store/room_rows.hpp"
#include "store/store.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::store {
namespace {

// As it was before the last migration, with one room that has no history.
class EarlierFormat : public testing::Test {
 protected:
  EarlierFormat() {
    SQLite::Database old(database_in(folder.path()), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    migrate(old, migrations().first(migrations().size() - 1));
    std::string values;
    for (const auto& type : texts_of(old, "SELECT type FROM pragma_table_info('rooms')")) {
      values += (values.empty() ? "" : ", ") + ("CAST(0 AS " + type + ")");
    }
    old.exec("INSERT INTO server VALUES ('s0'); INSERT INTO rooms VALUES (" + values + ")");
  }

  static int format_in(const std::filesystem::path& file) {
    SQLite::Database database(file);
    return format_of(database);
  }

  const int present = static_cast<int>(migrations().size());
  tests::ScratchFolder folder;
  tests::ScratchFolder other;
};

TEST_F(EarlierFormat, IsBackedUpBeforeItIsMigrated) {
  ASSERT_TRUE(Store::open(folder.path(), std::nullopt));
  EXPECT_EQ(format_in(database_in(folder.path())), present);
  const auto backup =
      backups_in(folder.path()) / ("before-upgrade-from-" + std::to_string(present - 1) + ".db");
  EXPECT_EQ(format_in(backup), present - 1);
  EXPECT_EQ(restore(backup, other.path(), false).value().copy.rooms, 1);
  EXPECT_EQ(format_in(database_in(other.path())), present);
}

TEST_F(EarlierFormat, IsNotMigratedWithoutABackup) {
  folder.write("backups", "a file in the folder's place");
  EXPECT_FALSE(Store::open(folder.path(), std::nullopt));
  EXPECT_EQ(format_in(database_in(folder.path())), present - 1);
}

TEST_F(EarlierFormat, IsExportedAsItIsAndMigratedOnImport) {
  const auto file = other.path() / "room";
  ASSERT_TRUE(export_room(folder.path(), "0", {file}));
  EXPECT_EQ(format_in(file), present - 1);
  EXPECT_EQ(format_in(prepare_import(file, "0", other.path()).value().file->path()), present);
}

TEST(Backup, ThatIsStoppedLeavesNoFile) {
  const tests::ScratchFolder folder;
  const tests::ScratchFolder other;
  const auto store = Store::open(folder.path(), std::nullopt);
  std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(back_up(folder.path(), {other.path() / "copy"}, stop.get_token()));
  EXPECT_TRUE(std::filesystem::is_empty(other.path()));
}

TEST(RoomCopy, TakesAnyTableWithARoomAlongValueForValue) {
  SQLite::Database from(":memory:", SQLite::OPEN_READWRITE);
  SQLite::Database to(":memory:", SQLite::OPEN_READWRITE);
  for (SQLite::Database* database : {&from, &to}) {
    database->exec(
        "CREATE TABLE `yet to come` (`order` ANY, room TEXT) STRICT;"
        "CREATE TABLE rooms (room TEXT)");
  }
  from.exec(
      "INSERT INTO `yet to come` VALUES (NULL, 'a'), (1 << 62, 'a'), (0.1, 'a'), (1, 'b'), "
      "('', 'a'), (x'', 'a'), (x'00ff', 'a'), ('x' || char(0) || 'ü', 'a');"
      "INSERT INTO rooms VALUES ('a'), ('b')");
  RoomCopy copy(from, "a", tables_of_rooms(to));
  while (!copy.write_to(to, "c", 1)) {
    EXPECT_EQ(to.execAndGet("SELECT count(*) FROM rooms").getInt(), 0);
  }
  const std::string values = "SELECT typeof(`order`) || hex(`order`) FROM `yet to come`";
  EXPECT_EQ(texts_of(to, values), texts_of(from, values + " WHERE room = 'a'"));
  EXPECT_THAT(texts_of(to, "SELECT room FROM rooms"), testing::ElementsAre("c"));
}

}  // namespace
}  // namespace gasthaus::store
