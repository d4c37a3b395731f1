#pragma once

#include <boost/json/value.hpp>

#include <string>
#include <string_view>

namespace gasthaus::desktop {

// Null unless `json` is an object that has this key.
inline const boost::json::value* member_at(const boost::json::value& json, std::string_view key) {
  return json.is_object() ? json.get_object().if_contains(key) : nullptr;
}

// Empty unless that member is a string.
inline std::string text_at(const boost::json::value& json, std::string_view key) {
  const boost::json::value* member = member_at(json, key);
  return member != nullptr && member->is_string() ? std::string(member->get_string()) : "";
}

}  // namespace gasthaus::desktop
