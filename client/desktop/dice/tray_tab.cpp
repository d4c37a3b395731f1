#include "desktop/dice/tray_tab.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "desktop/dice/die_picture.hpp"
#include "desktop/dice/formula_edits.hpp"
#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {

void TrayTab::take(Ui& ui, const connection::News& news) {
  if (std::ranges::any_of(news.live_events, &v1::Event::has_rolled)) tray_.thrown(ui.now);
}

void TrayTab::draw(Ui& ui, Box area) {
  ui.arrows_navigate = true;
  if (visit_.plays()) {
    const Box controls = area.cut_bottom(controls_height_, 10);
    draw_panel(controls);
    const Pane pane("formula", controls, {12, 12});
    draw_formula(ui);
    controls_height_ = pane.content_height() - gap + 1;
  }
  tray_.draw(ui, area, visit_.snapshot());
}

void TrayTab::draw_formula(Ui& ui) {
  Flow dice(40);
  for (const std::uint32_t sides : {4, 6, 8, 10, 12, 20, 100}) {
    const Box box = dice.next(44);
    const std::string name = fmt::format("d{}", sides);
    if (button(ui, box, {.tip = "Add a " + name, .name = name, .look = Look::quiet})) {
      formula_ = with_another_die(formula_, sides);
    }
    draw_loose_die(ui, box.middle(32, 32), sides, sides == 100 ? "%" : std::to_string(sides));
  }

  Box line = next_row(38);
  const bool given = !trim(formula_).empty();
  bool wanted =
      button(ui, line.cut_right(84, 6), {.label = "Roll", .look = Look::primary, .enabled = given});
  if (right_button(ui, line,
                   {.icon = icon::close, .tip = "Clear", .name = "Clear", .enabled = given})) {
    formula_.clear();
  }
  wanted |=
      text_field(ui, line, {"formula", "A formula, such as 4d6kh3+2", ui.take(SDLK_f)}, formula_);
  if (wanted && given) roll(formula_);

  Box again = next_row(26);
  draw_text(ui, again.cut_left(70), "Roll again", {ui.fonts.small, colour::muted});
  for (const std::string& formula : earlier_formulas(visit_.snapshot(), visit_.seat())) {
    const std::string name = "again " + formula;
    const Button what{.label = formula, .name = name};
    const float width = std::min(width_of(ui, what), 200.0F);
    if (width <= again.w && button(ui, again.cut_left(width, 6), what)) roll(formula);
  }
}

void TrayTab::roll(const std::string& formula) {
  v1::ClientFrame frame;
  frame.mutable_roll()->set_formula(formula);
  visit_.send(std::move(frame));
}

}  // namespace gasthaus::desktop
