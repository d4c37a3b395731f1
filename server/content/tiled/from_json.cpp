#include "content/tiled/from_json.hpp"

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include <array>
#include <map>
#include <span>

namespace gasthaus::content::tiled {
namespace {

namespace json = boost::json;

// A JSON list becomes elements of one tag, inside a wrapper if it has one.
struct ListRule {
  std::string_view key;
  const char* tag;
  const char* wrapper = nullptr;
};

constexpr std::array list_rules{
    ListRule{"layers", "layer"},
    ListRule{"tilesets", "tileset"},
    ListRule{"tiles", "tile"},
    ListRule{"objects", "object"},
    ListRule{"animation", "frame", "animation"},
    ListRule{"properties", "property", "properties"},
    ListRule{"propertyTypes", "propertytype"},
    ListRule{"members", "property", "properties"},
    ListRule{"values", "option"},
};

std::string spell(const json::value& value) {
  if (value.is_string()) return std::string(value.get_string());
  if (value.is_int64()) return fmt::to_string(value.get_int64());
  if (value.is_uint64()) return fmt::to_string(value.get_uint64());
  if (value.is_double()) return fmt::to_string(value.get_double());
  if (value.is_bool()) return value.get_bool() ? "true" : "false";
  return "?";
}

// Empty if there is no such member.
std::string spell_member(const json::value& owner, std::string_view key) {
  const json::value* member = owner.is_object() ? owner.get_object().if_contains(key) : nullptr;
  return member != nullptr ? spell(*member) : "";
}

std::span<const json::value> elements_of(const json::value& list) {
  if (!list.is_array()) return {};
  return {list.get_array().data(), list.get_array().size()};
}

void set_attribute(pugi::xml_node node, const char* name, const std::string& value) {
  node.append_attribute(name).set_value(value.c_str());
}

void translate(const json::value& from, pugi::xml_node node);

void translate_list(const ListRule& rule, const json::value& list, pugi::xml_node node) {
  if (rule.wrapper != nullptr) node = node.append_child(rule.wrapper);
  for (const json::value& element : elements_of(list)) {
    const std::string type = rule.key == "layers" ? spell_member(element, "type") : "";
    const bool has_own_tag = type == "objectgroup" || type == "imagelayer" || type == "group";
    translate(element, node.append_child(has_own_tag ? type.c_str() : rule.tag));
  }
  // Before Tiled 1.2, tiles were filed by their ids, and properties by their names.
  if (!list.is_object()) return;
  for (const auto& member : list.get_object()) {
    const pugi::xml_node child = node.append_child(rule.tag);
    set_attribute(child, rule.key == "tiles" ? "id" : "name", member.key_c_str());
    translate(member.value(), child);
  }
}

void translate_cells(const json::value& cells, pugi::xml_node node) {
  std::string text = cells.is_array() ? "" : spell(cells);
  for (const json::value& gid : elements_of(cells)) text.append(spell(gid)).push_back(',');
  node.text().set(text.c_str());
}

pugi::xml_node append_data(const json::value& layer, pugi::xml_node node) {
  const pugi::xml_node data = node.append_child("data");
  const std::string encoding = spell_member(layer, "encoding");
  set_attribute(data, "encoding", encoding.empty() ? "csv" : encoding);
  set_attribute(data, "compression", spell_member(layer, "compression"));
  return data;
}

std::string spell_points(const json::value& list) {
  std::string points;
  for (const json::value& point : elements_of(list)) {
    points += fmt::format("{},{} ", spell_member(point, "x"), spell_member(point, "y"));
  }
  return points;
}

// Before Tiled 1.2, these stood apart from the rest of each tile.
void translate_older_tile_properties(const json::object& by_id, pugi::xml_node tileset) {
  std::map<std::string, pugi::xml_node> tiles;
  for (const pugi::xml_node tile : tileset.children("tile")) {
    tiles.emplace(tile.attribute("id").value(), tile);
  }
  for (const auto& member : by_id) {
    pugi::xml_node tile = tiles[member.key_c_str()];
    if (!tile) set_attribute(tile = tileset.append_child("tile"), "id", member.key_c_str());
    translate_list({"properties", "property", "properties"}, member.value(), tile);
  }
}

void translate_member(const json::value& owner, const char* name, const json::value& value,
                      pugi::xml_node node) {
  const std::string_view key = name;
  for (const ListRule& rule : list_rules) {
    if (rule.key == key) return translate_list(rule, value, node);
  }
  if (key == "data") {
    translate_cells(value,
                    std::string_view(node.name()) == "chunk" ? node : append_data(owner, node));
  } else if (key == "chunks") {
    translate_list({key, "chunk"}, value, append_data(owner, node));
  } else if (key == "image") {
    const pugi::xml_node image = node.append_child("image");
    set_attribute(image, "source", spell(value));
    set_attribute(image, "trans", spell_member(owner, "transparentcolor"));
  } else if (key == "polygon" || key == "polyline") {
    set_attribute(node.append_child(name), "points", spell_points(value));
  } else if (key == "ellipse" || key == "capsule" || key == "point") {
    if (value == true) node.append_child(name);
  } else if (key == "value" && value.is_array()) {
    translate_list({key, "item"}, value, node);
  } else if (value.is_object()) {
    translate(value, node.append_child(name));
  } else if (value.is_primitive() && !value.is_null()) {
    set_attribute(node, name, spell(value));
  }
}

void translate(const json::value& from, pugi::xml_node node) {
  if (from.is_primitive()) set_attribute(node, "value", spell(from));
  if (from.is_array() && std::string_view(node.name()) != "objecttypes") {
    translate_list({"", "item"}, from, node);
  }
  if (!from.is_object()) return;
  for (const auto& member : from.get_object()) {
    translate_member(from, member.key_c_str(), member.value(), node);
  }
  if (const json::value* older = from.get_object().if_contains("tileproperties");
      older != nullptr && older->is_object()) {
    translate_older_tile_properties(older->get_object(), node);
  }
}

}  // namespace

std::optional<JsonFault> translate_json(std::string_view text, const char* tag,
                                        pugi::xml_document& xml) {
  json::monotonic_resource memory;
  json::parse_options options;
  options.max_depth = 64;
  json::parser parser({}, options);
  parser.reset(&memory);
  json::error_code error;
  const std::size_t read = parser.write(text.data(), text.size(), error);
  if (error) return JsonFault{static_cast<std::ptrdiff_t>(read), error.message()};

  const json::value top = parser.release();
  const std::string type = spell_member(top, "type");
  const pugi::xml_node node = xml.append_child(type.empty() ? tag : type.c_str());
  // Only the object types of Tiled 1.8 are a bare list.
  if (top.is_array()) translate_list({"", "objecttype"}, top, node);
  translate(top, node);
  return std::nullopt;
}

}  // namespace gasthaus::content::tiled
