#pragma once

#include <boost/json/value.hpp>

#include <cstdint>
#include <string>
#include <string_view>

// What the operator's commands find out is JSON first. These turn it into words.
namespace gasthaus::cli {

// As 2027-01-15T08:00:00Z, or null for 0.
boost::json::value json_time(std::int64_t unix_ms);

// Empty unless `object` is one, and has a string there.
std::string text_at(const boost::json::value& object, std::string_view key);

std::string list_in_words(const boost::json::value& list);
std::string room_in_words(const boost::json::value& room);
std::string requests_in_words(const boost::json::value& room);
std::string grant_in_words(const boost::json::value& seat);
std::string opening_in_words(const boost::json::value& links);
std::string links_in_words(const boost::json::value& links);

// Such as "3 rooms of shard s0, 1.2 MiB".
std::string copy_in_words(const boost::json::value& copy);
std::string time_in_words(const boost::json::value& object, std::string_view key);

}  // namespace gasthaus::cli
