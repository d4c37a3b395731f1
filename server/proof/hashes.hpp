#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/turn_context.hpp"
#include "gasthaus/v1/dice_log.pb.h"

// The bytes that the dice log's hashes cover, as docs/fairness.md defines them. They can never
// change. Hashes come and go as hex digits.
namespace gasthaus::proof {

// What the first entry has for the hash of the entry before.
inline constexpr std::string_view no_previous_hash =
    "0000000000000000000000000000000000000000000000000000000000000000";

// The second has checks with their whole outcome, failed rolls, and seals that are whispered or do
// not stand for one roll. An export names the first that describes all of it.
inline constexpr std::string_view first_log_format = "gasthaus-dice-log-1";
inline constexpr std::string_view second_log_format = "gasthaus-dice-log-2";

// An export says nothing of a roll that its hash does not vouch for.
v1::Rolled hashed_part(v1::Rolled rolled);

// The entry's roll, or those of its seal if that is opened.
std::vector<const v1::Rolled*> rolls_in(const v1::LogEntry& entry);

// An entry's kind and fields.
std::string entry_body(SeatId seat, const v1::FairnessEvent& event);
std::string entry_body(SeatId seat, const v1::Rolled& rolled);

std::string entry_hash(std::string_view previous, std::uint64_t index, std::string_view body);

// The salt of a whispered roll, which goes into its seed too, so that a reveal does not give its
// faces away. It follows from the SHA-256 of the roller's token, so the server cannot pick it.
std::string whisper_salt(std::uint64_t turn, std::string_view seat_key);

// `salt` is in hex digits.
std::string seal_of(std::string_view salt, SeatId seat,
                    const std::vector<const v1::Rolled*>& rolls);

}  // namespace gasthaus::proof
