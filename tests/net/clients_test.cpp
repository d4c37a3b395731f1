#include <gtest/gtest.h>

#include "base/allowances.hpp"
#include "net/access/gate.hpp"
#include "net/access/origin.hpp"
#include "net/transport/event_loop.hpp"

namespace gasthaus::net {
namespace {

Address at(std::string_view text) { return Address::parse(text).value(); }

TEST(Address, AHouseholdIsOneOldAddressOrANewNetwork) {
  EXPECT_EQ(at("192.0.2.7").household(), "192.0.2.7");
  EXPECT_EQ(at("::ffff:192.0.2.7").household(), "192.0.2.7");
  EXPECT_EQ(at("2001:DB8:1:2:3:4:5:6").household(), "2001:db8:1:2::/64");
}

TEST(Network, EndsAtItsBit) {
  const Network network = Network::parse("172.17.0.1/12").value();
  EXPECT_TRUE(network.contains(at("172.31.255.255")));
  EXPECT_FALSE(network.contains(at("172.32.0.0")));
  EXPECT_FALSE(Network::parse("0.0.0.0/0")->contains(at("::1")));
  for (const char* wrong : {"", "10.0.0", "10.0.0.0/", "10.0.0.0/33", "::/129", "::/-1", "::/8x"}) {
    EXPECT_FALSE(Network::parse(wrong)) << wrong;
  }
}

TEST(Proxies, OnlyWhatATrustedOneAddedIsBelieved) {
  const Network proxies[] = {Network::parse("10.0.0.0/8").value()};
  const auto client = [&](std::string_view peer, std::string_view chain) {
    return client_behind(proxies, at(peer), chain).text();
  };
  EXPECT_EQ(client("192.0.2.1", "192.0.2.2"), "192.0.2.1");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.3, 192.0.2.2 ,10.0.0.2"), "192.0.2.2");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.2:4711"), "192.0.2.2");
  EXPECT_EQ(client("10.0.0.1", "[2001:db8::1]:4711"), "2001:db8::1");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.2, unknown"), "10.0.0.1");
  EXPECT_EQ(client("10.0.0.1", ""), "10.0.0.1");
}

TEST(Origin, IsSpeltAsBrowsersDo) {
  EXPECT_EQ(origin_of("HTTP://Example.ORG:80/"), "http://example.org");
  EXPECT_EQ(origin_of("https://[::1]:80"), "https://[::1]:80");
  for (const char* wrong : {"null", "example.org", "ftp://a", "https://", "https://a/b",
                            "https://a?", "https://a@b", "https://*.a", "https://a:99999"}) {
    EXPECT_FALSE(origin_of(wrong)) << wrong;
  }
}

TEST(Allowances, ForgetsOnlyThoseThatAreFullAndUnheld) {
  Allowances<> allowances({.per_second = 1, .burst = 1});
  const auto held = allowances.of("held", 0);
  allowances.of("in debt", 0)->charge(0, 1e9);
  for (std::int64_t second = 0; second < 10'000; ++second) {
    ASSERT_TRUE(allowances.of(std::to_string(second), second * 1000)->spend(second * 1000));
  }
  EXPECT_LE(allowances.size(), 1024U);
  EXPECT_EQ(allowances.of("held", 0), held);
  EXPECT_TRUE(allowances.of("in debt", 0)->is_in_debt(0));
}

TEST(Gate, KeepsOnlyAFewSurplusConnectionsToTellThem) {
  const EventLoop loop;
  Gate gate({.limits = {.connections_per_address = 1}}, loop.runtime(), 100'000);
  std::vector<std::unique_ptr<Gate::Ticket>> tickets;
  while (auto ticket = gate.let_in(at("2001:db8::" + std::to_string(tickets.size())))) {
    ASSERT_EQ(ticket->admission().has_value(), tickets.empty());
    tickets.push_back(std::move(ticket));
  }
  EXPECT_EQ(tickets.size(), 1 + max_surplus_per_address);
  EXPECT_TRUE(gate.let_in(at("192.0.2.1"))->admission());
  tickets.front().reset();
  EXPECT_TRUE(gate.let_in(at("2001:db8::1"))->admission());
  tickets.clear();
  EXPECT_EQ(gate.connections(), 0U);
}

}  // namespace
}  // namespace gasthaus::net
