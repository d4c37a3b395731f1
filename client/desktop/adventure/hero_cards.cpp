#include "desktop/adventure/hero_cards.hpp"

#include <fmt/core.h>

#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {
namespace {

constexpr Colour weariness = rgb(0x86a9d8);

std::string_view plight_of(const v1::Hero& hero) {
  if (hero.injury() >= hero.injury_limit()) return "Dead";
  return hero.exhaustion() >= hero.exhaustion_limit() ? "Knocked out" : "";
}

std::string all_about(const v1::Hero& hero, const std::string& player) {
  std::string words = fmt::format(
      "{}, level {}, run by {}\nInjury {} of {}, exhaustion {} of {}\n{} gold, {} experience",
      hero.name(), hero.level(), player.empty() ? "nobody" : player, hero.injury(),
      hero.injury_limit(), hero.exhaustion(), hero.exhaustion_limit(), hero.gold(),
      hero.experience());
  if (hero.next_level_at() > 0) words += fmt::format(", next level at {}", hero.next_level_at());
  for (const v1::Item& item : hero.items()) {
    words += fmt::format("\n•  {}{}{}", item.name(),
                         item.count() > 1 ? fmt::format(" × {}", item.count()) : "",
                         item.equipped() ? " (equipped)" : "");
  }
  return words;
}

void draw_track(Ui& ui, Box row, std::string_view name, int value, int limit, Colour colour) {
  const Pen pen{ui.fonts.small, colour::muted};
  if (row.w > 150) draw_text(ui, row.cut_left(72), name, pen);
  draw_text(ui, row.cut_right(40, 2), fmt::format("{}/{}", value, limit),
            {pen.font, pen.colour, Align::right});
  draw_meter(row.middle(row.w, 7), value, limit, colour);
}

void draw_belongings(Ui& ui, Box row, const v1::Hero& hero) {
  for (int i = 0; i < hero.items_size(); ++i) {
    if (row.w < 2 * row.h && i + 1 < hero.items_size()) {
      draw_text(ui, row, fmt::format("+{}", hero.items_size() - i),
                {ui.fonts.small, colour::muted});
      return;
    }
    const v1::Item& item = hero.items(i);
    const Box slot = row.cut_left(row.h, 2);
    fill(slot, colour::night, 4);
    draw_sprite(ui, slot, item.icon());
    if (item.equipped()) outline(slot, faded(colour::brass, 0.7F), 4);
    if (item.count() > 1)
      draw_numeral(slot.max() - Vec{5, 6}, 15, std::to_string(item.count()), {ui.fonts.bold});
  }
}

bool draw_hero_card(Ui& ui, Box card, const v1::Hero& hero, const Visit& visit, bool roomy) {
  const std::string player = name_of(visit.snapshot(), hero.seat());
  const Touch state = touch(ui, card, "hero " + hero.name(), visit.plays());
  if (state.hovered) tooltip(ui, all_about(hero, player));
  fill(card, state.hovered ? colour::raised : colour::panel);
  outline(card, hero.seat() != 0 && hero.seat() == visit.seat() ? colour::brass : colour::line);

  Box inside = card.inset(9, 7);
  const std::string_view plight = plight_of(hero);
  const Colour tint = faded(colour::white, plight.empty() ? 1 : 0.35F);
  if (inside.w > 250 && roomy) draw_sprite(ui, inside.cut_left(64, 8), hero.sprite(), tint);
  Box head = inside.cut_top(roomy ? 34 : 22);
  if (card.w <= 268 || !roomy) draw_sprite(ui, head.cut_left(head.h, 4), hero.sprite(), tint);
  head.cut_right(draw_gold(ui, Box(head).cut_top(22), hero.gold(), colour::brass), 4);
  draw_text(ui, head.cut_top(roomy ? 19 : 22), hero.name(),
            {ui.fonts.bold, hero.seat() == 0 ? colour::text : colour::of_seat(hero.seat())});
  if (roomy) {
    head.w = inside.max().x - head.x;
    const std::string role =
        fmt::format("Level {}{}{}", hero.level(), player.empty() ? "" : " · ", player);
    draw_text(ui, head, plight.empty() ? role : plight,
              {ui.fonts.small, plight.empty() ? colour::muted : colour::bad});
  }
  draw_track(ui, inside.cut_top(16), "Injury", hero.injury(), hero.injury_limit(), colour::bad);
  draw_track(ui, inside.cut_top(16, 3), "Exhaustion", hero.exhaustion(), hero.exhaustion_limit(),
             weariness);
  if (roomy) draw_belongings(ui, inside, hero);
  return state.clicked;
}

}  // namespace

const v1::Hero* draw_hero_cards(Ui& ui, Box& area, const Visit& visit) {
  const auto& heroes = visit.snapshot().adventure().heroes();
  if (heroes.empty()) return nullptr;
  constexpr float narrowest = 150;
  const int rows = (area.w + gap) / heroes.size() < narrowest ? 2 : 1;
  const int columns = (heroes.size() + rows - 1) / rows;
  const bool roomy = area.h / rows > 520;
  const Vec size{std::floor(std::min(320.0F, (area.w + gap) / columns - gap)),
                 roomy ? 109.0F : 68.0F};
  const Box strip = area.cut_bottom(rows * (size.y + gap) - gap, gap);
  const v1::Hero* clicked = nullptr;
  for (int i = 0; i < heroes.size(); ++i) {
    const int row = i / columns;
    const Vec corner{strip.x + (i % columns) * (size.x + gap), strip.y + row * (size.y + gap)};
    if (draw_hero_card(ui, Box::at(corner, size), heroes[i], visit, roomy)) clicked = &heroes[i];
  }
  return clicked;
}

}  // namespace gasthaus::desktop
