#include "store/history/landmarks.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>

#include "store/query.hpp"

namespace gasthaus::store {
namespace {

// Keyframes lie 4 MiB apart, but a room that is full gets none.
constexpr std::size_t max_stretch_bytes = std::size_t{8} << 20;

}  // namespace

Landmarks::Landmarks(SQLite::Database& database)
    : add_keyframe_(database, "INSERT OR REPLACE INTO keyframes VALUES (?, ?, ?, ?)"),
      add_highlight_(database, "INSERT INTO highlights VALUES (?, ?, ?)"),
      keyframe_before_(database,
                       "SELECT seq, turn, snapshot FROM keyframes WHERE room = ? AND seq <= ? "
                       "ORDER BY seq DESC LIMIT 1"),
      keyframe_after_(database,
                      "SELECT seq FROM keyframes WHERE room = ? AND seq > ? ORDER BY seq LIMIT 1"),
      highlights_before_(database,
                         "SELECT event FROM highlights WHERE room = ? AND seq > ? AND seq <= ? "
                         "ORDER BY seq DESC LIMIT ?"),
      bytes_(
          database,
          "SELECT (SELECT total(length(snapshot)) FROM keyframes WHERE room = ?1 AND seq >= ?2) + "
          "(SELECT total(length(event)) FROM highlights WHERE room = ?1 AND seq > ?2)") {}

void Landmarks::write(const Batch& batch) {
  for (const auto& [room, seq, turn, snapshot] : batch.keyframes) {
    const Query query(add_keyframe_, room, static_cast<std::int64_t>(seq),
                      static_cast<std::int64_t>(turn));
    query->bindNoCopy(4, snapshot.data(), static_cast<int>(snapshot.size()));
    query->exec();
  }
  for (const auto& [room, seq, event] : batch.highlights) {
    const Query query(add_highlight_, room, static_cast<std::int64_t>(seq));
    query->bindNoCopy(3, event.data(), static_cast<int>(event.size()));
    query->exec();
  }
}

std::uint64_t Landmarks::bytes(const std::string& room, const Cut& cut) {
  const Query query(bytes_, room, static_cast<std::int64_t>(cut.seq));
  query->executeStep();
  return static_cast<std::uint64_t>(query->getColumn(0).getInt64());
}

std::vector<std::string> Landmarks::highlights(const std::string& room, const Cut& cut,
                                               std::uint64_t seq, int count) {
  std::vector<std::string> events;
  for (const Query query(highlights_before_, room, static_cast<std::int64_t>(cut.seq),
                         static_cast<std::int64_t>(seq), count);
       query->executeStep();) {
    events.push_back(query->getColumn(0).getString());
  }
  std::ranges::reverse(events);
  return events;
}

Stretch Landmarks::stretch(const std::string& room, std::uint64_t seq, Journal& journal) {
  Stretch found;
  std::uint64_t turn = 0;
  if (const Query query(keyframe_before_, room, static_cast<std::int64_t>(seq));
      query->executeStep()) {
    found.first_seq = static_cast<std::uint64_t>(query->getColumn(0).getInt64());
    turn = static_cast<std::uint64_t>(query->getColumn(1).getInt64());
    found.snapshot = query->getColumn(2).getString();
  }
  if (const Query query(keyframe_after_, room, static_cast<std::int64_t>(seq));
      query->executeStep()) {
    found.last_seq = static_cast<std::uint64_t>(query->getColumn(0).getInt64());
  }
  journal.read_forward(room, turn, [&](const Chunk& chunk) {
    found.history += chunk.history;
    if (found.history.size() >= max_stretch_bytes) {
      found.last_seq = std::min(found.last_seq, chunk.last_seq);
    }
    return chunk.last_seq < found.last_seq;
  });
  return found;
}

}  // namespace gasthaus::store
