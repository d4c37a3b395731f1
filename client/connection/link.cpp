#include "connection/link.hpp"

#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "base/text.hpp"

namespace gasthaus::connection {

Outcome<Link> parse_link(std::string_view text) {
  const auto invalid = [](std::string_view why) {
    return refuse("invalid_link",
                  fmt::format("{} A link looks like http://HOST:PORT/r/ROOM#TOKEN.", why));
  };
  std::string whole(trim(text));
  if (whole.find("://") == std::string::npos) whole.insert(0, "http://");
  const auto url = boost::urls::parse_uri(whole);
  if (!url || url->encoded_host().empty()) return invalid("This is not a link.");
  if (url->scheme_id() != boost::urls::scheme::http) {
    return invalid("This program can open only http:// links. Try it in a browser.");
  }
  const std::string path(url->encoded_path());
  constexpr std::string_view rooms = "/r/";
  const std::string room = path.starts_with(rooms) ? path.substr(rooms.size()) : "";
  if (room.empty() || room.contains('/')) return invalid("This link names no room.");
  if (url->encoded_fragment().empty()) return invalid("The end of this link is missing.");
  return Link{.host = url->host_address(),
              .port = url->port().empty() ? "80" : std::string(url->port()),
              .room = room,
              .token = url->fragment()};
}

}  // namespace gasthaus::connection
