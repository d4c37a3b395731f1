#include "store/history/chunk.hpp"

#include <google/protobuf/util/delimited_message_util.h>

#include <stdexcept>

#include "base/embed.hpp"
#include "gasthaus/stored/v1/history.pb.h"

namespace gasthaus::store {

void Chunk::append(const stored::v1::Turn& turn) {
  last_turn = turn.number();
  last_seq = turn.last_seq();
  for (const auto& fact : turn.facts()) log_lines += fact.event().logged() ? 1 : 0;
  embed(history, stored::v1::History::kTurnsFieldNumber, turn);
}

void Chunk::append(const Chunk& later) {
  last_turn = later.last_turn;
  last_seq = later.last_seq;
  log_lines += later.log_lines;
  history += later.history;
}

void read_turns(std::string_view history, const std::function<bool(stored::v1::Turn&)>& take) {
  constexpr std::uint32_t turn_tag = stored::v1::History::kTurnsFieldNumber << 3 | 2;
  google::protobuf::io::CodedInputStream input(
      reinterpret_cast<const std::uint8_t*>(history.data()), static_cast<int>(history.size()));
  while (!input.ExpectAtEnd()) {
    stored::v1::Turn turn;
    if (input.ReadTag() != turn_tag ||
        !google::protobuf::util::ParseDelimitedFromCodedStream(&turn, &input, nullptr)) {
      throw std::runtime_error("A room's history is damaged.");
    }
    if (!take(turn)) return;
  }
}

}  // namespace gasthaus::store
