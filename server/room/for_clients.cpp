#include "room/for_clients.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "base/game_day.hpp"

namespace gasthaus::room {
namespace {

std::string day_and_time(std::uint64_t minutes) {
  const auto now = static_cast<game_day::Minutes>(minutes);
  return fmt::format("Day {}, {:02}:{:02}", game_day::day_of(now), now / 60 % 24, now % 60);
}

// Dusk is the day's last hour. Dawn gets no brighter than twilight while the night lasts.
float darkness_at(game_day::Minutes now) {
  using game_day::one_hour;
  const game_day::Minutes time = now % game_day::one_day;
  const float darkness =
      time < game_day::morning
          ? static_cast<float>(game_day::morning + one_hour - time) / (2 * one_hour)
          : static_cast<float>(time + one_hour - game_day::evening) / one_hour;
  return std::clamp(darkness, 0.0F, 1.0F);
}

void set_clock(v1::Clock& clock, std::uint64_t minutes) {
  clock.set_text(day_and_time(minutes));
  clock.set_night(game_day::is_night(static_cast<game_day::Minutes>(minutes)));
  clock.set_darkness(darkness_at(static_cast<game_day::Minutes>(minutes)));
}

void complete_hero(v1::Hero& hero) {
  if (hero.exhaustion() >= hero.exhaustion_limit()) hero.set_state(v1::HERO_STATE_KNOCKED_OUT);
  if (hero.injury() >= hero.injury_limit()) hero.set_state(v1::HERO_STATE_DEAD);
}

void complete_entry(v1::JournalEntry& entry) { entry.set_time(day_and_time(entry.minutes())); }

void complete_adventure(v1::AdventureView& view) {
  if (!view.has_party()) return;  // The server lacks the adventure.
  set_clock(*view.mutable_clock(), view.minutes());
  for (v1::Hero& hero : *view.mutable_heroes()) complete_hero(hero);
  for (v1::JournalEntry& entry : *view.mutable_journal()) complete_entry(entry);
}

void complete_adventure(v1::AdventureEvent& event) {
  if (event.has_reset()) complete_adventure(*event.mutable_reset());
  if (event.has_time_passed()) set_clock(*event.mutable_clock(), event.time_passed());
  if (event.has_hero_changed()) complete_hero(*event.mutable_hero_changed());
  if (event.has_noted()) complete_entry(*event.mutable_noted());
}

// Histories of format 4 have no `menu` and no `exit_choice`. There, these ids stood for them.
void upgrade_prompt(v1::Prompt& prompt) {
  const bool at_table = prompt.game() == v1::GAME_TABLE;
  if (!prompt.exit_choice().empty() || (!at_table && prompt.game() != v1::GAME_ADVENTURE)) return;
  if (prompt.id().contains("/menu/")) prompt.set_menu(true);
  const char* exit = at_table && prompt.menu() ? "close" : "leave";
  if (std::ranges::count(prompt.choices(), exit, &v1::Choice::id) > 0) prompt.set_exit_choice(exit);
}

// The other games roll for a hero or a monster, and know no checks.
bool is_rolled_in_the_tray(const v1::Rolled& roll) {
  return roll.subject().empty() || roll.has_check() || roll.by_proxy() || !roll.against().empty();
}

v1::Game game_to_follow(const v1::Event& event) {
  if (event.has_adventure()) return v1::GAME_ADVENTURE;
  if (event.has_table()) return v1::GAME_TABLE;
  if (event.has_rolled() && is_rolled_in_the_tray(event.rolled())) return v1::GAME_TRAY;
  return event.prompt_shown().menu() ? v1::GAME_UNSPECIFIED : event.prompt_shown().game();
}

v1::LogText said_in(v1::LogStyle style, const std::string& words) {
  v1::LogText text;
  text.set_style(style);
  text.add_spans()->set_text(words);
  return text;
}

v1::LogText said_of(std::uint32_t seat, const char* words_after_the_name) {
  v1::LogText text;
  text.add_spans()->set_seat(seat);
  text.add_spans()->set_text(words_after_the_name);
  return text;
}

// Empty for chat and rolls. A client draws a roll from the fields that its verifier checks.
v1::LogText log_text_of(const v1::Event& event) {
  v1::LogText text;
  if (event.has_seat_changed()) {
    text = said_of(event.seat_changed().id(), " takes a seat.");
  } else if (event.adventure().has_told()) {
    const v1::Told& told = event.adventure().told();
    text = said_in(told.aside() ? v1::LOG_STYLE_UNSPECIFIED : v1::LOG_STYLE_STORY, told.text());
    text.set_speaker(told.speaker());
  } else if (event.table().has_remarked()) {
    const v1::TableRemark& remark = event.table().remarked();
    text = said_in(remark.foul() ? v1::LOG_STYLE_FOUL : v1::LOG_STYLE_REMARK, remark.text());
    text.set_due_ms(remark.due_ms());
  } else if (event.tray().has_remarked()) {
    text = said_in(v1::LOG_STYLE_UNSPECIFIED, event.tray().remarked());
  } else if (event.fairness().has_revealed()) {
    text = said_of(
        event.seat(),
        event.fairness().revealed().hidden()
            ? " reveals the hidden secret: the hidden rolls that this shows can now be verified."
            : " reveals the secret: the open rolls so far can now be verified.");
  }
  return text;
}

void add_game_and_text(const v1::Event& event, v1::Event& to) {
  if (event.game() == v1::GAME_UNSPECIFIED) to.set_game(game_to_follow(event));
  if (!event.logged()) return;
  v1::LogText text = log_text_of(event);
  if (!text.spans().empty()) *to.mutable_log_text() = std::move(text);
}

v1::Awaited awaited_from(std::string id, v1::Game game, std::uint32_t seat) {
  v1::Awaited awaited;
  awaited.set_id(std::move(id));
  if (seat == 0) return awaited;
  awaited.set_game(game);
  awaited.add_seats(seat);
  return awaited;
}

v1::Awaited awaited_answer(const v1::Prompt& prompt) {
  v1::Awaited awaited;
  awaited.set_id("prompt/" + prompt.id());
  if (prompt.menu()) return awaited;
  awaited.set_game(prompt.game());
  *awaited.mutable_seats() = prompt.seats();
  return awaited;
}

v1::Awaited awaited_shot(const v1::TableState& table) {
  return awaited_from("shot", v1::GAME_TABLE, table.turn().seat());
}

v1::Awaited awaited_check(std::uint32_t request, std::uint32_t seat) {
  return awaited_from(fmt::format("check/{}", request), v1::GAME_TRAY, seat);
}

v1::Awaited awaited_check(const v1::CheckRequest& request) {
  return awaited_check(request.id(), request.waiting() ? 0 : request.seat());
}

void add_awaited(v1::Event& event) {
  const auto set = [&](v1::Awaited awaited) { *event.mutable_awaited() = std::move(awaited); };
  if (event.has_prompt_shown()) set(awaited_answer(event.prompt_shown()));
  if (event.has_prompt_closed()) event.mutable_awaited()->set_id("prompt/" + event.prompt_closed());
  if (event.table().has_changed()) set(awaited_shot(event.table().changed().state()));
  if (event.table().has_state_changed()) set(awaited_shot(event.table().state_changed()));
  if (event.tray().has_request_changed()) set(awaited_check(event.tray().request_changed()));
  if (event.tray().has_request_closed()) set(awaited_check(event.tray().request_closed(), 0));
}

void add_awaited(v1::Snapshot& snapshot) {
  auto& list = *snapshot.mutable_awaited();
  const auto add = [&](v1::Awaited awaited) {
    if (!awaited.seats().empty()) *list.Add() = std::move(awaited);
  };
  for (const v1::Prompt& prompt : snapshot.prompts()) add(awaited_answer(prompt));
  for (const v1::CheckRequest& request : snapshot.tray().requests()) add(awaited_check(request));
  add(awaited_shot(snapshot.table().state()));
  std::sort(list.pointer_begin(), list.pointer_end(),
            [](const v1::Awaited* a, const v1::Awaited* b) { return a->id() < b->id(); });
}

}  // namespace

void complete_for_clients(v1::Event& event) {
  if (event.has_prompt_shown()) upgrade_prompt(*event.mutable_prompt_shown());
  if (event.has_adventure()) complete_adventure(*event.mutable_adventure());
  add_game_and_text(event, event);
  add_awaited(event);
}

void complete_for_clients(v1::Snapshot& snapshot) {
  for (v1::Prompt& prompt : *snapshot.mutable_prompts()) upgrade_prompt(prompt);
  for (v1::Event& line : *snapshot.mutable_log()) complete_for_clients(line);
  if (snapshot.has_adventure()) complete_adventure(*snapshot.mutable_adventure());
  add_awaited(snapshot);
}

void complete_for_clients(v1::Error& error) {
  const std::string& code = error.code();
  if (code == "blocked" || code == "stale_step") error.set_kind(v1::ERROR_KIND_SELF_EVIDENT);
  if (!error.fatal()) return;
  if (code == "name_needed" || code == "invalid_text") error.set_kind(v1::ERROR_KIND_NAME);
  if (code == "locked" || code == "room_full") error.set_kind(v1::ERROR_KIND_NO_NEW_SEAT);
}

v1::Event added_for_clients(const v1::Event& logged) {
  v1::Event added;
  add_game_and_text(logged, added);
  return added;
}

}  // namespace gasthaus::room
