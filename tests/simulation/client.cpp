#include "tests/simulation/client.hpp"

#include <stdexcept>
#include <utility>

namespace gasthaus::tests {
namespace {

// As the real transport does by bytes.
constexpr std::size_t max_waiting_frames = 30;

}  // namespace

Client::Client(std::string room, connection::Credentials credentials, Chance& chance)
    : room_(std::move(room)),
      chance_(chance),
      session_(std::move(credentials), std::bind_front(&Chance::bytes, &chance)) {}

void Client::Wire::send(live::Frame frame) {
  if (closed) return;
  client.frames_.push_back(frame);
  to_client.push_back(std::move(frame));
  closed = client.slow && to_client.size() > max_waiting_frames;
}

void Client::dial(live::Lobby& lobby) {
  if (wire_ != nullptr) return;
  wire_ = &wires_.emplace_back(*this);
  wire_->guest = lobby.arrive(room_, *wire_);
  session_.opened();
  flush();
}

void Client::send(v1::ClientFrame command) {
  if (session_.send(std::move(command)) != 0) ++commands_;
  flush();
}

void Client::ask(const v1::ClientFrame& question) {
  session_.send_transient(question);
  flush();
}

void Client::flush() {
  for (v1::ClientFrame& frame : session_.take_outgoing()) {
    if (wire_ != nullptr) wire_->to_server.push_back(std::move(frame));
  }
}

bool Client::carry_to(live::Lobby& lobby, std::size_t count) {
  if (wire_ == nullptr || wire_->closed || wire_->to_server.empty()) return false;
  for (; count > 0 && !wire_->to_server.empty(); --count, wire_->to_server.pop_front()) {
    const v1::ClientFrame& frame = wire_->to_server.front();
    if (frame.id() != 0 && view().seat != 0) delivered_.push_back(frame);
    lobby.receive(wire_->guest, frame);
  }
  return true;
}

bool Client::carry_from_server(std::int64_t now_ms, std::size_t count) {
  if (wire_ == nullptr || slow || (wire_->to_client.empty() && !wire_->closed)) return false;
  for (; count > 0 && !wire_->to_client.empty(); --count, wire_->to_client.pop_front()) {
    v1::ServerFrame frame;
    if (!frame.ParseFromString(*wire_->to_client.front())) {
      throw std::runtime_error("A frame cannot be decoded.");
    }
    connection::News news;
    session_.received(frame, now_ms, news);
    answers_ += news.acks.size();
  }
  flush();
  if (wire_->closed && wire_->to_client.empty()) break_connection();
  return true;
}

void Client::repeat_a_command() {
  if (wire_ == nullptr || delivered_.empty()) return;
  const std::size_t age = chance_.below(std::min<std::size_t>(delivered_.size(), 8));
  wire_->to_server.push_back(delivered_[delivered_.size() - 1 - age]);
}

void Client::break_connection() {
  if (std::exchange(wire_, nullptr) != nullptr) session_.lost("broken");
}

void Client::let_server_notice() {
  std::erase_if(wires_, [this](Wire& wire) {
    if (&wire != wire_) live::Lobby::leave(wire.guest);
    return &wire != wire_;
  });
}

void Client::outlive_server() {
  if (wire_ != nullptr) wire_->closed = true;
  let_server_notice();
}

}  // namespace gasthaus::tests
