#pragma once

#include <memory>
#include <string>

#include "net/routes/api.hpp"
#include "net/site.hpp"

namespace gasthaus::net {

// Checks the rate of one WebSocket's messages, decodes them, and hands them to the lobby.
class RoomSocket final : public MessageHandler {
 public:
  RoomSocket(Api& api, std::string room, const std::string& client, live::Connection& connection);
  ~RoomSocket() override;

  Receipt receive(std::string_view message) override;

 private:
  Receipt hand_over(std::string_view message);
  std::chrono::milliseconds pause_after(double loop_ms) const;
  Allowance& allowance(std::int64_t now_ms);
  Receipt refuse_as_too_fast(std::string_view message, double cost, std::int64_t now_ms);

  Api& api_;
  live::Encoding encoding_;
  std::shared_ptr<live::Guest> guest_;
  Allowance own_allowance_;
  std::shared_ptr<Allowance> seat_allowance_;  // It outlasts the connection.
  Allowance refusals_;
  std::unique_ptr<live::Alarm> hello_deadline_;
};

}  // namespace gasthaus::net
