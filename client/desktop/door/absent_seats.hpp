#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "connection/sockets.hpp"
#include "gasthaus/v1/api.pb.h"

namespace gasthaus::desktop {

// Asks a room's server which seats nobody is connected to.
class AbsentSeats {
 public:
  AbsentSeats(const connection::Link& link, std::function<void()> wake);

  // Whether the answer is here. If the server does not say, there are no seats and no role.
  bool poll();

  const auto& seats() const { return answer_.seats(); }
  v1::Role role_of_link() const { return answer_.role(); }
  std::optional<v1::Seat> named_like(std::string_view name) const;

 private:
  connection::Sockets sockets_;
  v1::AbsentSeats answer_;
  bool is_here_ = false;
};

}  // namespace gasthaus::desktop
