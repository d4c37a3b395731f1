#include <fmt/core.h>

#include <algorithm>

#include "adventure/menus/menu.hpp"
#include "adventure/story/beginning.hpp"
#include "adventure/story/saving.hpp"

namespace gasthaus::adventure {
namespace {

// Says what becomes of the present game and what is lost with it, then asks for the deed.
std::string leaving_question(const Situation& situation, std::string_view deed,
                             std::string_view spared = {}) {
  std::string notes = "The game that is on ends for everybody, and is kept as a save point.";
  if (const auto oldest = next_to_go(situation, spared)) {
    notes += fmt::format(" The automatic save point \"{}\" is lost to make room.", *oldest);
  }
  if (const Wager& wager = situation.state().wager; !wager.hero.empty()) {
    notes += fmt::format(" {} loses the stake at the billiard table.", wager.hero);
  }
  return fmt::format("{} {}?", notes, deed);
}

std::shared_ptr<const Adventure> from_shelf(const Situation& situation, const std::string& id) {
  const auto found = std::ranges::find(situation.adventures(), id, &Adventure::id);
  return found == situation.adventures().end() ? nullptr : *found;
}

Outcome<> save(Action& action, const Answer& answer) {
  const auto name = save_as(action, answer.text);
  if (!name) return std::unexpected(name.error());
  announce(action, fmt::format("makes the save point \"{}\"", *name));
  return {};
}

Choice return_choice(const Situation& situation, const std::string& name, const SavePoint& point) {
  const bool same = is_of_this_adventure(situation, point);
  const auto other = same ? nullptr : from_shelf(situation, point.adventure);
  const Minutes time = point.world->minutes;
  Choice choice{.id = "return:" + name,
                .label = name,
                .detail = fmt::format("Day {}, {}", day_of(time), time_of_day(time)),
                .heading = "Return to",
                .confirm = leaving_question(situation, fmt::format("Return to \"{}\"", name), name),
                .effect = [name, world = point.world, other](Action& action, const Answer&) {
                  announce(action, fmt::format("returns to the save point \"{}\"", name));
                  keep_present(action, "Before the return", name);
                  if (other) {
                    change_adventure(action, {other, world});
                  } else {
                    return_to(action, *world);
                  }
                  return open_menu(action, "");
                }};
  if (other) choice.detail = fmt::format("{} · {}", other->title, choice.detail);
  if (!same && !other) {
    choice.unavailable = fmt::format("This server lacks its adventure, '{}'.", point.adventure);
  }
  return choice;
}

Choice forget_choice(const std::string& name) {
  return {.id = "forget:" + name,
          .label = name,
          .heading = "Forget",
          .confirm = fmt::format("Forget the save point \"{}\", and lose it for good?", name),
          .effect = simply([name](Action& action) {
            action.record(Saved{name});
            announce(action, fmt::format("forgets the save point \"{}\"", name));
          })};
}

}  // namespace

Page save_points_page(const Situation& situation, const Seat& /*seat*/,
                      const std::string& /*about*/) {
  Prompt prompt{
      .title = "Save points",
      .text = "Every move is kept anyway. A save point is for going back.",
      .choices = {{.id = "save", .label = "Make one, named", .wants_text = true, .effect = save}}};
  for (const auto& [name, point] : situation.state().save_points) {
    prompt.choices.push_back(return_choice(situation, name, point));
  }
  for (const auto& saved : situation.state().save_points) {
    prompt.choices.push_back(forget_choice(saved.first));
  }
  return prompt;
}

void offer_other_adventures(Prompt& prompt, const Situation& situation) {
  for (const auto& other : situation.adventures()) {
    if (other->id == situation.adventure().id) continue;
    prompt.choices.push_back(
        {.id = "adventure:" + other->id,
         .label = other->title,
         .heading = "Another adventure",
         .confirm = leaving_question(situation, fmt::format("Begin {}", other->title)),
         .effect = [other](Action& action, const Answer&) {
           announce(action, fmt::format("changes the adventure to {}", other->title));
           keep_present(action, "Before the change of adventure");
           change_adventure(action, {other});
           return open_menu(action, "");
         }});
  }
}

Prompt waiting_prompt(const Situation& situation) {
  Prompt prompt{
      .id = "adventure/waiting",
      .title = "The adventure has to wait",
      .text = fmt::format("{} The game is kept, and goes on when the adventure is back. A host can "
                          "choose another. Dice and billiards work as usual.",
                          situation.adventure().absence)};
  offer_other_adventures(prompt, situation);
  return prompt;
}

Page restart_page(const Situation& situation, const Seat& /*seat*/, const std::string& /*about*/) {
  const std::string restart = fmt::format("Restart {}", situation.adventure().title);
  Prompt prompt{.title = "Begin anew",
                .text = "The game that is on is kept as a save point.",
                .choices = {{.id = "confirm",
                             .label = restart,
                             .confirm = leaving_question(situation, restart),
                             .effect = [](Action& action, const Answer&) {
                               announce(action, "restarts the adventure");
                               keep_present(action, "Before the restart");
                               begin_anew(action);
                               return open_menu(action, "");
                             }}}};
  offer_other_adventures(prompt, situation);
  return prompt;
}

}  // namespace gasthaus::adventure
