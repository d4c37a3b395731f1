#include "store/history/journal.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>

#include "store/query.hpp"

namespace gasthaus::store {
namespace {

// It may grow with the number of busy rooms, since archiving touches some pages for each.
constexpr std::size_t journal_bytes = std::size_t{1} << 20;
constexpr std::size_t journal_bytes_per_room = std::size_t{32} << 10;

std::size_t bytes_in(const ChunksByRoom& chunks) {
  std::size_t bytes = 0;
  for (const auto& [room, chunk] : chunks) bytes += chunk.history.size();
  return bytes;
}

std::string select_chunks(const std::string& rest) {
  return "SELECT last_turn, last_seq, log_lines, history, room FROM " + rest;
}

Chunk chunk_at(SQLite::Statement& row) {
  return {.last_turn = static_cast<std::uint64_t>(row.getColumn(0).getInt64()),
          .last_seq = static_cast<std::uint64_t>(row.getColumn(1).getInt64()),
          .log_lines = row.getColumn(2).getUInt(),
          .history = row.getColumn(3).getString()};
}

void insert_chunks(SQLite::Statement& insert, const ChunksByRoom& chunks) {
  for (const auto& [room, chunk] : chunks) {
    const Query query(insert, room, static_cast<std::int64_t>(chunk.last_turn),
                      static_cast<std::int64_t>(chunk.last_seq), chunk.log_lines);
    query->bindNoCopy(5, chunk.history.data(), static_cast<int>(chunk.history.size()));
    query->exec();
  }
}

}  // namespace

Journal::Journal(SQLite::Database& database)
    : add_to_journal_(database, "INSERT INTO journal VALUES (?, ?, ?, ?, ?)"),
      add_to_chunks_(database, "INSERT INTO chunks VALUES (?, ?, ?, ?, ?)"),
      clear_journal_(database, "DELETE FROM journal"),
      forward_(database,
               select_chunks("chunks WHERE room = ? AND last_turn > ? ORDER BY last_turn")),
      backward_(database, select_chunks("chunks WHERE room = ? ORDER BY last_turn DESC")),
      log_backward_(database, select_chunks("chunks INDEXED BY chunks_with_log WHERE room = ? AND "
                                            "log_lines > 0 ORDER BY last_turn DESC")) {
  SQLite::Statement rows(database, select_chunks("journal ORDER BY rowid"));
  while (rows.executeStep()) unarchived_[rows.getColumn(4).getString()].append(chunk_at(rows));
}

void Journal::write(const ChunksByRoom& turns, bool archive) {
  if (!archive) return insert_chunks(add_to_journal_, turns);
  insert_chunks(add_to_chunks_, unarchived_);
  insert_chunks(add_to_chunks_, turns);
  Query(clear_journal_)->exec();
}

void Journal::committed(const ChunksByRoom& turns, bool archive) {
  bytes_since_archive_ = archive ? 0 : bytes_since_archive_ + bytes_in(turns);
  if (archive) return unarchived_.clear();
  for (const auto& [room, chunk] : turns) unarchived_[room].append(chunk);
}

bool Journal::is_overfull_with(const ChunksByRoom& turns) const {
  return bytes_since_archive_ + bytes_in(turns) >
         std::max(journal_bytes, unarchived_.size() * journal_bytes_per_room);
}

void Journal::read_forward(const std::string& room, std::uint64_t turn, const Reader& reader) {
  for (const Query query(forward_, room, static_cast<std::int64_t>(turn)); query->executeStep();) {
    if (!reader(chunk_at(*query))) return;
  }
  const auto newest = unarchived_.find(room);
  if (newest != unarchived_.end() && newest->second.last_turn > turn) reader(newest->second);
}

void Journal::read_backward(const std::string& room, const Reader& reader) {
  read_backward(backward_, room, reader);
}

void Journal::read_log_backward(const std::string& room, const Reader& reader) {
  read_backward(log_backward_, room, reader);
}

void Journal::read_backward(SQLite::Statement& select, const std::string& room,
                            const Reader& reader) {
  const auto newest = unarchived_.find(room);
  if (newest != unarchived_.end() && !reader(newest->second)) return;
  for (const Query query(select, room); query->executeStep();) {
    if (!reader(chunk_at(*query))) return;
  }
}

}  // namespace gasthaus::store
