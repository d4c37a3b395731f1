#include <fmt/core.h>

#include <tuple>
#include <utility>

#include "base/bytes.hpp"
#include "room/live/live_room.hpp"
#include "room/upkeep/stored_size.hpp"

// How somebody who has lost a seat's token gets the seat back. See docs/seats.md.
namespace gasthaus::room {
namespace {

constexpr std::chrono::seconds seat_request_round{30};

}  // namespace

Outcome<> LiveRoom::ask_for_seat(Guest& guest, SeatId wanted, v1::Role link) {
  const auto seat = absent_seat(wanted, room_->roster().seats(attendance_.seats()));
  if (!seat) return std::unexpected(seat.error());
  const std::string key = sha256(guest.seat_token);
  // Its bearer could take a new host's seat, and grant the request from there.
  if (link == v1::ROLE_HOST && seat->host) {
    auto given = give_seat(wanted, key, "the host link");
    if (given) guest.seat = wanted;
    return given;
  }
  if (auto possible = can_change_seats(); !possible) return possible;
  const auto code = room_->seat_requests().ask(*seat, key, services_.surroundings.clock.now_ms());
  tend_seat_requests();
  if (!code) return std::unexpected(code.error());
  return refuse("seat_asked",
                fmt::format("Your code is {}. Tell it to a host, who can then give you {}’s seat.",
                            *code, seat->name));
}

Outcome<> LiveRoom::give_seat(SeatId seat, const std::string& key, std::string_view granter) {
  if (auto possible = can_change_seats(); !possible) return possible;
  return guarded([&] {
    Played played = room_->give_seat(seat, key, granter, occasion());
    if (played.turn) keep(std::move(*played.turn));
    return played.outcome;
  });
}

Outcome<> LiveRoom::can_change_seats() const {
  if (auto writable = services_.commit.writable(); !writable) return writable;
  return check_size(Purpose::essential);
}

void LiveRoom::tend_seat_requests() {
  if (services_.commit.writable()) {
    std::ignore = guarded([&]() -> Outcome<> {
      if (auto turn = room_->show_seat_requests(occasion())) keep(std::move(*turn));
      return {};
    });
  }
  if (seat_request_alarm_ || spoilt_ || room_->seat_requests().empty()) return;
  seat_request_alarm_ = services_.surroundings.clock.after(seat_request_round, [this] {
    seat_request_alarm_.reset();
    tend_seat_requests();
    services_.on_work_for_housekeeping();
  });
}

}  // namespace gasthaus::room
