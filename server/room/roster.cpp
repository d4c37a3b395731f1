#include "room/roster.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "room/limits.hpp"

namespace gasthaus::room {

void Roster::apply(const stored::v1::Fact& fact) {
  stored::v1::RoomRow& settings = *tables_.mutable_rooms();
  if (fact.has_settings()) {
    settings.set_name(fact.settings().name());
    settings.set_epoch(fact.settings().epoch());
    settings.set_adventure(fact.settings().adventure());
  } else if (fact.has_link_keys()) {
    settings.set_host_key(fact.link_keys().host());
    settings.set_play_key(fact.link_keys().play());
    settings.set_watch_key(fact.link_keys().watch());
  } else if (fact.has_seat_key()) {
    row_to_change(fact.seat_key().seat()).set_seat_key(fact.seat_key().key());
  } else if (fact.event().has_seat_changed()) {
    const v1::Seat& seat = fact.event().seat_changed();
    row_to_change(seat.id()).set_name(seat.name());
    row_to_change(seat.id()).set_host(seat.role() == v1::ROLE_HOST);
  }
}

void Roster::note_end_of(const stored::v1::Turn& turn) {
  tables_.mutable_rooms()->set_turn(turn.number());
  tables_.mutable_rooms()->set_seq(turn.last_seq());
  if (turn.command_id() != 0) row_to_change(turn.seat()).set_last_command_id(turn.command_id());
}

Outcome<Viewer> Roster::bearer_of(std::string_view token) const {
  const std::string key = sha256(token);
  if (key == room().host_key()) return Viewer{v1::ROLE_HOST};
  if (key == room().play_key()) return Viewer{v1::ROLE_PLAYER};
  if (key == room().watch_key()) return Viewer{v1::ROLE_WATCHER};
  const auto seat = std::ranges::find(tables_.seats(), key, &stored::v1::SeatRow::seat_key);
  if (seat != tables_.seats().end()) return viewer(seat->id());
  return refuse("wrong_token", "This link does not open this room. Ask for a new one.");
}

Outcome<std::string> Roster::name_for_newcomer(std::string_view wish) const {
  if (next_seat() > max_seats) {
    return refuse("room_full", fmt::format("All {} seats of this room are taken.", max_seats));
  }
  if (trim(wish).empty()) return refuse("name_needed", "Give a name to take a seat.");
  auto name = typed_line(wish, "A name", max_name_characters);
  if (!name) return name;
  const auto is_taken = [&](const std::string& candidate) {
    return std::ranges::count(tables_.seats(), fold(candidate),
                              [](const auto& seat) { return fold(seat.name()); }) > 0;
  };
  std::string free_name = *name;
  for (int n = 2; is_taken(free_name); ++n) free_name = fmt::format("{} ({})", *name, n);
  return free_name;
}

Viewer Roster::viewer(SeatId seat) const {
  return {row(seat).host() ? v1::ROLE_HOST : v1::ROLE_PLAYER, seat};
}

std::vector<Seat> Roster::seats(std::span<const SeatId> present) const {
  std::vector<Seat> all;
  all.reserve(static_cast<std::size_t>(tables_.seats_size()));
  for (const auto& seat : tables_.seats()) {
    all.push_back(
        {seat.id(), seat.name(), seat.host(), std::ranges::count(present, seat.id()) > 0});
  }
  return all;
}

void Roster::show(v1::Snapshot& snapshot) const {
  snapshot.set_name(room().name());
  for (const auto& seat : tables_.seats()) {
    v1::Seat& shown = *snapshot.add_seats();
    shown.set_id(seat.id());
    shown.set_name(seat.name());
    shown.set_role(viewer(seat.id()).role);
  }
}

const stored::v1::SeatRow& Roster::row(SeatId seat) const {
  return tables_.seats().at(static_cast<int>(seat) - 1);
}

stored::v1::SeatRow& Roster::row_to_change(SeatId seat) {
  if (seat == next_seat()) tables_.add_seats()->set_id(seat);
  return tables_.mutable_seats()->at(static_cast<int>(seat) - 1);
}

}  // namespace gasthaus::room
