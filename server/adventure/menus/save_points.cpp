#include <fmt/core.h>

#include "adventure/beginning.hpp"
#include "adventure/menus/menu.hpp"
#include "base/text.hpp"

namespace gasthaus::adventure {
namespace {

constexpr std::size_t most_save_points = 20;
constexpr std::size_t longest_save_name = 60;

Outcome<> save(Turn& turn, const Answer& answer) {
  const auto name = typed_line(answer.text, "A save point's name", longest_save_name);
  if (!name) return std::unexpected(name.error());
  const auto& saved = turn.state().save_points;
  if (saved.size() >= most_save_points && !saved.contains(*name)) {
    return refuse("too_many",
                  fmt::format("A room keeps {} save points. Forget one first.", most_save_points));
  }
  turn.record(Saved{*name, std::make_shared<World>(turn.world())});
  announce(turn, fmt::format("makes the save point \"{}\"", *name));
  return {};
}

}  // namespace

Page save_points_page(const Situation& situation, const Seat& /*seat*/,
                      const std::string& /*about*/) {
  Prompt prompt{
      .title = "Save points",
      .text = "Every move is kept anyway. A save point is for going back.",
      .choices = {{.id = "save", .label = "Make one, named", .wants_text = true, .effect = save}}};
  for (const auto& point : situation.state().save_points) {
    const Minutes time = point.second->minutes;
    prompt.choices.push_back(
        {.id = "return:" + point.first,
         .label = point.first,
         .detail = fmt::format("Day {}, {}", day_of(time), time_of_day(time)),
         .heading = "Return to",
         .effect = [point](Turn& turn, const Answer&) {
           announce(turn, fmt::format("returns to the save point \"{}\"", point.first));
           go_on_from(turn, *point.second);
           return open_menu(turn, "");
         }});
  }
  for (const auto& point : situation.state().save_points) {
    prompt.choices.push_back({.id = "forget:" + point.first,
                              .label = point.first,
                              .heading = "Forget",
                              .effect = simply([name = point.first](Turn& turn) {
                                turn.record(Saved{name, nullptr});
                                announce(turn, fmt::format("forgets the save point \"{}\"", name));
                              })});
  }
  return prompt;
}

Page restart_page(const Situation& situation, const Seat& /*seat*/, const std::string& /*about*/) {
  Prompt prompt{.title = "Begin anew",
                .text = "All that the party has done since its last save point is lost."};
  prompt.choices.push_back({.id = "confirm",
                            .label = fmt::format("Restart {}", situation.adventure().title),
                            .detail = "Save points are kept",
                            .effect = [](Turn& turn, const Answer&) {
                              announce(turn, "restarts the adventure");
                              begin_anew(turn);
                              return open_menu(turn, "");
                            }});
  for (const auto& other : situation.shelf()) {
    if (other->id == situation.adventure().id) continue;
    prompt.choices.push_back({.id = "adventure:" + other->id,
                              .label = other->title,
                              .detail = "Save points are lost too",
                              .heading = "Another adventure",
                              .effect = [other](Turn& turn, const Answer&) {
                                announce(turn,
                                         fmt::format("changes the adventure to {}", other->title));
                                turn.hand_over_to(other);
                                return open_menu(turn, "");
                              }});
  }
  return prompt;
}

}  // namespace gasthaus::adventure
