#include "desktop/dice/fairness_dialog.hpp"

#include <fmt/format.h>

#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {
namespace {

void draw_copyable(Ui& ui, const std::string& title, const std::string& text) {
  caption(ui, title);
  Box row = next_row(30);
  const std::string name = "copy " + title;
  if (right_button(ui, row, {.icon = icon::copy, .tip = "Copy", .name = name}))
    ImGui::SetClipboardText(text.c_str());
  fill(row, colour::night, 6);
  draw_text(ui, row.inset(10, 0), text, {ui.fonts.small, colour::parchment});
}

}  // namespace

void draw_fairness(Ui& ui, Visit& visit, bool& is_open) {
  const Dialog dialog(ui, "Fair dice", 620, is_open);
  if (!dialog) return;
  const v1::FairnessView& fairness = visit.snapshot().fairness();
  paragraph(ui,
            "The room has bound itself to a secret, and each player's client has stirred in chance "
            "of its "
            "own. Once the host reveals the secret, anybody can recompute every roll.");
  std::vector<std::string> names;
  for (const std::uint32_t seat : fairness.contributors())
    names.push_back(name_of(visit.snapshot(), seat));
  if (!names.empty())
    paragraph(ui, fmt::format("Stirred by {}.", fmt::join(names, ", ")), {nullptr, colour::good});
  draw_copyable(ui, "Commitment", fairness.commitment());
  draw_copyable(ui, "Latest hash", fairness.head().hash());
  paragraph(ui,
            "To check the rolls, open the room's link in a browser and go to Dice. Or save the log "
            "there, "
            "and run: gasthaus verify FILE --head HASH",
            {ui.fonts.small, colour::muted});
  if (!visit.is_host()) return;
  Box row = next_row(38);
  for (const bool hidden : {false, true}) {
    if (right_button(ui, row,
                     {.label = hidden ? "Reveal hidden rolls" : "Reveal the secret",
                      .tip = hidden ? "Everybody can then read every hidden roll so far"
                                    : "A new secret takes its place",
                      .look = hidden ? Look::plain : Look::primary})) {
      v1::ClientFrame frame;
      frame.mutable_reveal()->set_hidden(hidden);
      visit.send(std::move(frame));
    }
  }
}

}  // namespace gasthaus::desktop
