#include "cli/shots/shot_drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace gasthaus::cli {
namespace {

using billiards::Motion;
using billiards::Table;
using billiards::Vec;

constexpr double frame_mm = 140;

std::string_view ball_colour(int number) {
  constexpr std::array colours{"#f2c230", "#2d62c9", "#d23a2e", "#7444a8",
                               "#ec7d26", "#3aa858", "#8a2c2c", "#161616"};
  return number == 0 ? "#f7f3e8" : colours[(number - 1) % colours.size()];
}

// SVG's y runs downward.
Vec on_paper(const Table& table, Vec point) { return Vec{point.x, table.width - point.y} * 1000; }

std::string svg_point(const Table& table, Vec point) {
  return fmt::format("{:.1f} {:.1f}", on_paper(table, point).x, on_paper(table, point).y);
}

std::string svg_circle(const Table& table, Vec centre, double radius, std::string_view style) {
  return fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.1f}\" {}/>\n",
                     on_paper(table, centre).x, on_paper(table, centre).y, radius * 1000, style);
}

std::string svg_table(const Table& table) {
  std::string outline;
  const auto corner = [&](Vec point) { outline += svg_point(table, point) + " "; };
  for (int rail = 0; rail < table.rails; ++rail) {
    if (!table.pockets.empty()) {
      corner(table.cushions[table.pockets[rail].jaws[0]].to);
      corner(table.cushions[table.pockets[rail].jaws[1]].from);
    }
    corner(table.cushions[rail].from);
    corner(table.cushions[rail].to);
  }
  std::string svg = fmt::format(
      "<rect x=\"-{0}\" y=\"-{0}\" width=\"{1:.0f}\" height=\"{2:.0f}\" rx=\"50\" "
      "fill=\"#5a3620\"/>\n"
      "<polygon points=\"{3}\" fill=\"#1f6b4a\"/>\n",
      frame_mm, table.length * 1000 + 2 * frame_mm, table.width * 1000 + 2 * frame_mm, outline);
  for (const billiards::Pocket& pocket : table.pockets) {
    svg += svg_circle(table, pocket.centre, pocket.radius, R"(fill="#120d0a")");
  }
  return svg;
}

// A stretch of constant acceleration is exactly a quadratic Bézier curve.
std::string svg_path(const Table& table, int ball, const billiards::Shot& shot,
                     std::span<const Motion> path) {
  const auto drop = std::ranges::find_if(shot.events, [&](const billiards::ShotEvent& event) {
    return event.kind == billiards::ShotEvent::Kind::pocket && event.ball == ball;
  });
  std::string curves;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Motion& motion = path[i];
    if (!motion.moves()) continue;
    const double end = i + 1 < path.size() ? path[i + 1].start : drop->time;
    const Vec control = motion.body.position + motion.body.velocity * ((end - motion.start) / 2);
    curves +=
        fmt::format("Q{} {}", svg_point(table, control), svg_point(table, motion.position_at(end)));
  }
  if (curves.empty()) return {};
  const Vec start = path.front().body.position;
  const std::string style =
      fmt::format(R"(fill="none" stroke="{}" stroke-width="5")", ball_colour(ball));
  return svg_circle(table, start, table.ball_radius, style + R"( opacity="0.6")") +
         fmt::format("<path d=\"M{}{}\" {}/>\n", svg_point(table, start), curves, style);
}

std::string svg_ball(const Table& table, const billiards::Ball& ball) {
  const Vec centre = on_paper(table, ball.position);
  return svg_circle(table, ball.position, table.ball_radius,
                    fmt::format(R"(fill="{}")", ball_colour(ball.number))) +
         svg_circle(table, ball.position, table.ball_radius * 0.62, R"(fill="#f7f3e8")") +
         fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", centre.x, centre.y + 9,
                     ball.number);
}

}  // namespace

void ShotDrawing::add(const ShotSetup& setup, const billiards::Shot& shot) {
  const Table& table = *setup.physics.table;
  tables_ += fmt::format("<g transform=\"translate({} {:.0f})\">\n", frame_mm, height_ + frame_mm);
  tables_ += svg_table(table);
  for (std::size_t i = 0; i < setup.balls.size(); ++i) {
    tables_ += svg_path(table, setup.balls[i].number, shot, shot.paths[i]);
  }
  for (const billiards::Ball& ball : shot.balls) tables_ += svg_ball(table, ball);
  tables_ += "</g>\n";
  width_ = std::max(width_, table.length * 1000 + 2 * frame_mm);
  height_ += table.width * 1000 + 2 * frame_mm;
}

std::string ShotDrawing::svg() const {
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0f}\" height=\"{:.0f}\" "
      "viewBox=\"0 0 {:.0f} {:.0f}\" font-family=\"sans-serif\" font-size=\"25\" "
      "text-anchor=\"middle\" stroke-linejoin=\"round\">\n{}</svg>\n",
      width_ / 3, height_ / 3, width_, height_, tables_);
}

}  // namespace gasthaus::cli
