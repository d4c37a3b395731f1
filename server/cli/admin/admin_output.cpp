#include "cli/admin/admin_output.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "base/wording.hpp"

namespace gasthaus::cli {
namespace {

std::int64_t number_at(const boost::json::value& object, std::string_view key) {
  return object.at(key).to_number<std::int64_t>();
}

std::string size_in_words(const boost::json::value& object) {
  const double kibibytes = static_cast<double>(number_at(object, "bytes")) / 1024;
  if (kibibytes < 1000) return fmt::format("{:.0f} KiB", kibibytes);
  if (kibibytes < 1000 * 1024) return fmt::format("{:.1f} MiB", kibibytes / 1024);
  return fmt::format("{:.1f} GiB", kibibytes / 1024 / 1024);
}

// An imported file can hold any name, and a terminal obeys control characters.
std::string name_in_words(const boost::json::value& object, std::string_view key = "name") {
  std::string name = text_at(object, key);
  std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' '; }, '?');
  return name.empty() ? "(unreadable)" : name;
}

std::string day_in_words(const boost::json::value& object, std::string_view key) {
  return time_in_words(object, key).substr(0, 10);
}

std::string request_in_words(const boost::json::value& request) {
  return fmt::format("seat {}, {}, with the code {}", number_at(request, "seat"),
                     name_in_words(request), text_at(request, "code"));
}

std::string three_links(const boost::json::value& links) {
  return fmt::format("  Host:   {}\n  Play:   {}\n  Watch:  {}\n", text_at(links, "hostLink"),
                     text_at(links, "playLink"), text_at(links, "watchLink"));
}

bool is_present(const boost::json::value& seat) { return seat.at("present").as_bool(); }

}  // namespace

boost::json::value json_time(std::int64_t unix_ms) {
  if (unix_ms == 0) return nullptr;
  const auto time = static_cast<std::time_t>(unix_ms / 1000);
  return boost::json::value(fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time)));
}

std::string text_at(const boost::json::value& object, std::string_view key) {
  const boost::json::value* value =
      object.is_object() ? object.get_object().if_contains(key) : nullptr;
  return value != nullptr && value->is_string() ? std::string(value->get_string()) : "";
}

std::string time_in_words(const boost::json::value& object, std::string_view key) {
  const std::string time = text_at(object, key);
  return time.empty() ? "never" : time.substr(0, 10) + " " + time.substr(11, 5) + " UTC";
}

std::string list_in_words(const boost::json::value& list) {
  const boost::json::array& rooms = list.at("rooms").as_array();
  if (rooms.empty()) return "There are no rooms.\n";
  std::size_t id_width = 0;
  for (const auto& room : rooms) id_width = std::max(id_width, text_at(room, "room").size());
  constexpr std::string_view row = "{:<{}}  {:<10}  {:<10}  {:<10}  {:>5}  {:>4}  {:>9}  {}\n";
  std::string text = fmt::format(row, "ROOM", id_width, "OPENED", "PLAYED", "EXPIRES", "SEATS",
                                 "HERE", "SIZE", "NAME");
  for (const auto& room : rooms) {
    const boost::json::array& seats = room.at("seats").as_array();
    text += fmt::format(row, text_at(room, "room"), id_width, day_in_words(room, "opened"),
                        day_in_words(room, "played"), day_in_words(room, "expires"), seats.size(),
                        std::ranges::count_if(seats, is_present) + number_at(room, "watchers"),
                        size_in_words(room), name_in_words(room));
  }
  return text;
}

std::string room_in_words(const boost::json::value& room) {
  std::string text;
  const auto add = [&](std::string_view label, const auto& value) {
    text += fmt::format("{:<11}{}\n", label, value);
  };
  add("Room:", text_at(room, "room") + (room.at("locked").as_bool() ? ", locked" : ""));
  add("Name:", name_in_words(room));
  add("Adventure:", name_in_words(room, "adventure"));
  add("Opened:", time_in_words(room, "opened"));
  add("Played:", time_in_words(room, "played"));
  if (!room.at("restored").is_null()) add("Restored:", time_in_words(room, "restored"));
  add("Expires:", time_in_words(room, "expires"));
  add("Size:", fmt::format("{}, up to turn {}", size_in_words(room), number_at(room, "turns")));
  add("Watchers:", number_at(room, "watchers"));
  for (const auto& seat : room.at("seats").as_array()) {
    add(fmt::format("Seat {}:", number_at(seat, "seat")),
        fmt::format("{}, {}, {}", name_in_words(seat), text_at(seat, "role"),
                    is_present(seat) ? "here" : "away"));
  }
  for (const auto& request : room.at("requests").as_array()) {
    add("Asked for:", request_in_words(request));
  }
  return text;
}

std::string requests_in_words(const boost::json::value& room) {
  std::string text;
  for (const auto& request : room.at("requests").as_array()) {
    text += fmt::format("Somebody asks for {}.\n", request_in_words(request));
  }
  if (text.empty()) return "Nobody is asking for a seat in this room.\n";
  return text + fmt::format("Once its owner has told you the code: gasthaus admin grant {} CODE\n",
                            text_at(room, "room"));
}

std::string grant_in_words(const boost::json::value& seat) {
  return fmt::format("Seat {}, {}, now belongs to whoever asked with that code.\n",
                     number_at(seat, "seat"), name_in_words(seat));
}

std::string links_in_words(const boost::json::value& links) {
  return "The room has new links. The old ones no longer work, but players keep their seats.\n" +
         three_links(links);
}

std::string opening_in_words(const boost::json::value& links) {
  return "Here is a new room.\n" + three_links(links);
}

std::string copy_in_words(const boost::json::value& copy) {
  return fmt::format("{} of shard {}, {}", counted(number_at(copy, "rooms"), "room"),
                     text_at(copy, "shard"), size_in_words(copy));
}

}  // namespace gasthaus::cli
