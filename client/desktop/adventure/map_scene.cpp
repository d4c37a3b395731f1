#include "desktop/adventure/map_scene.hpp"

#include <numbers>

#include "desktop/adventure/lighting.hpp"
#include "desktop/adventure/map_painter.hpp"
#include "desktop/adventure/walker.hpp"
#include "desktop/ui/drawing.hpp"

namespace gasthaus::desktop {
namespace {

constexpr Colour unexplored = rgb(0x0d0907);

void draw_layers(Ui& ui, Box box, const v1::MapView& map, const MapPlacement& placement,
                 Layers layers, bool animated) {
  const MapCamera camera{
      .window = SDL_Rect(box.x * ui.scale, box.y * ui.scale, box.w * ui.scale, box.h * ui.scale),
      .origin = {placement.origin.x * ui.scale, placement.origin.y * ui.scale},
      .zoom = placement.cell.x * ui.scale / map.cell_width()};
  // Water and flames stand still in a window that is left alone, which then needs no frames.
  constexpr double seconds_until_still = 20;
  const double time = animated ? std::min(ui.now, ui.stirred_at + seconds_until_still) : 0;
  ui.paint([&ui, &map, camera, layers, time] {
    const auto find = [&](const std::string& image) { return ui.images.find(image); };
    const auto change_ms = paint_map(ui.images.renderer(), map, camera, layers, find,
                                     static_cast<std::uint64_t>(time * 1000));
    if (time == ui.now && change_ms) ui.pace.wake_at(ui.now + *change_ms / 1000.0);
  });
}

// What is explored fades into what is not.
void draw_fog(Box box, const v1::MapView& map, const MapPlacement& placement) {
  const Cell first = placement.cell_at(box.min());
  const Cell last = placement.cell_at(box.max());
  const auto shade_at_corner = [&](int x, int y) {
    const auto hidden = [&](Cell cell) { return is_on(map, cell) && !is_explored(map, cell); };
    const bool dark =
        hidden({x, y}) || hidden({x - 1, y}) || hidden({x, y - 1}) || hidden({x - 1, y - 1});
    return faded(unexplored, dark ? 1 : 0);
  };
  for (const v1::Patch& patch : map.patches()) {
    const Cell end(patch.x() + patch.width() - 1, patch.y() + patch.height() - 1);
    for (int y = std::max(first.y, patch.y()); y <= std::min(last.y, end.y); ++y) {
      for (int x = std::max(first.x, patch.x()); x <= std::min(last.x, end.x); ++x) {
        if (x != patch.x() && x != end.x && y != patch.y() && y != end.y) continue;
        const Box cell = placement.box_of(Cell{x, y});
        canvas().AddRectFilledMultiColor(cell.min(), cell.max(), shade_at_corner(x, y),
                                         shade_at_corner(x + 1, y), shade_at_corner(x + 1, y + 1),
                                         shade_at_corner(x, y + 1));
      }
    }
  }
}

void draw_arrow(Box cell, v1::Direction direction, float distance, float size, Colour colour) {
  const Cell way = neighbour({}, direction);
  const Vec ahead = Vec(way.x, way.y) * size;
  const Vec aside{-ahead.y, ahead.x};
  const Vec base = cell.centre() + Vec{way.x * cell.w, way.y * cell.h} * distance;
  canvas().AddTriangleFilled(base + ahead, base + aside, base - aside, colour);
  canvas().AddTriangle(base + ahead, base + aside, base - aside, faded(colour::black, 0.6F));
}

void draw_votes(Box cell, const v1::Steering& steering) {
  std::array<int, v1::Direction_ARRAYSIZE> counted{};
  for (const v1::Vote& vote : steering.votes()) {
    if (vote.direction() == v1::DIRECTION_UNSPECIFIED || !v1::Direction_IsValid(vote.direction()))
      continue;
    draw_arrow(cell, vote.direction(), 0.85F + 0.25F * counted[vote.direction()]++, 13,
               colour::of_seat(vote.seat()));
  }
}

// Where `focus` is in the middle of the view, unless that would show what lies beyond the map.
float scroll_to(float focus, float view, float map_begins, float map_size) {
  if (map_size <= view) return map_begins + (map_size - view) / 2;
  return std::clamp(focus - view / 2, map_begins, map_begins + map_size - view);
}

void list_cells(Ui& ui, const MapPlacement& placement) {
  const Vec origin = placement.box_of(Cell{0, 0}).centre() * ui.scale;
  ui.transcript.spot("map", "origin", {origin.x, origin.y});
  ui.transcript.spot("map", "cell", {placement.cell.x * ui.scale, placement.cell.y * ui.scale});
}

}  // namespace

Cell MapPlacement::cell_at(Vec point) const {
  return Cell(std::floor((point.x - origin.x) / cell.x), std::floor((point.y - origin.y) / cell.y));
}

std::optional<Cell> MapScene::draw(Ui& ui, Box box, float covered,
                                   const v1::AdventureView& adventure, v1::Direction facing) {
  fill(box, unexplored, 0);
  const v1::MapView* map = map_named(adventure, adventure.party().place().map());
  if (map == nullptr || map->cell_width() == 0 || map->cell_height() == 0) return std::nullopt;
  follow(ui, adventure);
  const MapPlacement& placement = placement_ = aim_camera(ui, box, covered, *map);
  list_cells(ui, placement);

  canvas().PushClipRect(box.min(), box.max(), true);
  draw_layers(ui, box, *map, placement, Layers::under_the_party, !ui.calm);
  draw_party(ui, placement, adventure, facing);
  draw_layers(ui, box, *map, placement, Layers::overhead, !ui.calm);
  draw_night(ui, box, *map, placement,
             darkness_now(ui, darkness_of(map->light(), adventure.clock())),
             place_in_file(ui, 0) + Vec{0.5F, 0.5F});
  draw_fog(box, *map, placement);
  draw_votes(placement.box_of(trail_.front()), adventure.steering());
  fill(box, faded(unexplored, 1 - ui.progress(arrived_at_, 0.3)), 0);

  std::optional<Cell> clicked;
  if (ImGui::IsWindowHovered() && box.contains(ImGui::GetMousePos())) {
    const Cell cell = placement.cell_at(ImGui::GetMousePos());
    if (is_explored(*map, cell))
      outline(placement.box_of(cell).inset(2), faded(colour::text, 0.45F), 6, 2);
    if (is_explored(*map, cell) && ui.is_clicked()) clicked = cell;
    zoom(static_cast<int>(std::round(ImGui::GetIO().MouseWheel)));
  }
  canvas().PopClipRect();
  return clicked;
}

void MapScene::follow(Ui& ui, const v1::AdventureView& adventure) {
  const v1::Place& place = adventure.party().place();
  const Cell cell = cell_of(place);
  const bool same_map = place.map() == map_ && !trail_.empty();
  if (same_map && cell == trail_.front()) return;
  const int distance =
      same_map ? std::abs(cell.x - trail_[0].x) + std::abs(cell.y - trail_[0].y) : 99;
  if (distance <= 2) {
    stepped_at_ = ui.now;
  } else {
    trail_.clear();
    arrived_at_ = ui.now;
  }
  map_ = place.map();
  trail_.push_front(cell);
  trail_.resize(adventure.heroes_size() + 2, trail_.back());
}

// Night falls gently after a wait, and is there at once on another map.
float MapScene::darkness_now(Ui& ui, float wanted) {
  const float now = std::lerp(darkness_from_, darkness_to_, ui.progress(darkness_at_, 0.8));
  if (wanted == darkness_to_) return now;
  darkness_from_ = arrived_at_ == ui.now ? wanted : now;
  darkness_to_ = wanted;
  darkness_at_ = ui.now;
  return std::lerp(darkness_from_, darkness_to_, ui.progress(darkness_at_, 0.8));
}

Vec MapScene::place_in_file(Ui& ui, std::size_t rank) const {
  const Cell to = trail_[std::min(rank, trail_.size() - 1)];
  const Cell from = trail_[std::min(rank + 1, trail_.size() - 1)];
  return mix(Vec(from.x, from.y), Vec(to.x, to.y), ui.progress(stepped_at_, seconds_per_step));
}

MapPlacement MapScene::aim_camera(Ui& ui, Box box, float covered, const v1::MapView& map) {
  const float glide = ui.progress(covered_at_, 0.25);
  const float covered_now = std::lerp(covered_from_, covered_to_, glide * (2 - glide));
  if (covered != covered_to_) {
    covered_from_ = covered_now;
    covered_to_ = covered;
    covered_at_ = ui.now;
    ui.pace.animate();
  }
  box.w -= covered_now;

  // Whole or half pixels for each of the map's keep its art crisp.
  constexpr float rows_in_view = 13;
  const float fitting = box.h * ui.scale / (rows_in_view * map.cell_height());
  const float halves =
      std::max(fitting < 0.5F ? 1.0F : 2.0F, std::round(fitting * 2)) + zoom_steps_;
  const float zoom = std::max(1.0F, halves) / 2 / ui.scale;
  const Vec cell = Vec(map.cell_width(), map.cell_height()) * zoom;
  const Vec party = place_in_file(ui, 0) + Vec{0.5F, 0.5F};
  const Vec scroll{scroll_to(party.x * cell.x, box.w, map.left() * cell.x, map.width() * cell.x),
                   scroll_to(party.y * cell.y, box.h, map.top() * cell.y, map.height() * cell.y)};
  const Vec pixel = (box.min() - scroll) * ui.scale;
  return {Vec{std::round(pixel.x), std::round(pixel.y)} * (1 / ui.scale), cell};
}

void MapScene::draw_party(Ui& ui, const MapPlacement& placement, const v1::AdventureView& adventure,
                          v1::Direction facing) const {
  const Box lead = placement.box_of(place_in_file(ui, 0));
  draw_glow(lead.inset(-lead.w * 0.35F), faded(rgb(0xffd98a), 0.6F));
  outline(lead.inset(1), faded(colour::brass, 0.9F), lead.w / 5, 2);
  const float hop =
      std::sin(ui.progress(stepped_at_, seconds_per_step) * std::numbers::pi_v<float>);
  for (int rank = adventure.heroes_size() - 1; rank >= 0; --rank) {
    const v1::Hero& hero = adventure.heroes(rank);
    const Vec place = place_in_file(ui, rank);
    if (rank > 0 && length(place - place_in_file(ui, 0)) < 0.01F) continue;
    Box box = placement.box_of(place);
    draw_glow({box.x + box.w * 0.05F, box.y + box.h * 0.75F, box.w * 0.9F, box.h * 0.35F},
              faded(colour::black, 0.6F));
    box.y -= hop * box.h / 20;
    const bool dead = hero.state() == v1::HERO_STATE_DEAD;
    draw_sprite(ui, box.inset(-0.01F), hero.sprite(), faded(colour::white, dead ? 0.4F : 1));
  }
  if (facing != v1::DIRECTION_UNSPECIFIED)
    draw_arrow(lead, facing, 0.52F, std::max(5.0F, lead.w / 10), colour::brass);
}

void draw_whole_map(Ui& ui, Box box, const v1::MapView& map, const v1::Place& party) {
  fill(box, unexplored, 6);
  if (map.patches().empty() || map.cell_width() == 0 || map.cell_height() == 0) return;
  SDL_Rect explored{};
  for (const v1::Patch& patch : map.patches()) {
    const SDL_Rect area(patch.x(), patch.y(), patch.width(), patch.height());
    SDL_UnionRect(&explored, &area, &explored);
  }
  const Vec art(map.cell_width(), map.cell_height());
  const Box room = box.inset(8);
  const Vec cell =
      art * std::min({1.0F, room.w / (explored.w * art.x), room.h / (explored.h * art.y)});
  const Vec middle{(explored.x + explored.w / 2.0F) * cell.x,
                   (explored.y + explored.h / 2.0F) * cell.y};
  const MapPlacement placement{box.centre() - middle, cell};
  canvas().PushClipRect(box.min(), box.max(), true);
  draw_layers(ui, box, map, placement, Layers::all, false);
  if (party.map() == map.name()) {
    const Vec here = placement.box_of(cell_of(party)).centre();
    canvas().AddCircle(here, 11, colour::night, 0, 6);
    canvas().AddCircle(here, 11, colour::brass, 0, 3);
    canvas().AddCircleFilled(here, 3.5F, colour::brass);
  }
  canvas().PopClipRect();
}

}  // namespace gasthaus::desktop
