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
struct Binding {
  enum class Shape { single, toggle, list, path };

  std::string placeholder;  // For --help, such as "HOST:PORT".
  // A list has commas. A refusal says what would be right.
  std::function<Outcome<>(std::string_view text)> read;
  // As TOML, or empty if it is not set.
  std::function<std::string()> show;
  Shape shape = Shape::single;
};

Binding toggle(bool& value);
Binding count(std::size_t& value, std::size_t min, std::size_t max);
Binding size(std::size_t& bytes, std::size_t min, std::size_t max);
Binding size(std::optional<std::size_t>& bytes, std::size_t min, std::size_t max);
Binding span(std::chrono::seconds& value, std::chrono::seconds max);
Binding span_or_off(Settings::Interval& value);
Binding one_of(std::string& value, std::vector<std::string> options);

Binding path(Settings::Path& value, std::string placeholder);
Binding path(std::optional<Settings::Path>& value, std::string placeholder);
Binding endpoint(Endpoint& value);
Binding endpoint(std::optional<Endpoint>& value);
Binding shard_name(std::optional<std::string>& value);
Binding origin(std::string& value);
Binding origins(std::vector<std::string>& values);
Binding networks(std::vector<net::Network>& values);

// Never shown, not even in a refusal.
Binding secret(std::string& value);

}  // namespace gasthaus::settings
