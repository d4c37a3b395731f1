#include "room/fairness/hashes.hpp"

#include <fmt/format.h>

#include <iterator>

#include "base/bytes.hpp"

namespace gasthaus::room {
namespace {

// Each field as its length in bytes, a colon, its text and a comma.
template <class... Fields>
std::string netstrings(const Fields&... fields) {
  std::string bytes;
  const auto append = [&](const std::string& text) {
    bytes.append(fmt::to_string(text.size())).append(":").append(text).append(",");
  };
  (append(fmt::to_string(fields)), ...);
  return bytes;
}

std::string_view secret_name(bool hidden) { return hidden ? "hidden" : "open"; }

std::string roll_fields(SeatId seat, const v1::Rolled& rolled) {
  std::string variables;
  for (const auto& variable : rolled.variables()) {
    fmt::format_to(std::back_inserter(variables), "{}{}={}", variables.empty() ? "" : ",",
                   variable.name(), variable.value());
  }
  return netstrings(rolled.turn(), rolled.number(), seat, rolled.subject(), rolled.reason(),
                    rolled.formula(), variables, fmt::format("{}", fmt::join(rolled.faces(), ",")),
                    static_cast<std::int64_t>(rolled.total()), rolled.check().check(),
                    rolled.check().band());
}

}  // namespace

std::string entry_body(SeatId seat, const v1::FairnessEvent& event) {
  switch (event.kind_case()) {
    case v1::FairnessEvent::kCommitted:
      return netstrings("committed", secret_name(event.committed().hidden()),
                        event.committed().commitment());
    case v1::FairnessEvent::kContributed:
      return netstrings("contributed", seat, event.contributed());
    case v1::FairnessEvent::kRevealed:
      return netstrings("revealed", secret_name(event.revealed().hidden()),
                        event.revealed().secret());
    case v1::FairnessEvent::kSealed:
    case v1::FairnessEvent::KIND_NOT_SET:
      break;
  }
  return netstrings("sealed", event.sealed());
}

std::string entry_body(SeatId seat, const v1::Rolled& rolled) {
  return netstrings("rolled") + roll_fields(seat, rolled);
}

std::string entry_hash(std::string_view previous, std::uint64_t index, std::string_view body) {
  return to_hex(sha256(netstrings(previous, index).append(body)));
}

std::string seal_of(std::string_view salt, SeatId seat, const v1::Rolled& rolled) {
  return to_hex(sha256(netstrings(salt) + roll_fields(seat, rolled)));
}

}  // namespace gasthaus::room
