#include "room/chat.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "room/limits.hpp"

namespace gasthaus::room {

Outcome<> chat(const v1::Chat& wish, const v1::HouseRules& rules, Turn& turn) {
  auto text = typed_text(wish.text(), "A message", max_chat_characters);
  if (!text) return std::unexpected(text.error());
  std::set<SeatId> listeners(wish.to().begin(), wish.to().end());
  const auto is_seated = [&](SeatId id) {
    return std::ranges::count(turn.moment().seats, id, &Seat::id) > 0;
  };
  if (!std::ranges::all_of(listeners, is_seated)) {
    return refuse("no_such_seat", "A whisper can go only to those who have a seat here.");
  }

  v1::Event event;
  event.mutable_chatted()->set_text(std::move(*text));
  event.set_logged(true);
  if (!listeners.empty()) {
    event.mutable_chatted()->mutable_to()->Assign(listeners.begin(), listeners.end());
    listeners.insert(turn.moment().actor.id);
    event.mutable_audience()->mutable_seats()->Assign(listeners.begin(), listeners.end());
  } else if (rules.chat_closed()) {
    event.mutable_audience()->set_players(true);
  }
  turn.record(std::move(event));
  return {};
}

}  // namespace gasthaus::room
