#include "desktop/room/room_screen.hpp"

#include <fmt/core.h>

#include "desktop/room/key_list.hpp"
#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {
namespace {

struct GameTab {
  v1::Game game;
  const char* title;
  const char* icon;
  SDL_Keycode key;
};

constexpr GameTab game_tabs[] = {{v1::GAME_ADVENTURE, "Adventure", icon::compass, SDLK_F1},
                                 {v1::GAME_TABLE, "Billiards", icon::target, SDLK_F2},
                                 {v1::GAME_TRAY, "Dice", icon::die, SDLK_F3}};

}  // namespace

void RoomScreen::take(Ui& ui, const connection::News& news) {
  for (const v1::Ack& ack : news.acks) {
    if (ack.has_error() && !adventure_.explains(ack)) toasts_.show(ack.error().message(), ui.now);
  }
  for (const v1::Error& error : news.errors) toasts_.show(error.message(), ui.now);
  adventure_.take(ui, news);
  table_.take(ui, news);
  tray_.take(ui, news);
  sidebar_.take(news, adventure_.withheld());
}

void RoomScreen::draw(Ui& ui) {
  Box area = ui.screen().inset(10, 0);
  draw_top_bar(ui, area.cut_top(54).inset(0, 10));
  area.cut_bottom(10);
  const Box side = area.cut_right(std::floor(std::clamp(area.w * 0.26F, 230.0F, 400.0F)), 10);
  if (game_ == v1::GAME_ADVENTURE) {
    adventure_.draw(ui, area);
  } else if (game_ == v1::GAME_TRAY) {
    tray_.draw(ui, area);
  } else if (table_.draw(ui, area) == TableTab::Wish::quit) {
    turn_to(v1::GAME_ADVENTURE);
  }
  sidebar_.draw(ui, side);
  ui.pace.wake_at(adventure_.next_blow_at());
  draw_key_list(ui, game_, shows_keys_);
  area.cut_top(44);
  toasts_.draw(ui, area);
  report(ui);
}

void RoomScreen::draw_top_bar(Ui& ui, Box bar) {
  const Button keys{.icon = icon::question,
                    .tip = "Keys and mouse (F4)",
                    .name = "Keys",
                    .look = Look::quiet,
                    .key = SDLK_F4};
  if (right_button(ui, bar, keys)) shows_keys_ = !shows_keys_;
  const bool muted = ui.speaker.muted;
  if (right_button(ui, bar,
                   {.icon = muted ? icon::mute : icon::sound,
                    .tip = muted ? "Sound is off" : "Sound is on",
                    .name = "Sound",
                    .look = Look::quiet})) {
    ui.speaker.muted = !muted;
  }
  draw_connection(ui, bar);
  const std::string& name = visit_.snapshot().name();
  constexpr float room_for_tabs = 380;
  const float name_width = std::min(measure(ui.fonts.heading, name).x, bar.w - room_for_tabs);
  bar.cut_left(4);
  draw_text(ui, bar.cut_left(name_width, 22), name, {ui.fonts.heading, colour::brass});
  draw_tabs(ui, bar);
}

void RoomScreen::draw_tabs(Ui& ui, Box& bar) {
  for (const GameTab& tab : game_tabs) {
    const bool shown = tab.game == game_;
    const Button what{.label = tab.title,
                      .icon = tab.icon,
                      .tip = SDL_GetKeyName(tab.key),
                      .look = Look::quiet,
                      .on = shown,
                      .key = tab.key};
    const Box box = bar.cut_left(width_of(ui, what), 4);
    if (button(ui, box, what)) turn_to(tab.game);
    if (shown) ui.transcript.fact("tab", tab.title);
    if (shown || !waits_for_us(tab.game)) continue;
    canvas().AddCircleFilled({box.max().x - 6, box.y + 7}, 5, colour::bad);
    ui.transcript.item("waiting", tab.title);
  }
}

void RoomScreen::draw_connection(Ui& ui, Box& bar) {
  const bool connected = visit_.is_connected();
  const std::string_view words = connected ? "Connected" : "Connection lost. Trying again…";
  const Box box = bar.cut_right(measure(ui.fonts.small, words).x + 40, 6);
  if (!connected) {
    fill(box, rgb(0x4a211a), box.h / 2);
    tooltip_over(ui, box, visit_.view().trouble);
  }
  Box inside = box.inset(12, 0);
  canvas().AddCircleFilled(inside.cut_left(8, 7).centre(), 4,
                           connected ? colour::good : colour::bad);
  draw_text(ui, inside, words, {ui.fonts.small, connected ? colour::muted : colour::text});
}

void RoomScreen::turn_to(v1::Game game) {
  if (game != v1::GAME_ADVENTURE) adventure_.leave();
  if (game != v1::GAME_TABLE) table_.leave();
  game_ = game;
}

bool RoomScreen::waits_for_us(v1::Game game) const {
  if (!visit_.plays()) return false;
  if (game == v1::GAME_TABLE && visit_.snapshot().table().state().turn().seat() == visit_.seat()) {
    return true;
  }
  if (game == v1::GAME_TRAY && request_to(visit_.snapshot().tray(), visit_.seat()) != nullptr)
    return true;
  return std::ranges::any_of(visit_.snapshot().prompts(), [&](const v1::Prompt& prompt) {
    return prompt.game() == game && is_for(prompt, visit_.seat());
  });
}

void RoomScreen::report(Ui& ui) const {
  Transcript& transcript = ui.transcript;
  if (!transcript.listening()) return;
  const v1::AdventureView& adventure = visit_.snapshot().adventure();
  transcript.fact("status", visit_.is_connected() ? "connected" : "reconnecting");
  transcript.fact("room", visit_.snapshot().name());
  transcript.fact("seat", visit_.seat());
  transcript.fact("seq", visit_.view().seq);
  transcript.flag("busy", visit_.unanswered() > 0 || adventure_.is_walking());
  transcript.fact("place", adventure.party().place());
  transcript.fact("minutes", adventure.minutes());
  for (const v1::Hero& hero : adventure.heroes()) transcript.item("heroes", hero);
}

}  // namespace gasthaus::desktop
