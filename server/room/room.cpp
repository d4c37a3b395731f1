#include "room/room.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "base/bytes.hpp"
#include "room/chat.hpp"
#include "room/host_commands.hpp"
#include "room/steady_rows.hpp"
#include "room/tray/change_of_rules.hpp"
#include "room/tray/commands.hpp"
#include "room/tray/tray_view.hpp"

namespace gasthaus::room {
namespace {

constexpr std::size_t epoch_bytes = 8;

void record_settings(const std::string& name, const std::string& epoch,
                     const std::string& adventure, Turn& turn) {
  stored::v1::Fact fact;
  fact.mutable_settings()->set_name(name);
  fact.mutable_settings()->set_epoch(epoch);
  fact.mutable_settings()->set_adventure(adventure);
  turn.record_secret(std::move(fact));
}

void record_links(const Tokens& tokens, Turn& turn) {
  stored::v1::Fact fact;
  fact.mutable_link_keys()->set_host(sha256(tokens.host));
  fact.mutable_link_keys()->set_play(sha256(tokens.play));
  fact.mutable_link_keys()->set_watch(sha256(tokens.watch));
  turn.record_secret(std::move(fact));
}

void record_seat(const Seat& seat, const std::string& token, Turn& turn) {
  v1::Event event = seat_event(seat);
  event.set_logged(true);
  turn.record(std::move(event));
  stored::v1::Fact key;
  key.mutable_seat_key()->set_seat(seat.id);
  key.mutable_seat_key()->set_key(sha256(token));
  turn.record_secret(std::move(key));
}

std::string adventure_played_last(const store::StoredRoom& stored) {
  std::string id = stored.tables.room().rooms().adventure();
  for (const stored::v1::Turn& turn : stored.later_turns) {
    for (const stored::v1::Fact& fact : turn.facts()) {
      if (fact.has_settings()) id = fact.settings().adventure();
    }
  }
  return id;
}

}  // namespace

Room::Room(const Catalog& catalog, std::shared_ptr<const adventure::Adventure> adventure,
           const stored::v1::Tables& tables)
    : roster_(tables.room()),
      watcher_chat_(tables.gallery()),
      prompts_(tables.prompts()),
      dice_(tables, roster_),
      tray_(catalog, tables),
      games_(catalog, std::move(adventure), tables, dice_) {}

stored::v1::Turn Room::found(const Founding& founding, const TurnInput& input) {
  Turn turn = begin_turn(house_seat, 0, {}, input);
  record_settings(founding.name, to_hex(input.random(epoch_bytes)),
                  games_.adventure().adventure_id(), turn);
  record_links(founding.tokens, turn);
  v1::Event no_rules;
  no_rules.mutable_house_rules();
  turn.record(std::move(no_rules));
  dice_.commit_to_new_secrets(turn);
  TrayTurn at_tray(tray_, turn);
  adopt(*founding.ruleset, at_tray);
  games_.open(turn);
  update_prompts(Parts().set(), turn);
  return end_turn(turn);
}

std::unique_ptr<Room> Room::load(const Catalog& catalog, const store::StoredRoom& stored) {
  auto room = std::make_unique<Room>(
      catalog, adventure_or_stand_in(catalog, adventure_played_last(stored)), stored.tables);
  for (const v1::Event& line : stored.log) room->log_.apply(line);
  room->dice_.catch_up(stored.log);
  for (const stored::v1::Turn& turn : stored.later_turns) room->replay(turn);
  room->highlighter_.catch_up(room->games_.adventure().view(), room->games_.table().view().state());
  return room;
}

std::optional<stored::v1::Turn> Room::reopen(const TurnInput& input) {
  const auto seats = roster_.seats(input.present);
  Turn turn = begin_turn(house_seat, 0, seats, input);
  if (const auto& row = roster_.room(); row.turn() == row.restored_turn()) {
    record_settings(row.name(), to_hex(input.random(epoch_bytes)), row.adventure(), turn);
    dice_.commit_to_new_secrets(turn);
    TrayTurn(tray_, turn)
        .remark("The room was restored from a copy, and its dice have new secrets.");
  }
  games_.open(turn);
  update_prompts(Parts().set(), turn);
  if (turn.so_far().facts().empty()) return std::nullopt;
  return end_turn(turn);
}

std::optional<stored::v1::Turn> Room::follow_bundled_rules(const TurnInput& input) {
  const SharedRuleset edition = other_edition(tray_);
  if (!edition) return std::nullopt;
  const auto seats = roster_.seats(input.present);
  Turn turn = begin_turn(house_seat, 0, seats, input);
  TrayTurn at_tray(tray_, turn);
  adopt(*edition, at_tray);
  at_tray.remark("This server has a new edition of " + edition->rules.title +
                 ". The host can go back to the old one.");
  update_prompts(parts_changed_by(turn.so_far()), turn);
  return end_turn(turn);
}

Outcome<> Room::has_its_adventure() const {
  const auto found = tray_.catalog().adventures.find(roster_.room().adventure());
  if (!found) return std::unexpected(found.error());
  return {};
}

stored::v1::Turn Room::add_seat(const std::string& name, v1::Role role, const std::string& token,
                                const TurnInput& input) {
  const Seat seat{roster_.next_seat(), name, role == v1::ROLE_HOST, true};
  auto seats = roster_.seats(input.present);
  seats.push_back(seat);
  Turn turn = begin_turn(seat.id, 0, seats, input);
  record_seat(seat, token, turn);
  TrayTurn(tray_, turn).add_character(seat.id, name);
  games_.welcome(turn);
  update_prompts(Parts().set(), turn);
  return end_turn(turn);
}

Played Room::give_seat(SeatId seat, const std::string& key, std::string_view granter,
                       const TurnInput& input) {
  const auto seats = roster_.seats(input.present);
  Turn turn = begin_turn(house_seat, 0, seats, input);
  TrayTurn at_tray(tray_, turn);
  const Outcome<> outcome = seat_requests_.give(seat, key, granter, at_tray);
  if (!outcome) return {outcome, std::nullopt};
  update_prompts({}, turn);
  return {outcome, end_turn(turn)};
}

std::optional<stored::v1::Turn> Room::show_seat_requests(const TurnInput& input) {
  const auto seats = roster_.seats(input.present);
  Turn turn = begin_turn(house_seat, 0, seats, input);
  update_prompts({}, turn);
  if (turn.so_far().facts().empty()) return std::nullopt;
  return end_turn(turn);
}

stored::v1::Turn Room::renew_links(const Tokens& tokens, const TurnInput& input) {
  Turn turn = begin_turn(house_seat, 0, {}, input);
  record_links(tokens, turn);
  TrayTurn(tray_, turn).remark("The room has new links. The old ones no longer work.");
  return end_turn(turn);
}

Played Room::play(SeatId seat, const v1::ClientFrame& command, const TurnInput& input) {
  auto seats = roster_.seats(input.present);
  Turn turn = begin_turn(seat, command.id(), seats, input);
  const Outcome<> outcome = carry_out(command, turn);
  if (outcome) {
    if (command.has_host()) turn.reseat(seats = roster_.seats(input.present));
    if (command.host().has_remove_seat()) games_.farewell(command.host().remove_seat(), turn);
    games_.settle_wager(turn);
    note_change_of_adventure(turn);
    update_prompts(command.has_host() ? Parts().set() : parts_changed_by(turn.so_far()), turn,
                   command.choose());
    return {outcome, end_turn(turn)};
  }
  if (turn.so_far().facts().empty()) return {outcome, std::nullopt};
  const Parts changed = parts_changed_by(turn.so_far());
  if (turn.rolls_made() == 0 || changed[adventure_part] || changed[table_part]) {
    throw std::logic_error("The rules changed the room, then refused: " + outcome.error().message);
  }
  return {outcome, end_turn(turn)};
}

Outcome<> Room::carry_out(const v1::ClientFrame& command, Turn& turn) {
  TrayTurn at_tray(tray_, turn);
  switch (command.kind_case()) {
    case v1::ClientFrame::kChat:
      return chat(command.chat(), roster_.house_rules(), dice_, at_tray);
    case v1::ClientFrame::kWatcherChat:
      return chat(command.watcher_chat(), roster_.house_rules(), dice_, at_tray);
    case v1::ClientFrame::kHost:
      return room::carry_out(command.host(), roster_, at_tray);
    case v1::ClientFrame::kRoll:
      return roll(command.roll(), dice_, at_tray);
    case v1::ClientFrame::kTray:
      return room::carry_out(command.tray(), at_tray);
    case v1::ClientFrame::kContribute:
      return dice_.contribute(command.contribute(), turn);
    case v1::ClientFrame::kReveal:
      return dice_.reveal(command.reveal(), turn);
    case v1::ClientFrame::kChoose:
      return choose(command.choose(), turn);
    case v1::ClientFrame::kAdventure:
      return games_.act(command.adventure(), turn);
    case v1::ClientFrame::kTable:
      return games_.act(command.table(), turn);
    default:
      return refuse("unknown_command", "This server does not know that command.");
  }
}

Outcome<> Room::choose(const v1::Choose& answer, Turn& turn) {
  const auto game = prompts_.check(answer, roster_.viewer(turn.context().actor.id));
  if (!game) return std::unexpected(game.error());
  TrayTurn at_tray(tray_, turn);
  if (*game == v1::GAME_UNSPECIFIED) return seat_requests_.answer(answer, at_tray);
  if (*game != v1::GAME_TRAY) return games_.choose(*game, answer, turn);
  return answer_as_game_master(answer, at_tray);
}

void Room::note_change_of_adventure(Turn& turn) {
  const stored::v1::RoomRow& settings = roster_.room();
  const std::string& played = games_.adventure().adventure_id();
  if (played != settings.adventure()) {
    record_settings(settings.name(), settings.epoch(), played, turn);
  }
}

void Room::update_prompts(Parts changed, Turn& turn, const v1::Choose& answer) {
  const auto seats = turn.context().seats;
  seat_requests_.tidy(turn.context());
  prompts_.update(v1::GAME_UNSPECIFIED, seat_requests_.prompts(seats), turn);
  const auto show = [&](v1::Game game, std::vector<v1::Prompt> wanted) {
    prompts_.update(game, with_steady_rows(std::move(wanted), prompts_.tables(), answer), turn);
  };
  if (changed[adventure_part]) show(v1::GAME_ADVENTURE, games_.adventure().prompts(seats));
  if (changed[table_part]) show(v1::GAME_TABLE, games_.table().prompts(seats));
  if (changed[tray_part]) prompts_.update(v1::GAME_TRAY, tray_prompts(tray_, seats), turn);
}

Games::Errands Room::errands(const TurnInput& input) const {
  const auto seats = roster_.seats(input.present);
  return games_.errands({.now_ms = input.now_ms, .seats = seats});
}

std::string Room::snapshot(const Viewer& viewer) const {
  v1::Snapshot snapshot = views(viewer);
  watcher_chat_.show(snapshot, viewer);
  return encode_with_log(snapshot, viewer);
}

std::string Room::encode_with_log(const v1::Snapshot& snapshot, const Viewer& viewer) const {
  std::string bytes = snapshot.SerializeAsString();
  log_.show(bytes, viewer);
  return bytes;
}

v1::Snapshot Room::views(const Viewer& viewer) const {
  v1::Snapshot snapshot;
  roster_.show(snapshot);
  prompts_.show(snapshot, viewer);
  *snapshot.mutable_adventure() = games_.adventure().view();
  *snapshot.mutable_table() = games_.table().view();
  *snapshot.mutable_fairness() = dice_.view();
  *snapshot.mutable_tray() = tray_view(tray_, viewer);
  return snapshot;
}

stored::v1::Tables Room::take_changed_tables() {
  const Parts changed = std::exchange(unsaved_, {});
  stored::v1::Tables tables;
  *tables.mutable_room() = roster_.tables();
  if (changed[dice_part]) *tables.mutable_dice() = dice_.tables();
  if (changed[adventure_part]) *tables.mutable_adventure() = games_.adventure().tables();
  if (changed[table_part]) *tables.mutable_billiards() = games_.table().tables();
  if (changed[tray_part]) *tables.mutable_tray() = tray_.tables();
  if (changed[ruleset_part]) *tables.mutable_ruleset() = tray_.ruleset_tables();
  if (changed[former_rules_part]) *tables.mutable_former_rules() = tray_.former().tables();
  if (changed[sealed_part]) *tables.mutable_sealed() = dice_.sealed().tables();
  if (changed[prompt_part]) *tables.mutable_prompts() = prompts_.tables();
  if (changed[watcher_chat_part]) *tables.mutable_gallery() = watcher_chat_.tables();
  return tables;
}

Room::Parts Room::parts_changed_by(const stored::v1::Turn& turn) {
  Parts changed;
  changed.set(roster_part);
  for (const stored::v1::Fact& fact : turn.facts()) {
    const v1::Event& event = fact.event();
    if (event.has_mark() || fact.has_hidden_roll()) changed.set(dice_part);
    if (is_of_adventure(fact)) changed.set(adventure_part);
    if (is_of_table(fact)) changed.set(table_part);
    if (fact.has_tray()) changed.set(tray_part);
    if (fact.tray().has_ruleset_set()) changed.set(ruleset_part);
    if (FormerRules::is_changed_by(fact.tray())) changed.set(former_rules_part);
    if (SealedRolls::is_changed_by(event)) changed.set(sealed_part);
    if (event.has_prompt_shown() || event.has_prompt_closed()) changed.set(prompt_part);
    if (event.has_watcher_chatted()) changed.set(watcher_chat_part);
  }
  return changed;
}

Turn Room::begin_turn(SeatId seat, std::uint64_t command_id, std::span<const Seat> seats,
                      const TurnInput& input) {
  stored::v1::Turn start;
  start.set_number(roster_.room().turn() + 1);
  start.set_seat(seat);
  start.set_command_id(command_id);
  start.set_time_ms(input.now_ms);
  start.set_last_seq(roster_.room().seq());
  const auto actor = std::ranges::find(seats, seat, &Seat::id);
  return {std::move(start),
          TurnContext{input.now_ms, actor == seats.end() ? Seat{} : *actor, seats}, input.random,
          [this](const stored::v1::Fact& fact) { apply(fact); }};
}

stored::v1::Turn Room::end_turn(Turn& turn) {
  highlighter_.review(turn);
  note_end_of(turn.so_far());
  return turn.finish();
}

void Room::apply(const stored::v1::Fact& fact) {
  roster_.apply(fact);
  dice_.apply(fact);
  log_.apply(fact.event());
  watcher_chat_.apply(fact.event());
  prompts_.apply(fact.event());
  if (fact.has_tray()) tray_.apply(fact.tray());
}

void Room::note_end_of(const stored::v1::Turn& turn) {
  roster_.note_end_of(turn);
  unsaved_ |= parts_changed_by(turn);
}

void Room::replay(const stored::v1::Turn& turn) {
  if (turn.number() != roster_.room().turn() + 1) {
    throw std::runtime_error("The history has a gap before turn " + std::to_string(turn.number()));
  }
  for (const stored::v1::Fact& fact : turn.facts()) {
    apply(fact);
    games_.replay(fact);
  }
  note_end_of(turn);
}

}  // namespace gasthaus::room
