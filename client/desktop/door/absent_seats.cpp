#include "desktop/door/absent_seats.hpp"

#include <utility>

#include "base/names.hpp"

namespace gasthaus::desktop {

AbsentSeats::AbsentSeats(const connection::Link& link, std::function<void()> wake)
    : sockets_({.host = link.host, .port = link.port, .secure = link.secure}, std::move(wake)) {
  sockets_.fetch({"/api/rooms/" + link.room + "/seats", link.token});
}

bool AbsentSeats::poll() {
  for (const connection::Sockets::Report& report : sockets_.take_reports()) {
    if (!connection::read_json(std::get<connection::Download>(report).bytes, answer_)) {
      answer_.Clear();
    }
    is_here_ = true;
  }
  return is_here_;
}

std::optional<v1::Seat> AbsentSeats::named_like(std::string_view name) const {
  for (const v1::Seat& seat : seats()) {
    if (look_alike(seat.name(), name)) return seat;
  }
  return std::nullopt;
}

}  // namespace gasthaus::desktop
