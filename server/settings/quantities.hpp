#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Numbers with units, such as "8 MiB" and "30d".
namespace gasthaus::settings {

struct Unit {
  std::uint64_t factor;
  std::string_view name;       // As it is shown.
  std::string_view spellings;  // As it is read, in small letters and between spaces.
};

// Each is in rising order.
inline constexpr Unit no_units[] = {{1, "", "  "}};
inline constexpr Unit size_units[] = {{1, " B", "  b byte bytes "}, {1000, "", " kb "},
                                      {1 << 10, " KiB", " k kib "}, {1'000'000, "", " mb "},
                                      {1 << 20, " MiB", " m mib "}, {1'000'000'000, "", " gb "},
                                      {1 << 30, " GiB", " g gib "}};
// Without "m", which may mean months, and would then delete a campaign after minutes.
inline constexpr Unit time_units[] = {
    {1, "s", " s sec second seconds "}, {60, "min", " min minute minutes "},
    {3600, "h", " h hour hours "},      {86'400, "d", " d day days "},
    {604'800, "", " w week weeks "},    {2'592'000, "", " month months "},
    {31'536'000, "", " y year years "}};

// Nothing if it is no number with one of the units. The smallest unit has no fractions.
std::optional<std::uint64_t> read_quantity(std::string_view text, std::span<const Unit> units);

// In the largest named unit that divides it.
std::string show_quantity(std::uint64_t amount, std::span<const Unit> units);

}  // namespace gasthaus::settings
