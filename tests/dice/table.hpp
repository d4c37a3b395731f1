#pragma once

#include <gmpxx.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "dice/check.hpp"

// Short ways to say things in the dice tests. Each throws, and so fails its test, on an error.
namespace gasthaus::dice {

template <class T>
T ok(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().marked());
  return std::move(*result);
}

inline Formula parsed(std::string_view text) { return ok(Formula::parse(text)); }

// All of `faces` must be drawn.
Roll rolled(std::string_view formula, const std::vector<std::uint32_t>& faces,
            const Variables& variables = {});
CheckVerdict checked(const Ruleset& ruleset, const Sheet& sheet, const Attempt& attempt,
                     const std::vector<std::uint32_t>& faces);

Ruleset bundled(const std::string& name);
Ruleset ruleset_from(const std::string& toml);

// The default sheet after these edits.
Sheet sheet_with(const Ruleset& ruleset, const std::vector<Entry>& edits);

// Exact probabilities, by total or by band.
using Chances = std::map<std::string, mpq_class>;
mpq_class exactly(const std::string& count, const std::string& denominator);
Chances chances(const Odds& odds);
Chances chances(const CheckOdds& odds);

// Plays every way that the dice can fall. Those that need more than `max_faces` are left out.
Chances brute_force(const std::function<std::string(Faces&)>& play, std::size_t max_faces = 100);

RollDice rolling(Faces& faces);

}  // namespace gasthaus::dice
