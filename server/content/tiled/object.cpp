#include "content/tiled/object.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "content/numbers.hpp"

namespace gasthaus::content::tiled {
namespace {

Shape read_path(const Element& path) {
  Shape shape;
  std::string_view rest = trim(path.text("points"));
  while (!rest.empty()) {
    const std::string_view pair = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', pair.size()), rest.size()));
    const auto comma = std::min(pair.find(','), pair.size() - 1);
    const auto x = parse_number(pair.substr(0, comma));
    const auto y = parse_number(pair.substr(comma + 1));
    if (!pair.contains(',') || !x || !y || std::hypot(*x, *y) > farthest_pixel) {
      path.error(fmt::format("'{:.40}' is not a point such as 32,-16.", pair));
      break;
    }
    shape.points.push_back({*x, *y});
  }
  shape.closed = path.tag() == "polygon" && shape.points.size() > 2;
  if (shape.points.empty()) shape.points.emplace_back();
  return shape;
}

// Nothing for a rectangle, since a template may still know better.
std::optional<Shape> read_shape(const Element& object, Point size) {
  for (const Element& child : object.children()) {
    if (child.tag() == "point") return Shape{{Point()}};
    if (child.tag() == "ellipse") return ellipse(size);
    if (child.tag() == "capsule") return capsule(size);
    if (child.tag() == "polygon" || child.tag() == "polyline") return read_path(child);
  }
  return std::nullopt;
}

void read_objects_tile(const Element& holder, const TilesetsByGid& tilesets, Object& object) {
  const auto gid = static_cast<std::uint32_t>(
      holder.integer("gid", 0, 0, std::numeric_limits<std::uint32_t>::max()));
  if (is_empty_gid(gid)) return;
  object.tile = tile_of_gid(tilesets, gid);
  object.mirroring = mirroring_of_gid(gid);
  if (!object.tile) holder.error(fmt::format("No tileset has a tile with the gid {}.", gid));
}

// Moves the corner from the tile's anchor to its top left.
void align_tile(Object& object) {
  const Cutout cutout = object.tile->cutout();
  if (cutout.image == nullptr) return;
  const Tileset& tileset = *object.tile->tileset;
  if (object.size.x == 0) object.size.x = cutout.width;
  if (object.size.y == 0) object.size.y = cutout.height;
  const Point shift =
      turned({object.size.x * (tileset.offset.x / cutout.width - tileset.anchor.x),
              object.size.y * (tileset.offset.y / cutout.height - tileset.anchor.y)},
             object.rotation);
  object.corner = {object.corner.x + shift.x, object.corner.y + shift.y};
}

// Class, tile, template and object override each other in that order.
void inherit(const Element& element, const Element& model, const Project& project, Object& object) {
  object.class_name = class_of(element);
  if (object.class_name.empty()) object.class_name = class_of(model);
  if (object.class_name.empty() && object.tile) object.class_name = object.tile->notes().class_name;

  object.properties = project.defaults(object.class_name);
  if (object.tile) {
    for (auto [key, property] : object.tile->notes().properties) {
      property.from_tile = true;
      object.properties.insert_or_assign(key, std::move(property));
    }
  }
  overlay(object.properties, project.own(model));
  overlay(object.properties, project.own(element));
}

}  // namespace

Object read_object(const Element& element, const TilesetsByGid& tilesets, Shelf& shelf) {
  const Template* from = shelf.template_of(element);
  const Element model = from != nullptr ? from->object : Element();
  const auto holder = [&](const char* attribute) {
    return element.has(attribute) ? element : model;
  };
  Object object{.origin = element.origin(),
                .name = std::string(trim(holder("name").text("name"))),
                .visible = holder("visible").flag("visible", true),
                .position = {element.number("x", 0), element.number("y", 0)},
                .size = {holder("width").number("width", 0), holder("height").number("height", 0)},
                .rotation = holder("rotation").number("rotation", 0)};
  object.corner = object.position;
  read_objects_tile(holder("gid"), element.has("gid") || !model ? tilesets : from->tilesets,
                    object);
  if (object.tile) align_tile(object);
  inherit(element, model, shelf.project, object);

  auto shape = read_shape(element, object.size);
  if (!shape) shape = read_shape(model, object.size);
  object.shape = shape ? std::move(*shape) : rectangle(object.size);
  for (Point& point : object.shape.points) {
    point = turned(point, object.rotation);
    point = {point.x + object.corner.x, point.y + object.corner.y};
  }
  return object;
}

}  // namespace gasthaus::content::tiled
