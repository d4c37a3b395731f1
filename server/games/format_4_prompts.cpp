#include "games/format_4_prompts.hpp"

#include <algorithm>

namespace gasthaus::games {
namespace {

// In those histories, these ids stood for them.
void upgrade_prompt(v1::Prompt& prompt) {
  const bool at_table = prompt.game() == v1::GAME_TABLE;
  if (!prompt.exit_choice().empty() || (!at_table && prompt.game() != v1::GAME_ADVENTURE)) return;
  if (prompt.id().contains("/menu/")) prompt.set_menu(true);
  const char* exit = at_table && prompt.menu() ? "close" : "leave";
  if (std::ranges::count(prompt.choices(), exit, &v1::Choice::id) > 0) prompt.set_exit_choice(exit);
}

void upgrade_event(v1::Event& event) {
  if (event.has_prompt_shown()) upgrade_prompt(*event.mutable_prompt_shown());
}

void upgrade_snapshot(v1::Snapshot& snapshot) {
  for (v1::Prompt& prompt : *snapshot.mutable_prompts()) upgrade_prompt(prompt);
}

}  // namespace

room::Presenter format_4_prompts() {
  return {.complete_event = upgrade_event, .complete_snapshot = upgrade_snapshot};
}

}  // namespace gasthaus::games
