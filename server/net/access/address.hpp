#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gasthaus::net {

// An IP address. One of version 4 is held as ::ffff:a.b.c.d, so both spellings are equal.
struct Address {
  std::array<std::uint8_t, 16> bytes{};

  static std::optional<Address> parse(std::string_view text);
  bool is_v4() const;
  std::string text() const;

  // What limits count as one client: an IPv4 address, or an IPv6 /64, which is one household's.
  std::string household() const;

  bool operator==(const Address&) const = default;
};

// An address, or a range such as 10.0.0.0/8.
struct Network {
  Address first;
  std::size_t bits = 128;

  static std::optional<Network> parse(std::string_view text);
  bool contains(const Address& address) const;
  std::string text() const;
};

bool is_among(std::span<const Network> networks, const Address& address);

// The last address in the chain of X-Forwarded-For and `peer` that is no trusted proxy. All before
// it is that client's own word.
Address client_behind(std::span<const Network> proxies, const Address& peer,
                      std::string_view forwarded_for);

}  // namespace gasthaus::net
