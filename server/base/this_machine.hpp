#pragma once

#include <string_view>

namespace gasthaus {

inline constexpr char this_machine[] = "127.0.0.1";

// `address` is a client's, as net::Address::household() names it.
inline bool is_this_machine(std::string_view address) {
  return address.starts_with("127.") || address == "::/64";
}

}  // namespace gasthaus
