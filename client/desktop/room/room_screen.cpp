#include "desktop/room/room_screen.hpp"

#include <fmt/core.h>

#include <utility>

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

v1::Game game_played_in(const v1::Event& event) {
  if (event.has_adventure()) return v1::GAME_ADVENTURE;
  if (event.has_table()) return v1::GAME_TABLE;
  const bool in_the_tray = event.has_rolled() && event.rolled().subject().empty();
  return in_the_tray ? v1::GAME_TRAY : v1::GAME_UNSPECIFIED;
}

}  // namespace

void RoomScreen::take(Ui& ui, const connection::News& news) {
  for (const v1::Ack& ack : news.acks) {
    if (ack.has_error() && !adventure_.explains(ack)) toasts_.show(ack.error().message(), ui.now);
  }
  for (const v1::Error& error : news.errors) {
    // The top bar tells of a restart, and stops when it is over.
    if (error.code() != "restarting") toasts_.show(error.message(), ui.now);
  }
  const bool knew_of_breach = proof_.found_breach();
  proof_.take(news);
  if (proof_.found_breach() && !knew_of_breach) {
    toasts_.show("The dice do not check out. See Fair dice.", ui.now);
  }
  if (!visit_.plays() && follows_) follow_the_action(ui, news);
  adventure_.take(ui, news);
  table_.take(ui, news);
  tray_.take(ui, news);
  sidebar_.take(news, adventure_.withheld());
}

// A game keeps the watcher for as long as things go on happening in it.
void RoomScreen::follow_the_action(const Ui& ui, const connection::News& news) {
  constexpr double seconds_of_patience = 8;
  for (const v1::Event& event : news.live_events) {
    const v1::Game game = game_played_in(event);
    if (game == v1::GAME_UNSPECIFIED) continue;
    if (game != game_ && ui.now < last_action_at_ + seconds_of_patience) continue;
    turn_to(game);
    last_action_at_ = ui.now;
  }
}

void RoomScreen::tell_others(bool window_is_hidden) {
  v1::Doing doing;
  if (!window_is_hidden) doing.set_game(game_);
  doing.set_typing(!window_is_hidden && sidebar_.is_typing());
  visit_.tell(doing);
}

void RoomScreen::draw(Ui& ui) {
  Box area = ui.screen().inset(10, 0);
  draw_top_bar(ui, area.cut_top(54).inset(0, 10));
  area.cut_bottom(10);
  Box side = area.cut_right(std::floor(std::clamp(area.w * 0.26F, 230.0F, 400.0F)), 10);
  if (game_ == v1::GAME_ADVENTURE) {
    adventure_.draw(ui, area);
  } else if (game_ == v1::GAME_TRAY) {
    tray_.draw(ui, area);
  } else if (table_.draw(ui, area) == TableTab::Wish::quit) {
    turn_to(v1::GAME_ADVENTURE);
  }
  draw_room_prompt(ui, area);
  draw_panel(side);
  people_.draw_chips(ui, side);
  sidebar_.draw(ui, side);
  ui.pace.wake_at(adventure_.next_blow_at());
  if (proof_.is_saving() || (proof_.is_checking() && visit_.is_connected()))
    ui.pace.wake_at(ui.now + 0.1);
  draw_key_list(ui, game_, shows_keys_);
  links_.draw(ui);
  people_.draw_dialog(ui);
  area.cut_top(44);
  toasts_.draw(ui, area);
  report(ui);
}

// At the left, since each game has its own card at the right.
void RoomScreen::draw_room_prompt(Ui& ui, Box area) {
  area.cut_top(control_height + gap);
  // A digit that comes while a fight's round is shown was meant for the fight.
  const bool in_fight = game_ == v1::GAME_ADVENTURE && visit_.snapshot().adventure().has_fight();
  const Stroke kept = in_fight ? std::exchange(ui.stroke, {}) : Stroke{};
  ImGui::PushID("room");
  room_prompt_.draw(ui, area.cut_left(320));
  ImGui::PopID();
  if (in_fight) ui.stroke = kept;
}

void RoomScreen::draw_top_bar(Ui& ui, Box bar) {
  draw_room_buttons(ui, bar);
  draw_connection(ui, bar);
  const float room_for_tabs = visit_.plays() ? 350 : 390;
  const float name_width = std::min(measure(ui.fonts.heading, name()).x, bar.w - room_for_tabs);
  bar.cut_left(4);
  if (name_width > 30) {
    draw_text(ui, bar.cut_left(name_width, 18), name(), {ui.fonts.heading, colour::brass});
  }
  draw_tabs(ui, bar);
}

void RoomScreen::draw_room_buttons(Ui& ui, Box& bar) {
  const auto pressed = [&](const char* name, const char* sign, const char* tip, SDL_Keycode key) {
    const std::string words = fmt::format("{} ({})", tip, SDL_GetKeyName(key));
    return button(ui, bar.cut_right(control_height),
                  {.icon = sign, .tip = words, .name = name, .look = Look::quiet, .key = key});
  };
  if (pressed("Leave", icon::leave, "Go to another room. You can come back", SDLK_F10))
    is_left_ = true;
  if (pressed("Keys", icon::question, "Keys and mouse", SDLK_F4)) shows_keys_ = !shows_keys_;
  bool& muted = ui.speaker.muted;
  if (pressed("Sound", muted ? icon::mute : icon::sound, muted ? "Sound is off" : "Sound is on",
              SDLK_F8)) {
    muted = !muted;
  }
  ui.transcript.flag("muted", muted);
  const bool locked = visit_.snapshot().house_rules().locked();
  if (pressed("People", locked ? icon::lock : icon::people,
              locked ? "People. The room is locked" : "People", SDLK_F6)) {
    people_.open();
  }
  bar.cut_right(6);
  const Button invitation{
      .label = "Invite", .icon = icon::link, .tip = "Links and QR codes (F5)", .key = SDLK_F5};
  if (right_button(ui, bar, invitation)) invite();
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
    if (button(ui, box, what)) {
      turn_to(tab.game);
      follows_ = false;
    }
    if (shown) ui.transcript.fact("tab", tab.title);
    if (shown || !waits_for_us(tab.game)) continue;
    canvas().AddCircleFilled({box.max().x - 6, box.y + 7}, 5, colour::bad);
    ui.transcript.item("waiting", tab.title);
  }
  const Button follow{.icon = icon::follow,
                      .tip = "Follow the action from game to game (F9)",
                      .name = "Follow",
                      .look = Look::quiet,
                      .on = follows_,
                      .key = SDLK_F9};
  if (!visit_.plays() && left_button(ui, bar, follow)) follows_ = !follows_;
}

void RoomScreen::draw_connection(Ui& ui, Box& bar) {
  const bool connected = visit_.is_connected();
  if (connected && bar.w < 720) return;
  const char* lost = bar.w < 720 ? "Connection lost" : "Connection lost. Trying again…";
  const std::string_view words = connected ? "Connected" : lost;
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

bool RoomScreen::waits_for_us() const {
  return room_prompt_.asks_us() ||
         std::ranges::any_of(game_tabs, [&](const GameTab& tab) { return waits_for_us(tab.game); });
}

bool RoomScreen::waits_for_us(v1::Game game) const {
  if (!visit_.plays()) return false;
  const auto& workshop = visit_.view().workshop;
  if (game == v1::GAME_ADVENTURE && workshop && !workshop->errors().empty()) return true;
  if (game == v1::GAME_TABLE && visit_.snapshot().table().state().turn().seat() == visit_.seat()) {
    return true;
  }
  if (game == v1::GAME_TRAY && request_to(visit_.snapshot().tray(), visit_.seat()) != nullptr)
    return true;
  return std::ranges::any_of(visit_.snapshot().prompts(), [&](const v1::Prompt& prompt) {
    return prompt.game() == game && !prompt.menu() && is_for(prompt, visit_.seat());
  });
}

void RoomScreen::report(Ui& ui) const {
  Transcript& transcript = ui.transcript;
  if (!transcript.listening()) return;
  const v1::AdventureView& adventure = visit_.snapshot().adventure();
  transcript.fact("status", visit_.is_connected() ? "connected" : "reconnecting");
  transcript.fact("room", visit_.snapshot().name());
  transcript.fact("seat", visit_.seat());
  transcript.fact("role", v1::Role_Name(visit_.view().role));
  transcript.fact("seq", visit_.view().seq);
  transcript.flag("busy",
                  visit_.unanswered() > 0 || visit_.is_renewing() || adventure_.is_walking());
  transcript.fact("place", adventure.party().place());
  transcript.fact("minutes", adventure.minutes());
  for (const v1::Hero& hero : adventure.heroes()) transcript.item("heroes", hero);
}

}  // namespace gasthaus::desktop
