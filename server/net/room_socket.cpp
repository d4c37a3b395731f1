#include "net/room_socket.hpp"

#include <fmt/core.h>

#include <utility>

#include "net/decode.hpp"

namespace gasthaus::net {

RoomSocket::RoomSocket(room::Lobby& lobby, room::Clock& clock, std::string room, room::Line& line)
    : lobby_(lobby),
      clock_(clock),
      encoding_(line.encoding()),
      guest_(room::Lobby::arrive(std::move(room), line)),
      hello_deadline_(clock.after(handshake_time, [this] {
        guest_->turn_away(
            {"hello_needed", fmt::format("Say hello within {} seconds.", handshake_time.count())},
            false);
      })) {}

RoomSocket::~RoomSocket() { room::Lobby::leave(guest_); }

void RoomSocket::receive(std::string_view message) {
  const bool allowed = allowance_.spend(clock_.now_ms());
  auto frame = decode_frame(encoding_, message);
  if (!frame) return guest_->send_refusal(frame.error().id, frame.error().why);
  if (!allowed) {
    return guest_->send_refusal(
        frame->id(), {"too_fast", fmt::format("A connection can send {} messages a second at most.",
                                              frames_per_connection.per_second)});
  }
  if (frame->has_hello()) hello_deadline_.reset();
  lobby_.receive(guest_, std::move(*frame));
}

}  // namespace gasthaus::net
