#include "desktop/door/catalog.hpp"

#include <boost/json/parse.hpp>

#include "desktop/door/json_text.hpp"

namespace gasthaus::desktop {
namespace {

std::vector<Option> options_at(const boost::json::value& json, std::string_view key) {
  std::vector<Option> options;
  const boost::json::value* list = member_at(json, key);
  if (list == nullptr || !list->is_array()) return options;
  for (const boost::json::value& entry : list->get_array()) {
    options.push_back({text_at(entry, "id"), text_at(entry, "title"), text_at(entry, "about")});
  }
  return options;
}

}  // namespace

Outcome<Catalog> read_catalog(const Outcome<std::string>& json) {
  if (!json) return std::unexpected(json.error());
  boost::json::error_code ignored;
  const boost::json::value said = boost::json::parse(*json, ignored);
  const boost::json::value* needs_key = member_at(said, "needsKey");
  Catalog catalog{options_at(said, "adventures"), options_at(said, "rulesets"),
                  needs_key != nullptr && needs_key->is_bool() && needs_key->get_bool()};
  if (catalog.adventures.empty() || catalog.rulesets.empty()) {
    return refuse("malformed", "What answers there is no Gasthaus server.");
  }
  if (const auto server = connection::parse_server(text_at(said, "publicUrl"))) {
    catalog.public_server = *server;
  }
  return catalog;
}

}  // namespace gasthaus::desktop
