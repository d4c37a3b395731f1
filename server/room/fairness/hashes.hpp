#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/moment.hpp"
#include "gasthaus/v1/fairness.pb.h"
#include "gasthaus/v1/roll.pb.h"

// The bytes that the dice log's hashes cover, as docs/fairness.md defines them. They can never
// change. Hashes come and go as hex digits.
namespace gasthaus::room {

// What the first entry has for the hash of the entry before.
inline constexpr std::string_view no_previous_hash =
    "0000000000000000000000000000000000000000000000000000000000000000";

// An entry's kind and fields.
std::string entry_body(SeatId seat, const v1::FairnessEvent& event);
std::string entry_body(SeatId seat, const v1::Rolled& rolled);

std::string entry_hash(std::string_view previous, std::uint64_t index, std::string_view body);

// `salt` is in hex digits.
std::string seal_of(std::string_view salt, SeatId seat, const v1::Rolled& rolled);

}  // namespace gasthaus::room
