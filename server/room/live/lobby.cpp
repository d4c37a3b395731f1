#include "room/live/lobby.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "base/bytes.hpp"
#include "base/names.hpp"
#include "room/limits.hpp"
#include "store/disk_space.hpp"

namespace gasthaus::room {
namespace {

constexpr std::chrono::seconds housekeeping_interval{3};
constexpr int saves_per_commit = 25;
constexpr std::int64_t unload_after_ms = 30'000;
constexpr std::size_t room_id_bytes = 8;

Refusal restarting() { return {"restarting", "The server is restarting. Come back in a moment."}; }

Refusal unreadable() { return {"server_fault", "The server cannot read this room. See its log."}; }

}  // namespace

Lobby::Lobby(store::Store& store, const Catalog& catalog, const Surroundings& surroundings,
             const Limits& limits)
    : catalog_(catalog),
      surroundings_(surroundings),
      shard_(store.shard()),
      disk_space_(store.disk_space()),
      meter_(surroundings, limits),
      commit_(store, surroundings, meter_),
      size_limit_(limits.stored_bytes),
      services_{.surroundings = surroundings,
                .commit = commit_,
                .meter = meter_,
                .limits = limits,
                .size_limit = size_limit_,
                .on_work_for_housekeeping = [this] { plan_housekeeping(); },
                .on_abandoned =
                    [this](const LiveRoom& room) {
                      const auto found = rooms_.find(room.id());
                      if (found != rooms_.end() && found->second.get() == &room)
                        rooms_.erase(found);
                    }} {}

std::string Lobby::new_room_id() const {
  return shard_ + "-" + to_hex(surroundings_.random_bytes(room_id_bytes));
}

void Lobby::count_stored_rooms(int change) const {
  if (surroundings_.observer != nullptr) surroundings_.observer->count_stored_rooms(change);
}

Outcome<> Lobby::check_disk_reserve(std::uint64_t bytes) const {
  if (auto spare = disk_space_.check_reserve(bytes); !spare) return spare;
  return commit_.writable();
}

void Lobby::open_room(const RoomWish& wish, Callback<NewRoom> done) {
  if (closing_) return done(std::unexpected(restarting()));
  if (auto spare = check_disk_reserve(); !spare) return done(std::unexpected(spare.error()));
  const auto name = typed_name(wish.name, max_room_name_characters, "A room's name");
  if (!name) return done(std::unexpected(name.error()));
  const auto adventure = catalog_.adventures.find(wish.adventure);
  if (!adventure) return done(std::unexpected(adventure.error()));
  const auto ruleset = catalog_.rulesets.find(wish.ruleset);
  if (!ruleset) return done(std::unexpected(ruleset.error()));

  const RandomBytes& random = surroundings_.random_bytes;
  NewRoom opened{.id = new_room_id(), .tokens = new_tokens(random)};
  auto room = std::make_shared<LiveRoom>(
      opened.id, std::make_unique<Room>(catalog_, (*adventure)->content), services_);
  const auto founded =
      room->found({.name = *name, .ruleset = (*ruleset)->content, .tokens = opened.tokens});
  if (!founded) return done(std::unexpected(founded.error()));
  rooms_.emplace(opened.id, std::move(room));
  commit_.then([this, opened, done = std::move(done)](bool committed) mutable {
    if (!committed) return done(std::unexpected(commit_.writable().error()));
    spdlog::info("Opened room {}.", opened.id);
    count_stored_rooms(1);
    done(std::move(opened));
  });
}

std::shared_ptr<Guest> Lobby::arrive(std::string room_id, Line& line, const std::string& address) {
  auto payer = Payer::visitor(meter_, room_id, address);
  return std::make_shared<Guest>(Guest{.line = &line,
                                       .room_id = std::move(room_id),
                                       .observer = surroundings_.observer,
                                       .payer = std::move(payer)});
}

void Lobby::receive(const std::shared_ptr<Guest>& guest, v1::ClientFrame frame) {
  if (guest->stage == Guest::Stage::gone) return;
  if (frame.has_ping()) {
    v1::ServerFrame pong;
    pong.mutable_pong()->set_now_ms(surroundings_.clock.now_ms());
    guest->send(pong);
  } else if (guest->stage == Guest::Stage::silent) {
    if (frame.has_hello()) return knock(guest, std::move(*frame.mutable_hello()));
    guest->send_refusal(frame.id(), {"hello_needed", "Say hello first."});
  } else if (frame.has_hello()) {
    guest->send_refusal(frame.id(), {"second_hello", "This connection has said hello already."});
  } else if (guest->stage == Guest::Stage::knocking) {
    guest->early_bytes += frame.ByteSizeLong();
    if (guest->early_frames.size() >= max_early_frames || guest->early_bytes > max_early_bytes) {
      return guest->send_refusal(frame.id(), {"too_fast", "Wait for the welcome."});
    }
    guest->early_frames.push_back(std::move(frame));
  } else if (const auto room = guest->room.lock()) {
    const Meter::Bill bill(meter_, guest->payer);
    room->receive(guest, frame);
  }
}

void Lobby::leave(const std::shared_ptr<Guest>& guest) {
  guest->line = nullptr;
  guest->stage = Guest::Stage::gone;
  if (const auto room = std::exchange(guest->room, {}).lock()) room->remove(guest);
}

Headcount Lobby::headcount() const {
  Headcount all;
  for (const auto& [id, room] : rooms_) {
    all.players += room->headcount().players;
    all.watchers += room->headcount().watchers;
  }
  return all;
}

void Lobby::knock(const std::shared_ptr<Guest>& guest, v1::Hello hello) {
  guest->stage = Guest::Stage::knocking;
  with_room(guest->room_id, [this, guest, hello = std::move(hello)](auto room) {
    if (guest->stage == Guest::Stage::gone) return;
    if (!room) return guest->turn_away(room.error(), is_final(room.error()));
    const std::shared_ptr<Payer> visitor = guest->payer;
    const Meter::Bill bill(meter_, visitor);
    (*room)->admit(guest, hello);
    for (auto& frame : std::exchange(guest->early_frames, {})) receive(guest, std::move(frame));
  });
}

void Lobby::with_room(const std::string& id, RoomCallback use) {
  if (closing_) return use(std::unexpected(restarting()));
  if (const auto loaded = rooms_.find(id); loaded != rooms_.end()) return use(loaded->second);
  std::vector<RoomCallback>& waiting = loading_[id];
  waiting.push_back(std::move(use));
  if (waiting.size() > 1) return;

  // Through the batch, since turns from the room's last time in memory may still be in it.
  auto stored = std::make_shared<Outcome<store::StoredRoom>>(std::unexpected(unreadable()));
  commit_.read([id, stored](store::Store& store) {
    auto found = store.load(id, max_log_lines);
    if (found) {
      *stored = std::move(*found);
    } else {
      *stored = refuse("no_such_room", "There is no such room on this server. Check the link.");
    }
  });
  auto payer = meter_.payer() != nullptr ? *meter_.payer() : Payer::house(meter_, id);
  commit_.then([this, id, stored, payer = std::move(payer)](bool committed) {
    const Meter::Bill bill(meter_, payer);
    if (!committed) *stored = std::unexpected(commit_.writable().error());
    if (closing_) *stored = std::unexpected(restarting());
    const auto room = *stored ? revive(id, **stored) : std::unexpected(stored->error());
    auto waiters = loading_.extract(id);
    for (RoomCallback& waiter : waiters.mapped()) waiter(room);
  });
}

Outcome<std::shared_ptr<LiveRoom>> Lobby::revive(const std::string& id,
                                                 const store::StoredRoom& stored) {
  try {
    auto loaded = Room::load(catalog_, stored);
    const auto playable = loaded->has_its_adventure();
    if (!playable && logged_causes_.insert(playable.error().message).second) {
      spdlog::warn("The adventure of room {} waits. {}", id, playable.error().message);
    }
    auto room = std::make_shared<LiveRoom>(id, std::move(loaded), services_, StoredSize(stored));
    room->reopen();
    rooms_.emplace(id, room);
    plan_housekeeping();
    return room;
  } catch (const std::exception& error) {
    spdlog::error("Room {} cannot be loaded: {}", id, error.what());
    return std::unexpected(unreadable());
  }
}

// Only while there is something to do, so that idle rooms cost no CPU.
void Lobby::plan_housekeeping() {
  if (housekeeping_ || closing_) return;
  housekeeping_ = surroundings_.clock.after(housekeeping_interval, [this] { keep_house(); });
}

void Lobby::keep_house() {
  std::vector<std::string> changed;
  for (const auto& [id, room] : rooms_) {
    if (room->room().has_unsaved_changes()) changed.push_back(id);
  }
  if (changed.empty() || !commit_.writable()) {
    housekeeping_.reset();
    if (!commit_.writable() || let_go_of_empty_rooms()) plan_housekeeping();
    return;
  }
  // Neighbours in this order share the pages of the tables.
  std::ranges::sort(changed);
  save_in_slices(std::move(changed));
}

// A few with each commit, so that no command waits long behind them.
void Lobby::save_in_slices(std::vector<std::string> rooms) {
  for (int i = 0; i < saves_per_commit && !rooms.empty(); ++i, rooms.pop_back()) {
    if (const auto found = rooms_.find(rooms.back()); found != rooms_.end()) found->second->save();
  }
  if (rooms.empty()) commit_.batch().archive = true;
  commit_.then([this, rooms = std::move(rooms)](bool committed) mutable {
    if (closing_) return;
    if (committed && !rooms.empty()) return save_in_slices(std::move(rooms));
    if (committed) let_go_of_empty_rooms();
    housekeeping_.reset();
    plan_housekeeping();
  });
}

// Says whether any are left whose time has not come.
bool Lobby::let_go_of_empty_rooms() {
  bool some_are_left = false;
  const std::int64_t now_ms = surroundings_.clock.now_ms();
  std::erase_if(rooms_, [&](const auto& entry) {
    const auto empty_since_ms = entry.second->empty_since_ms();
    const bool is_due = empty_since_ms && now_ms - *empty_since_ms >= unload_after_ms &&
                        !entry.second->room().has_unsaved_changes();
    some_are_left |= empty_since_ms && !is_due;
    return is_due;
  });
  return some_are_left;
}

void Lobby::follow_edits() {
  for (const auto& [id, room] : rooms_) room->follow_edits();
}

void Lobby::close(Task done) {
  closing_ = true;
  housekeeping_.reset();
  commit_.batch().archive = true;
  for (const auto& [id, room] : rooms_) {
    room->save();
    room->dismiss_all(restarting());
  }
  commit_.then([done = std::move(done)](bool) mutable { done(); });
}

}  // namespace gasthaus::room
