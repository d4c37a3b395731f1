#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.hpp"
#include "settings/settings.hpp"

// The kinds of value. Files, variables and flags all come as text, and so read alike.
namespace gasthaus::settings {

// Reads and shows one member of Settings, which must outlive it.
struct Slot {
  enum class Shape { single, toggle, list, path };

  std::string placeholder;  // For --help, such as "HOST:PORT".
  // A list has commas. A refusal says what would be right.
  std::function<Outcome<>(std::string_view text)> read;
  // As TOML, or empty if it is not set.
  std::function<std::string()> show;
  Shape shape = Shape::single;
};

Slot toggle(bool& value);
Slot count(std::size_t& value, std::size_t min, std::size_t max);
Slot size(std::size_t& bytes, std::size_t min, std::size_t max);
Slot size(std::optional<std::size_t>& bytes, std::size_t min, std::size_t max);
Slot span(std::chrono::seconds& value, std::chrono::seconds max);
Slot span_or_off(Settings::Interval& value);
Slot one_of(std::string& value, std::vector<std::string> options);

Slot path(Settings::Path& value, std::string placeholder);
Slot path(std::optional<Settings::Path>& value, std::string placeholder);
Slot endpoint(Endpoint& value);
Slot endpoint(std::optional<Endpoint>& value);
Slot shard_name(std::optional<std::string>& value);
Slot origin(std::string& value);
Slot origins(std::vector<std::string>& values);
Slot networks(std::vector<net::Network>& values);

// Never shown, not even in a refusal.
Slot secret(std::string& value);

}  // namespace gasthaus::settings
