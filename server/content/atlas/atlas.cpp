#include "content/atlas/atlas.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "base/text.hpp"
#include "content/atlas/layout.hpp"
#include "content/atlas/map_picture.hpp"
#include "content/field_family.hpp"

namespace gasthaus::content {
namespace atlas {
namespace {

constexpr double sheet_margin = 60;
constexpr double sheet_heading = 130;
constexpr double narrowest_sheet = 1120;
constexpr double picture_sharpness = 2;
constexpr double badge_radius = 10;

// Neighbours in this list are easy to tell apart.
constexpr std::array<std::string_view, 8> passage_colours{
    "#ffb74d", "#6ec6ff", "#f48fb1", "#a5d66a", "#ce93d8", "#5fd6c3", "#fff176", "#ff8a73"};

constexpr std::string_view sheet_style = R"(<style>
text { font: 14px Cabin, "Helvetica Neue", Arial, sans-serif; fill: #bfae98 }
.title { font: 600 19px Vollkorn, Georgia, serif; fill: #f6ead6 }
.heading { font: 600 40px Vollkorn, Georgia, serif; fill: #f6ead6 }
.card { fill: #33281f; stroke: #54432f }
.field { fill-opacity: 0.16; stroke-width: 1.5 }
.field:hover { fill-opacity: 0.6 }
.way { fill: none; stroke-width: 3; stroke-linecap: round }
.conditional { stroke-dasharray: 2 7 }
.badge { stroke: #1d1712; stroke-width: 1.5 }
.label { font-size: 12px; font-weight: bold; fill: #1d1712; text-anchor: middle }
</style>
)";

std::string svg_text(std::string_view text) {
  std::string written;
  for (const char letter : as_utf8(std::string(text))) {
    if (std::string_view("<>&\"").contains(letter)) {
      written += fmt::format("&#{};", int{letter});
    } else {
      written += letter;
    }
    // XML has no way to write these.
    if (static_cast<unsigned char>(letter) < ' ' && letter != '\n') written.pop_back();
    if (written.ends_with("\uFFFE") || written.ends_with("\uFFFF"))
      written.resize(written.size() - 3);
  }
  return written;
}

std::string as_base64(const std::string& bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::string svg_box(Spot corner, Spot size) {
  return fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", corner.x, corner.y,
                     size.x, size.y);
}

std::string svg_words(Spot at, std::string_view style, std::string_view words) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" class=\"{}\">{}</text>\n", at.x, at.y, style,
                     svg_text(words));
}

std::string svg_badge(Spot middle, std::string_view colour, std::string_view words) {
  const double width = std::max(2 * badge_radius, 7.0 * static_cast<double>(words.size()) + 7);
  return fmt::format(
             "<rect class=\"badge\" {} rx=\"{}\" fill=\"{}\"/>",
             svg_box({middle.x - width / 2, middle.y - badge_radius}, {width, 2 * badge_radius}),
             badge_radius, colour) +
         svg_words({middle.x, middle.y + 4}, "label", words);
}

std::string svg_arrowhead(Spot tip, Spot from, std::string_view colour) {
  const double degrees = std::atan2(tip.y - from.y, tip.x - from.x) * 180 / std::numbers::pi;
  return fmt::format(
      "<path d=\"M1 0l-13 -7v14z\" fill=\"{}\" transform=\"translate({:.1f} {:.1f}) "
      "rotate({:.0f})\"/>\n",
      colour, tip.x, tip.y, degrees);
}

std::string svg_line(const std::string& path, bool conditional, std::string_view colour) {
  return fmt::format("<path class=\"way{}\" d=\"{}\" stroke=\"{}\"/>\n",
                     conditional ? " conditional" : "", path, colour);
}

std::string tooltip_for(const adventure::Field& field) {
  std::string tip = fmt::format("{}, object {}", field.type->name, field.id);
  if (!field.name.empty()) tip = fmt::format("{}: {}", field.name, tip);
  for (const auto& [name, value] : field.values) {
    if (const auto* place = std::get_if<adventure::Place>(&value)) {
      tip += fmt::format("\n{}: {}:{},{}", name, place->map, place->cell.x, place->cell.y);
    } else if (const auto* names = std::get_if<adventure::Names>(&value)) {
      tip += fmt::format("\n{}: {}", name, fmt::join(*names, ", "));
    } else if (const auto* words = std::get_if<std::string>(&value)) {
      tip += fmt::format("\n{}: {}", name, *words);
    } else if (const std::int64_t number = std::get<std::int64_t>(value); number != 0) {
      tip += fmt::format("\n{}: {}", name, number);
    }
  }
  return tip;
}

std::string svg_field(const Card& card, const adventure::Field& field) {
  const adventure::Rect& cells = field.area.bounds;
  return fmt::format(
      "<rect class=\"field\" {0} rx=\"2\" fill=\"{1}\" stroke=\"{1}\"><title>{2}</title></rect>\n",
      svg_box(card.at(cells.x, cells.y),
              {cells.width * card.cell_size.x, cells.height * card.cell_size.y}),
      family_of(*field.type).colour, svg_text(tooltip_for(field)));
}

std::string svg_signpost(const Card& card, adventure::Cell cell, std::string_view words) {
  const Spot middle = card.middle_of(cell);
  return svg_badge({middle.x, middle.y - 21}, "#f6ead6", words) +
         svg_arrowhead({middle.x, middle.y - 1}, {middle.x, middle.y - 21}, "#f6ead6");
}

std::string svg_card(const Card& card, MapPainter& painter) {
  const adventure::Map& map = *card.map;
  const Spot size = card.picture_size();
  const auto pixels = [](double length) {
    return std::max(1, static_cast<int>(std::lround(length * picture_sharpness)));
  };
  const double left = card.corner.x + Card::padding;
  std::string svg =
      fmt::format("<rect class=\"card\" {} rx=\"8\"/>\n", svg_box(card.corner, card.size));
  svg += svg_words({left, card.corner.y + 25}, "title", map.title);
  svg +=
      svg_words({left, card.corner.y + 44}, "facts",
                fmt::format("{:.24} · {} × {} · {}", map.name, map.bounds.width, map.bounds.height,
                            counted(map.fields.all().size(), "field", "fields")));
  svg +=
      fmt::format("<image {} preserveAspectRatio=\"none\" href=\"data:image/jpeg;base64,{}\"/>\n",
                  svg_box(card.at(map.bounds.x, map.bounds.y), size),
                  as_base64(painter.jpeg(map, pixels(size.x), pixels(size.y))));

  // Small fields lie on top of large ones, where the pointer can reach them.
  std::vector<const adventure::Field*> fields;
  for (const adventure::Field& field : map.fields.all()) fields.push_back(&field);
  std::ranges::stable_sort(fields, std::greater(), [](const adventure::Field* field) {
    return field->area.bounds.width * field->area.bounds.height;
  });
  for (const adventure::Field* field : fields) svg += svg_field(card, *field);
  for (const adventure::Field* field : fields) {
    if (field->type->name == "ending") svg += svg_signpost(card, middle_of(field->area), "Ending");
  }
  return svg;
}

std::string svg_hop(const Passage& passage, const Card& card) {
  const std::string_view colour = field_families.front().colour;
  const Spot from = card.middle_of(passage.from.cell);
  const Spot to = card.middle_of(passage.to.cell);
  const Spot bend{(from.x + to.x) / 2 + (to.y - from.y) / 5,
                  (from.y + to.y) / 2 - (to.x - from.x) / 5};
  const std::string path = fmt::format("M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}", from.x, from.y,
                                       bend.x, bend.y, to.x, to.y);
  return svg_line(path, passage.conditional, colour) + svg_arrowhead(to, bend, colour) +
         (passage.two_way ? svg_arrowhead(from, bend, colour) : "");
}

// A line runs only between the cards, where it hides nothing. Its number marks both doors.
class PassageDrawing {
 public:
  explicit PassageDrawing(const Layout& layout) : layout_(layout) {}

  std::string draw(const Passage& passage) {
    const Card& from_card = layout_.cards.at(passage.from.map);
    const Card& to_card = layout_.cards.at(passage.to.map);
    if (&from_card == &to_card) return svg_hop(passage, from_card);
    const std::string_view colour = passage_colours[drawn_ % passage_colours.size()];
    const std::string number = std::to_string(++drawn_);
    const End from = end_at(from_card, passage.from.cell, to_card.column >= from_card.column);
    const End to = end_at(to_card, passage.to.cell, from_card.column >= to_card.column);
    const double bend =
        from_card.column == to_card.column ? from.lane + 70 : (from.lane + to.lane) / 2;
    const std::string path = fmt::format(
        "M{:.1f} {:.1f}H{:.1f}C{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f}H{:.1f}", from.edge.x,
        from.edge.y, from.lane, bend, from.edge.y, bend, to.edge.y, to.lane, to.edge.y, to.edge.x);
    std::string svg =
        fmt::format("<g><title>{}</title>\n",
                    svg_text(fmt::format("{} {} {}", from_card.map->title,
                                         passage.two_way ? "↔" : "→", to_card.map->title)));
    svg += svg_line(path, passage.conditional, colour);
    for (const End* end : {&from, &to}) {
      svg += svg_badge(end->door, colour, number) + svg_badge(end->edge, colour, number);
      if (end == &from && !passage.two_way) continue;
      const double tip = end->edge.x + std::copysign(badge_radius, end->lane - end->edge.x);
      svg += svg_arrowhead({tip, end->edge.y}, {end->lane, end->edge.y}, colour);
    }
    return svg + "</g>\n";
  }

 private:
  struct End {
    Spot door;
    Spot edge;    // Beside the card.
    double lane;  // Where the line is clear of the card's column, and may bend.
  };

  End end_at(const Card& card, adventure::Cell cell, bool on_right) {
    constexpr double spacing = 2 * badge_radius + 4;
    constexpr double lead = 36;
    const Spot door = card.middle_of(cell);
    std::set<long>& taken = slots_[{&card, on_right}];
    long slot = std::lround(door.y / spacing);
    for (long tries = 1; !taken.insert(slot).second; ++tries)
      slot += tries % 2 == 1 ? tries : -tries;
    const double y = static_cast<double>(slot) * spacing;
    const double right = card.corner.x + card.size.x;
    const double indent = layout_.column_ends[card.column] - right;
    if (on_right) return {door, {right + 6, y}, right + indent + lead};
    return {door, {card.corner.x - 6, y}, card.corner.x - indent - lead};
  }

  const Layout& layout_;
  std::map<std::pair<const Card*, bool>, std::set<long>> slots_;
  std::size_t drawn_ = 0;
};

std::string svg_legend() {
  constexpr double y = -52;
  std::string svg;
  double x = 0;
  const auto name = [&](double sample_width, std::string_view words) {
    svg += svg_words({x + sample_width + 8, y + 5}, "legend", words);
    x += sample_width + 7.0 * static_cast<double>(words.size()) + 28;
  };
  for (const FieldFamily& family : field_families) {
    svg += fmt::format("<rect class=\"field\" {0} rx=\"2\" fill=\"{1}\" stroke=\"{1}\"/>\n",
                       svg_box({x, y - 7}, {14, 14}), family.colour);
    name(14, family.name);
  }
  for (const bool conditional : {false, true}) {
    svg += svg_line(fmt::format("M{} {}h30", x, y), conditional, passage_colours.front());
    name(30, conditional ? "Only sometimes" : "Passage");
  }
  return svg;
}

}  // namespace
}  // namespace atlas

std::string draw_atlas(const adventure::Adventure& adventure, const Images& images) {
  using namespace atlas;
  const std::vector<Passage> passages = passages_of(adventure);
  const Layout layout = lay_out(adventure, passages);
  const Spot corner{-sheet_margin, -sheet_margin - sheet_heading};
  const Spot size{std::max(layout.size.x, narrowest_sheet) + 2.6 * sheet_margin,
                  layout.size.y + 2 * sheet_margin + sheet_heading};
  const std::string& title =
      adventure.title.empty() ? adventure.maps.begin()->second.title : adventure.title;

  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" "
      "viewBox=\"{2} {3} {0:.0f} {1:.0f}\">\n<title>{4}</title>\n{5}<rect {6} fill=\"#1d1712\"/>\n",
      size.x, size.y, corner.x, corner.y, svg_text(title), sheet_style, svg_box(corner, size));
  svg += svg_words({0, 36 - sheet_heading}, "heading", title) + svg_legend();
  MapPainter painter(images);
  for (const auto& [name, card] : layout.cards) svg += svg_card(card, painter);
  PassageDrawing drawing(layout);
  for (const Passage& passage : passages) svg += drawing.draw(passage);
  if (const auto start = layout.cards.find(adventure.start.map); start != layout.cards.end()) {
    svg += svg_signpost(start->second, adventure.start.cell, "Start");
  }
  return svg + "</svg>\n";
}

}  // namespace gasthaus::content
