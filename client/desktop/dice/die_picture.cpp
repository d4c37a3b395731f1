#include "desktop/dice/die_picture.hpp"

#include <numbers>
#include <vector>

#include "desktop/dice/roll_words.hpp"
#include "desktop/ui/drawing.hpp"

namespace gasthaus::desktop {
namespace {

constexpr Colour ivory = rgb(0xf5ead0);

// Clockwise, within a circle of about radius 1.
std::vector<Vec> corners_of(std::uint32_t sides) {
  const auto regular = [](int count, float radius, float drop) {
    std::vector<Vec> corners;
    for (int i = 0; i < count; ++i) {
      const float angle = 2 * std::numbers::pi_v<float> * i / count;
      corners.emplace_back(std::sin(angle) * radius, drop - std::cos(angle) * radius);
    }
    return corners;
  };
  switch (sides) {
    case 4:
      return regular(3, 1.2F, 0.16F);
    case 8:
      return regular(4, 1.08F, 0);
    case 10:
    case 100:
      return {{0, -1.05F}, {1, -0.15F}, {1, 0.3F}, {0, 1.02F}, {-1, 0.3F}, {-1, -0.15F}};
    case 12:
      return regular(5, 1.05F, 0.06F);
    case 20:
      return regular(6, 1.05F, 0);
    default:
      return {{-0.7F, -0.88F}, {0.7F, -0.88F}, {0.83F, -0.83F}, {0.88F, -0.7F},
              {0.88F, 0.7F},   {0.83F, 0.83F}, {0.7F, 0.88F},   {-0.7F, 0.88F},
              {-0.83F, 0.83F}, {-0.88F, 0.7F}, {-0.88F, -0.7F}, {-0.83F, -0.83F}};
  }
}

void draw_die_body(Box box, std::uint32_t sides, float angle, Colour colour) {
  const Vec across = Vec{std::cos(angle), std::sin(angle)} * (box.w / 2);
  const auto layer = [&](Vec shift, float size, Colour shade) {
    for (const Vec corner : corners_of(sides)) {
      const Vec turned = across * corner.x + Vec{-across.y, across.x} * corner.y;
      canvas().PathLineTo(box.centre() + shift * box.w + turned * size);
    }
    canvas().PathFillConvex(shade);
  };
  if (box.w > 36) {
    layer({0.04F, 0.08F}, 1, faded(colour::black, 0.3F));
    layer({0, 0}, 1, blend(colour, colour::rail, 0.3F));
    layer({0, -0.015F}, 0.86F, colour);
  } else {
    layer({0, 0}, 1, colour);
  }
}

void draw_die_face(Ui& ui, Box box, std::uint32_t sides, std::string_view face, Colour ink) {
  ImFont* font = box.w > 44 ? ui.fonts.figures : ui.fonts.bold;
  const float height = box.w * (box.w > 36 ? 0.56F : 0.72F) * std::min(1.0F, 2.0F / face.size());
  draw_numeral(box.centre() + Vec{0, sides == 4 ? box.h * 0.08F : 0}, height, face, {font, ink});
}

Colour colour_of_die(const v1::Die& die) {
  if (!counts(die)) return rgb(0x75634f);
  if (die.success()) return rgb(0xb5dc92);
  if (die.failure()) return rgb(0xf0a392);
  return die.exploded() ? rgb(0xf5c86e) : ivory;
}

}  // namespace

void draw_die(Ui& ui, Box box, const v1::DiceGroup& group, const v1::Die& die) {
  draw_die_body(box, group.sides(), 0, colour_of_die(die));
  draw_die_face(ui, box, group.sides(), face_words(group, die), counts(die) ? colour::ink : ivory);
  if (counts(die)) return;
  const Box stroke = box.inset(box.w * 0.08F, box.h * 0.16F);
  canvas().AddLine({stroke.x, stroke.max().y}, {stroke.max().x, stroke.y}, colour::bad,
                   std::max(1.6F, box.w / 22));
}

void draw_loose_die(Ui& ui, Box box, std::uint32_t sides, std::string_view face, float angle) {
  draw_die_body(box, sides, angle, ivory);
  draw_die_face(ui, box, sides, face, colour::ink);
}

}  // namespace gasthaus::desktop
