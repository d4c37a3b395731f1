#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace gasthaus::stored::v1 {
class Turn;
}

namespace gasthaus::store {

// Consecutive turns of one room, encoded as a stored::v1::History.
struct Chunk {
  std::uint64_t last_turn = 0;
  std::uint64_t last_seq = 0;
  std::uint32_t log_lines = 0;  // How many of its events are `logged`.
  std::string history;

  void append(const stored::v1::Turn& turn);
  void append(const Chunk& later);
};

using ChunksByRoom = std::unordered_map<std::string, Chunk>;

// Decodes one turn at a time, since decoded dice take many times their bytes, for as long as `take`
// wants the next. Throws if the history is damaged.
void read_turns(std::string_view history, const std::function<bool(stored::v1::Turn&)>& take);

}  // namespace gasthaus::store
