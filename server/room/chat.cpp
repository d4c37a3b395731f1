#include "room/chat.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/names.hpp"
#include "base/text.hpp"
#include "room/chat_line.hpp"
#include "room/limits.hpp"
#include "room/tray/commands.hpp"
#include "room/whisper.hpp"

namespace gasthaus::room {
namespace {

Outcome<> say(const v1::Chat& words, const v1::HouseRules& rules, Turn& turn) {
  if (auto seated = check_listeners(words.to(), turn.context().seats); !seated) return seated;
  v1::Event event;
  event.mutable_chatted()->set_text(words.text());
  event.set_logged(true);
  if (!words.to().empty()) {
    const std::set<SeatId> listeners(words.to().begin(), words.to().end());
    event.mutable_chatted()->mutable_to()->Assign(listeners.begin(), listeners.end());
    *event.mutable_audience() = whisper_audience(words.to(), turn.context().actor.id);
  } else if (rules.chat_closed()) {
    event.mutable_audience()->set_players(true);
  }
  turn.record(std::move(event));
  return {};
}

}  // namespace

Outcome<> chat(const v1::Chat& wish, const v1::HouseRules& rules, const FairDice& dice,
               TrayTurn& turn) {
  auto text = typed_text(wish.text(), "A message", max_chat_characters);
  if (!text) return std::unexpected(text.error());
  v1::Chat line = wish;
  line.set_text(std::move(*text));
  const auto meant = read_chat_line(std::move(line), turn.turn.context().seats);
  if (!meant) return std::unexpected(meant.error());
  if (const auto* words = std::get_if<v1::Chat>(&*meant)) return say(*words, rules, turn.turn);
  return roll(std::get<v1::Roll>(*meant), dice, turn);
}

Outcome<> chat(const v1::WatcherChat& wish, const v1::HouseRules& rules, const FairDice& dice,
               TrayTurn& turn) {
  const Seat& actor = turn.actor();
  const bool is_watcher = actor.id == house_seat;
  if (!is_watcher && !actor.host) {
    return refuse("hosts_only", "That chat is for the watchers and the host.");
  }
  if (is_watcher && rules.watchers_muted()) {
    return refuse("muted", "The host has muted the watchers' chat.");
  }
  auto name = is_watcher ? typed_name(wish.name(), max_name_characters) : actor.name;
  if (!name) return std::unexpected(name.error());
  const auto is_alike = [&](const Seat& seat) { return look_alike(seat.name, *name); };
  if (is_watcher && std::ranges::any_of(turn.turn.context().seats, is_alike)) {
    return refuse("invalid_text", "That looks like the name of a player here. Choose another.");
  }
  const auto text = typed_text(wish.text(), "A message", max_watcher_chat_characters);
  if (!text) return std::unexpected(text.error());
  if (is_command(*text)) {
    if (is_watcher) {
      return refuse("watching",
                    "Watchers have no commands, so nothing was sent. Begin with // for a slash.");
    }
    v1::Chat line;
    line.set_text(*text);
    line.set_hide_rolls(wish.hide_rolls());
    return chat(line, rules, dice, turn);
  }

  v1::Event event;
  event.mutable_watcher_chatted()->set_name(std::move(*name));
  event.mutable_watcher_chatted()->set_text(plain_words(*text));
  event.mutable_audience()->set_hosts(true);
  event.mutable_audience()->set_watchers(true);
  turn.turn.record(std::move(event));
  return {};
}

}  // namespace gasthaus::room
