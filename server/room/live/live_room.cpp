#include "room/live/live_room.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <cmath>
#include <exception>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "room/limits.hpp"

namespace gasthaus::room {
namespace {

constexpr std::chrono::seconds errand_retry_delay{3};

Refusal watching() { return {"watching", "Watchers cannot play. Ask for the play link."}; }

bool is_drawable(const v1::Aim& aim) {
  const v1::Shoot& cue = aim.cue();
  constexpr std::size_t max_aim_bytes = 200;
  constexpr std::uint32_t highest_ball = 15;
  return std::isfinite(cue.aim_x() + cue.aim_y() + cue.speed() + cue.tip_x() + cue.tip_y()) &&
         cue.ball() <= highest_ball && aim.ByteSizeLong() <= max_aim_bytes;
}

std::pair<std::uint64_t, std::uint64_t> stretch_of(const Room& room) {
  const stored::v1::RoomRow& progress = room.roster().room();
  return {progress.seq() / events_per_keyframe, progress.history_bytes() / bytes_per_keyframe};
}

}  // namespace

LiveRoom::LiveRoom(std::string id, std::unique_ptr<Room> room, const Services& services,
                   StoredSize size)
    : id_(std::move(id)),
      room_(std::move(room)),
      services_(services),
      size_(std::move(size)),
      house_(Payer::house(services.meter, id_)),
      openings_(id_, *room_, services.commit, services.surroundings.clock),
      feed_(attendance_, services.surroundings.clock, Payer::feed(services.meter, id_)),
      last_left_ms_(services.surroundings.clock.now_ms()),
      stretch_(stretch_of(*room_)),
      adventure_errands_(services.surroundings.clock, std::bind_front(&LiveRoom::play_errand, this),
                         house_, false),
      table_errands_(services.surroundings.clock, std::bind_front(&LiveRoom::play_errand, this),
                     house_, true) {}

Outcome<> LiveRoom::found(const Founding& founding) {
  return guarded([&]() -> Outcome<> {
    keep(room_->found(founding, occasion()));
    save();
    return {};
  });
}

void LiveRoom::reopen() {
  if (auto turn = room_->reopen(occasion())) keep(std::move(*turn));
  show_fullness();
}

void LiveRoom::follow_bundled_rules() {
  if (!services_.commit.writable()) return;
  std::ignore = guarded([&]() -> Outcome<> {
    if (auto turn = room_->follow_bundled_rules(occasion())) keep(std::move(*turn));
    return {};
  });
}

void LiveRoom::receive(const std::shared_ptr<Guest>& guest, const v1::ClientFrame& frame) {
  if (spoilt_) return;
  if (frame.has_aim() && frame.id() == 0) {
    if (guest->seat == 0 || !is_drawable(frame.aim())) return;
    if (!guest->payer->check(Payer::Wish::command)) return;
    (outbox().news.aims[guest->seat] = frame.aim()).set_seat(guest->seat);
  } else if (frame.has_preview() && frame.id() == 0) {
    if (guest->seat == 0) return guest->send_refusal(0, watching());
    follow_bundled_rules();
    preview(guest, frame.preview());
  } else if (frame.has_ask_for_sheet() && frame.id() == 0) {
    send_sheet(guest, frame.ask_for_sheet());
  } else if (frame.has_doing() && frame.id() == 0) {
    if (guest->seat != 0) note_doing(*guest, frame.doing());
  } else if (frame.id() != 0) {
    Observer* const observer = services_.surroundings.observer;
    auto finish = observer != nullptr ? observer->time_command(frame.kind_case()) : nullptr;
    reply(guest, answer(*guest, frame));
    if (finish) services_.commit.then(std::move(finish));
  } else if (frame.kind_case() == v1::ClientFrame::KIND_NOT_SET) {
    guest->send_refusal(0, {"unknown_command", "This frame holds nothing that the server knows."});
  } else {
    guest->send_refusal(0, {"id_needed", "A command needs an id of 1 or more."});
  }
}

v1::Ack LiveRoom::answer(Guest& guest, const v1::ClientFrame& command) {
  v1::Ack ack;
  ack.set_id(command.id());
  Outcome<> outcome;
  if (guest.seat == 0) {
    outcome = command.has_watcher_chat() ? chat_as_watcher(guest, command.watcher_chat())
                                         : std::unexpected(watching());
  } else if (command.id() > max_command_id) {
    outcome = refuse("invalid_id", fmt::format("An id can be {} at most.", max_command_id));
  } else if (command.id() <= room_->roster().last_command_id(guest.seat)) {
    ack.set_repeat(true);
  } else {
    outcome = play_within_budget(guest, command);
  }
  if (!outcome) *ack.mutable_error() = guest.refused(outcome.error());
  return ack;
}

Outcome<> LiveRoom::play_within_budget(const Guest& guest, const v1::ClientFrame& command) {
  const bool is_hosting =
      command.has_host() && room_->roster().viewer(guest.seat).role == v1::ROLE_HOST;
  auto affordable =
      guest.payer->check(is_hosting ? Payer::Wish::hosts_command : Payer::Wish::command);
  if (!affordable) return affordable;
  if (!command.has_contribute()) follow_bundled_rules();
  return play(guest.seat, command);
}

Outcome<> LiveRoom::chat_as_watcher(Guest& guest, const v1::WatcherChat& wish) {
  if (auto affordable = guest.payer->check(Payer::Wish::command); !affordable) return affordable;
  const std::int64_t now_ms = services_.surroundings.clock.now_ms();
  if (!guest.watcher_chat.spend(now_ms) || !watcher_chat_.spend(now_ms)) {
    return refuse("too_fast", "The watchers' chat is moving too fast. Wait a moment.");
  }
  if (guest.watcher_number == 0) guest.watcher_number = ++last_watcher_number_;
  v1::ClientFrame command;
  v1::WatcherChat& line = *command.mutable_watcher_chat() = wish;
  if (trim(wish.name()).empty()) {
    line.set_name(fmt::format("Watcher {}", guest.watcher_number));
  } else if (const auto name = personal_name(wish.name(), v1::ROLE_WATCHER); !name) {
    return std::unexpected(name.error());
  }
  return play(house_seat, command);
}

Outcome<> LiveRoom::play(SeatId seat, const v1::ClientFrame& command) {
  if (auto writable = services_.commit.writable(); !writable) return writable;
  if (auto fits = check_space_for(seat, command); !fits) return fits;
  return guarded([&] {
    Played played = room_->play(seat, command, occasion());
    if (played.turn) {
      keep(std::move(*played.turn));
      tend_errands();
    }
    if (played.outcome && command.has_host()) follow_seating(command.host(), seat);
    if (played.outcome && command.host().has_drop_history()) drop_history();
    return played.outcome;
  });
}

Outcome<> LiveRoom::check_size(Purpose purpose) const {
  if (is_full()) return services_.size_limit.check_allowance(id_, *room_, purpose);
  services_.size_limit.note_room_to_spare(id_);
  return {};
}

Outcome<> LiveRoom::renew_links(const Tokens& tokens) {
  if (auto writable = services_.commit.writable(); !writable) return writable;
  return guarded([&]() -> Outcome<> {
    keep(room_->renew_links(tokens, occasion()));
    room_->seat_requests().clear();
    tend_seat_requests();
    for (const auto& watcher : attendance_.all_watchers()) {
      send_away(watcher, {"wrong_token", "The room has new links. Ask for the new one."});
    }
    return {};
  });
}

void LiveRoom::play_errand(const v1::ClientFrame& command) {
  if (spoilt_) return;
  const auto outcome = play(house_seat, command);
  if (outcome || outcome.error().code == "room_too_large") return;
  if (services_.commit.writable()) {
    spdlog::warn("Room {} refused its own errand: {}", id_, outcome.error().message);
  }
  retry_errands_later();
}

void LiveRoom::retry_errands_later() {
  errand_retry_ = services_.surroundings.clock.after(errand_retry_delay, [this] {
    adventure_errands_.forget_if_done();
    table_errands_.forget_if_done();
    tend_errands();
  });
}

// A fault in the rules costs its room a reload, and the other rooms nothing.
Outcome<> LiveRoom::guarded(const std::function<Outcome<>()>& rules) {
  if (spoilt_) return refuse("busy", "The room is being loaded. Try again in a moment.");
  try {
    return rules();
  } catch (const std::exception& error) {
    spdlog::error("Room {} failed, and will be loaded again: {}", id_, error.what());
    spoilt_ = true;
    outbox();
    services_.commit.then([self = shared_from_this()](bool) { self->abandon(); });
    return refuse("server_fault", "The server failed at this. Nothing has changed.");
  }
}

void LiveRoom::keep(stored::v1::Turn turn) {
  store::Batch& batch = services_.commit.batch();
  store::Chunk& chunk = batch.turns[id_];
  const std::size_t earlier_bytes = chunk.history.size();
  chunk.append(turn);
  services_.meter.note(stored_bytes, chunk.history.size() - earlier_bytes);
  Outbox& out = outbox();
  for (stored::v1::Fact& fact : *turn.mutable_facts()) {
    if (fact.event().has_highlighted()) {
      batch.highlights.push_back({id_, fact.event().seq(), fact.event().SerializeAsString()});
      note_landmark(batch.highlights.back().event.size());
    }
    if (fact.has_event()) out.news.events.emplace_back(std::move(*fact.mutable_event()));
  }
  services_.on_work_for_housekeeping();
  keep_keyframe_if_due();
  show_fullness();
  show_workshop();
}

void LiveRoom::keep_keyframe_if_due() {
  if (const auto now = stretch_of(*room_); std::exchange(stretch_, now) == now || is_full()) return;
  const stored::v1::RoomRow& progress = room_->roster().room();
  services_.commit.batch().keyframes.push_back(
      {id_, progress.seq(), progress.turn(), room_->keyframe()});
  note_landmark(services_.commit.batch().keyframes.back().snapshot.size());
}

void LiveRoom::note_landmark(std::size_t bytes) {
  size_.note_landmark(bytes);
  services_.meter.note(stored_bytes, bytes);
}

void LiveRoom::tend_errands() {
  Games::Errands errands;
  std::ignore = guarded([&]() -> Outcome<> {
    if (!attendance_.seats().empty()) errands = room_->errands(occasion());
    return {};
  });
  adventure_errands_.want(std::move(errands.adventure));
  table_errands_.want(std::move(errands.table));
}

void LiveRoom::save() {
  if (spoilt_ || !room_->has_unsaved_changes()) return;
  services_.commit.batch().saves.push_back({id_, room_->take_changed_tables()});
  size_.note_saved(services_.commit.batch().saves.back().tables);
  services_.commit.then([self = shared_from_this()](bool committed) {
    if (!committed) self->room_->mark_all_unsaved();
  });
}

void LiveRoom::dismiss_all(const Refusal& why) {
  spoilt_ = true;
  goodbye_ = why;
  outbox();
  services_.commit.then([self = shared_from_this()](bool) {
    self->feed_.flush();
    self->attendance_.for_each([&](Guest& guest) { self->let_go(guest); });
  });
}

void LiveRoom::let_go(Guest& guest) const {
  goodbye_ ? guest.turn_away(*goodbye_, is_final(*goodbye_)) : guest.hang_up();
}

void LiveRoom::abandon() {
  spoilt_ = true;
  attendance_.for_each([this](Guest& guest) { let_go(guest); });
  services_.on_abandoned(*this);
}

std::optional<std::int64_t> LiveRoom::empty_since_ms() const {
  const bool is_empty = attendance_.empty() && room_->seat_requests().empty();
  return is_empty ? std::optional(last_left_ms_) : std::nullopt;
}

Occasion LiveRoom::occasion() const {
  const Surroundings& surroundings = services_.surroundings;
  return {surroundings.clock.now_ms(), attendance_.seats(), surroundings.random_bytes};
}

void LiveRoom::reply(const std::shared_ptr<Guest>& guest,
                     decltype(Outbox::Reply::content) content) {
  outbox().replies.push_back({guest, std::move(content)});
}

Outbox& LiveRoom::outbox() {
  GroupCommit& commit = services_.commit;
  if (std::exchange(outbox_batch_, commit.batch_number()) != commit.batch_number()) {
    auto out = std::make_unique<Outbox>();
    outbox_ = out.get();
    commit.then([self = shared_from_this(), out = std::move(out)](bool committed) {
      if (committed) return self->deliver(*out);
      for (const Outbox::Reply& lost : out->replies) self->let_go(*lost.guest);
      self->abandon();
    });
  }
  const auto& payer = services_.meter.payer() != nullptr ? *services_.meter.payer() : house_;
  if (outbox_->payers.empty() || outbox_->payers.back() != payer) outbox_->payers.push_back(payer);
  return *outbox_;
}

void LiveRoom::deliver(Outbox& out) {
  try {
    const Meter::Bill bill(services_.meter, out.payers);
    for (const auto& guest : out.deliver(attendance_, feed_)) {
      const Meter::Bill for_the_snapshot(services_.meter, guest->payer);
      if (!spoilt_) welcome(guest, {});
    }
  } catch (const std::exception& error) {
    // Some guests have missed events, and get them when they come back.
    spdlog::error("Room {} failed to send, and will be loaded again: {}", id_, error.what());
    abandon();
  }
}

}  // namespace gasthaus::room
