#include "net/access/origin.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

namespace gasthaus::net {

std::optional<std::string> origin_of(std::string_view url) {
  const auto parsed = boost::urls::parse_uri({url.data(), url.size()});
  if (!parsed) return std::nullopt;
  boost::urls::url origin(*parsed);
  origin.normalize();
  const bool secure = origin.scheme() == "https";
  const bool has_more = origin.has_userinfo() || origin.encoded_path().size() > 1 ||
                        origin.has_query() || origin.has_fragment();
  // Boost.URL lets the number overflow.
  const bool has_wrong_port =
      origin.has_port() && origin.port() != std::to_string(origin.port_number());
  if ((!secure && origin.scheme() != "http") || origin.encoded_host().empty() || has_more ||
      url.contains('*') || has_wrong_port) {
    return std::nullopt;
  }
  if (origin.port_number() == (secure ? 443 : 80)) origin.remove_port();
  return std::string(origin.encoded_origin());
}

}  // namespace gasthaus::net
