#include "store/chunk.hpp"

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

}  // namespace gasthaus::store
