#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gasthaus/stored/v1/tables.pb.h"

namespace SQLite {
class Database;
}

namespace gasthaus::store {

// Maps stored::v1::Tables to the tables and columns of the same names, so that new state needs a
// message and a migration but no code. Constructing it throws if the two disagree.
class StateTables {
 public:
  explicit StateTables(SQLite::Database& database);
  ~StateTables();

  // Replaces the room's rows in each group that `tables` has, writing only those that differ. Call
  // it within a transaction.
  void save(const std::string& room, const stored::v1::Tables& tables);

  // Has no groups if there is no such room.
  stored::v1::Tables load(const std::string& room);

  // Only the group `room`, which is quick.
  stored::v1::Tables load_roster(const std::string& room);

 private:
  class Table;
  std::vector<std::unique_ptr<Table>> tables_;
};

}  // namespace gasthaus::store
