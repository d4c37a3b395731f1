#include "billiards/physics/table.hpp"

#include <algorithm>

namespace gasthaus::billiards {
namespace {

// The measures of the WPA's equipment specification.
constexpr double pool_length = 2.54;
constexpr double pool_width = 1.27;
constexpr double pool_ball_radius = 0.05715 / 2;
constexpr double cushion_depth = 0.0508;
constexpr double pocket_radius = 0.064;

struct PocketCut {
  double mouth;
  // How far behind the mouth the drop begins.
  double shelf;
  // A jaw's direction: onward along its rail, and away from the cloth.
  double onward;
  double outward;
};

// Jaws meet their rails at 142 degrees in a corner, and at 104 degrees at the side.
constexpr PocketCut corner_cut{0.116, 0.026, 0.788010753606722, 0.615661475325658};
constexpr PocketCut side_cut{0.129, 0, 0.241921895599668, 0.970295726275996};

Cushion cushion_between(Vec from, Vec to) { return {from, to, unit(to - from), length(to - from)}; }

Table closed_table(std::string_view name, double length, double width, double ball_radius) {
  const std::array<Vec, 4> corners{{{0, 0}, {length, 0}, {length, width}, {0, width}}};
  Table table{.name = name, .length = length, .width = width, .ball_radius = ball_radius};
  for (; table.rails < 4; ++table.rails) {
    table.cushions.push_back(cushion_between(corners[table.rails], corners[(table.rails + 1) % 4]));
  }
  return table;
}

// Cuts a pocket between the end of one rail and the beginning of the next.
void cut_pocket(Table& table, std::string_view name, Cushion before, Cushion after,
                const PocketCut& cut) {
  const auto jaw = [&](Vec onward, Vec outward) {
    return (onward * cut.onward + outward * cut.outward) * (cushion_depth / cut.outward);
  };
  const int first_jaw = static_cast<int>(table.cushions.size());
  table.cushions.push_back(
      cushion_between(before.to, before.to + jaw(before.along, -before.normal())));
  table.cushions.push_back(
      cushion_between(after.from + jaw(-after.along, -after.normal()), after.from));

  const Vec mouth = (before.to + after.from) / 2;
  const Vec outward = -unit(before.normal() + after.normal());
  const Vec centre = mouth + outward * (cut.shelf + pocket_radius);
  const Box span{{std::min({before.to.x, after.from.x, centre.x}),
                  std::min({before.to.y, after.from.y, centre.y})},
                 {std::max({before.to.x, after.from.x, centre.x}),
                  std::max({before.to.y, after.from.y, centre.y})}};
  table.pockets.push_back({.name = name,
                           .centre = centre,
                           .radius = pocket_radius,
                           .mouth = mouth,
                           .jaws = {first_jaw, first_jaw + 1},
                           .noses = {before.to, after.from},
                           .reach = span.grown(table.ball_radius + touching_gap)});
}

Table table_with_pockets() {
  const double corner = corner_cut.mouth / std::sqrt(2.0);
  const double left = (pool_length - side_cut.mouth) / 2;
  const double right = (pool_length + side_cut.mouth) / 2;
  Table table{
      .name = "pool",
      .length = pool_length,
      .width = pool_width,
      .ball_radius = pool_ball_radius,
      .cushions = {cushion_between({corner, 0}, {left, 0}),
                   cushion_between({right, 0}, {pool_length - corner, 0}),
                   cushion_between({pool_length, corner}, {pool_length, pool_width - corner}),
                   cushion_between({pool_length - corner, pool_width}, {right, pool_width}),
                   cushion_between({left, pool_width}, {corner, pool_width}),
                   cushion_between({0, pool_width - corner}, {0, corner})},
      .rails = 6};
  const std::array<std::string_view, 6> names{"bottom left", "bottom middle", "bottom right",
                                              "top right",   "top middle",    "top left"};
  for (int i = 0; i < 6; ++i) {
    cut_pocket(table, names[i], table.cushions[(i + 5) % 6], table.cushions[i],
               i % 3 == 1 ? side_cut : corner_cut);
  }
  return table;
}

}  // namespace

Vec Cushion::nearest_to(Vec point) const {
  const double way = dot(point - from, along);
  if (way <= 0) return from;
  return way >= length ? to : from + along * way;
}

bool Table::holds(Vec centre) const {
  const Box point{centre, centre};
  if (open_cloth().grown(touching_gap).meets(point)) return true;

  const auto is_clear = [&](const Cushion& cushion) {
    return billiards::length(centre - cushion.nearest_to(centre)) >= ball_radius - touching_gap;
  };
  const auto is_in_jaws = [&](const Pocket& pocket) {
    const auto faces = [&](int jaw) {
      return dot(centre - cushions[jaw].from, cushions[jaw].normal()) > 0;
    };
    const Vec from_drop = centre - pocket.centre;
    return pocket.reach.meets(point) && std::ranges::all_of(pocket.jaws, faces) &&
           dot(from_drop, pocket.mouth - pocket.centre) > 0 &&
           billiards::length(from_drop) >= pocket.radius - touching_gap;
  };
  return std::ranges::any_of(pockets, is_in_jaws) && std::ranges::all_of(cushions, is_clear);
}

const Table& pool_table() {
  static const Table table = table_with_pockets();
  return table;
}

const Table& pocketless_table() {
  static const Table table = closed_table("pocketless", pool_length, pool_width, pool_ball_radius);
  return table;
}

const Table& carom_table() {
  static const Table table = closed_table("carom", 2.84, 1.42, 0.0615 / 2);
  return table;
}

std::array<const Table*, 3> all_tables() {
  return {&pool_table(), &pocketless_table(), &carom_table()};
}

const Table* table_named(std::string_view name) {
  for (const Table* table : all_tables()) {
    if (table->name == name) return table;
  }
  return nullptr;
}

}  // namespace gasthaus::billiards
