#include "tests/load/bot.hpp"

#include <stdexcept>
#include <utility>

#include "base/bytes.hpp"

namespace gasthaus::tests {

Bot::Bot(Network& network, std::string room, connection::Credentials credentials)
    : network_(network), room_(std::move(room)), session_(std::move(credentials), random_bytes) {}

void Bot::dial(std::uint16_t port) {
  if (!socket_) socket_ = network_.dial(port, "/ws/" + room_, "gasthaus.v1", *this);
}

void Bot::hang_up() {
  socket_.reset();
  session_.lost("closed");
}

void Bot::send(v1::ClientFrame command) {
  if (session_.send(std::move(command)) != 0) ++unanswered_;
  flush();
}

void Bot::send_command() {
  v1::ClientFrame command;
  command.mutable_roll()->set_formula("2d20kh1+5");
  send(std::move(command));
}

void Bot::opened() {
  session_.opened();
  flush();
}

void Bot::received(std::string_view message) {
  v1::ServerFrame frame;
  if (!frame.ParseFromArray(message.data(), static_cast<int>(message.size()))) {
    throw std::runtime_error("A frame cannot be decoded.");
  }
  connection::News news;
  session_.received(frame, 0, news);
  if (frame.error().fatal()) throw std::runtime_error(frame.error().message());
  flush();
  if (on_frame) on_frame(message);
  for (const v1::Ack& ack : news.acks) {
    if (ack.has_error() && waiting() > 0) throw std::runtime_error(ack.error().message());
    --unanswered_;
    answered();
  }
}

void Bot::flush() {
  for (const v1::ClientFrame& frame : session_.take_outgoing()) {
    if (socket_) socket_->send(frame.SerializeAsString());
  }
}

void bring_in(Network& network, const Server& server, std::list<Bot>& bots) {
  constexpr std::size_t at_once = 100;
  std::deque<Bot*> on_their_way;
  const auto let_in_all_but = [&](std::size_t count) {
    for (; on_their_way.size() > count; on_their_way.pop_front()) {
      network.run_until("a welcome", [&] {
        on_their_way.front()->dial(server.port());
        return on_their_way.front()->is_in();
      });
    }
  };
  for (Bot& bot : bots) {
    bot.dial(server.port());
    on_their_way.push_back(&bot);
    let_in_all_but(at_once);
  }
  let_in_all_but(0);
}

void add_players(Network& network, const live::NewRoom& room, int count, std::list<Bot>& bots) {
  for (int i = 0; i < count; ++i) {
    bots.emplace_back(network, room.id,
                      connection::Credentials{i == 0 ? room.tokens.host : room.tokens.play, "Bot"});
  }
}

}  // namespace gasthaus::tests
