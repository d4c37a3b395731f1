#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <array>
#include <sstream>
#include <stdexcept>

#include "net/transport/listener.hpp"

namespace gasthaus::net {
namespace {

using testing::HasSubstr;

class BrokenSite final : public Site {
  struct Broken final : MessageHandler {
    Receipt receive(std::string_view) override { throw std::runtime_error("bad message"); }
  };

  void answer(Request, Respond) override { throw std::runtime_error("bad request"); }
  std::unique_ptr<MessageHandler> connect(std::string, const std::string&,
                                          live::Connection&) override {
    return std::make_unique<Broken>();
  }
};

// Sends each part once there is an answer to the one before, and reads until the server hangs up.
std::string converse(std::uint16_t port, const std::vector<std::string>& parts) {
  const int client = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  EXPECT_EQ(connect(client, reinterpret_cast<const sockaddr*>(&server), sizeof server), 0);
  std::string heard;
  std::array<char, 4096> buffer{};
  for (auto part = parts.begin();;) {
    if (part != parts.end()) {
      send(client, part->data(), part->size(), MSG_NOSIGNAL);
      ++part;
    }
    const auto bytes = recv(client, buffer.data(), buffer.size(), 0);
    if (bytes <= 0) break;
    heard.append(buffer.data(), bytes);
  }
  close(client);
  return heard;
}

TEST(Faults, AreLoggedAndCostOnlyTheirOwnConnection) {
  std::ostringstream log;
  const auto usual_logger = spdlog::default_logger();
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "faults", std::make_shared<spdlog::sinks::ostream_sink_mt>(log)));
  EventLoop loop;
  BrokenSite site;
  Gate gate({}, loop.runtime(), 100);
  const auto listener = Listener::open(loop, "127.0.0.1", 0, {site, gate}).value();

  loop.runtime().clock.soon([] { throw std::runtime_error("bad task"); });
  loop.runtime().disk.run([] { throw 7; }, [] {});
  std::string upgraded;
  std::string answered;
  const auto visit = [&] {
    upgraded =
        converse(listener->port(), {"GET /ws/a HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\n"
                                    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                                    "\x81\x80mask"});
    answered = converse(listener->port(), {"GET / HTTP/1.1\r\n\r\n"});
  };
  loop.runtime().pool.run(visit, [&] { loop.stop(); });
  loop.run();
  spdlog::set_default_logger(usual_logger);

  EXPECT_THAT(upgraded, HasSubstr(" 101 "));
  EXPECT_THAT(answered, HasSubstr(" 500 "));
  for (const char* fault : {"bad task", "unknown exception", "bad message", "bad request"}) {
    EXPECT_THAT(log.str(), HasSubstr(fault));
  }
}

}  // namespace
}  // namespace gasthaus::net
