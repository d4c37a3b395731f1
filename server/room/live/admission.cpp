#include <fmt/core.h>

#include <utility>

#include "base/bytes.hpp"
#include "room/limits.hpp"
#include "room/live/live_room.hpp"

namespace gasthaus::room {
namespace {

// Thousands of watchers arriving must not each cause a frame to all the others.
constexpr std::chrono::seconds watcher_count_delay{1};
constexpr std::chrono::milliseconds doing_delay{200};

std::string seat_token_for(const v1::Hello& hello, const RandomBytes& random) {
  if (hello.claim().empty()) return new_token(random);
  return to_hex(sha256(hello.token() + hello.claim()).substr(0, token_bytes));
}

Refusal seat_moved() {
  return {"seat_moved", "Your seat is now open in another window, or on another device."};
}

Outcome<> can_afford_entry(Payer& payer, const std::string& room, const Viewer& bearer) {
  payer.identify(room, bearer);
  return payer.check(bearer.role == v1::ROLE_HOST ? Payer::Wish::hosts_entry : Payer::Wish::entry);
}

bool can_resume(const v1::Hello& hello, const v1::Welcome& welcome) {
  return hello.has_since() && hello.since() <= welcome.seq() &&
         welcome.seq() - hello.since() <= max_missed_events &&
         (hello.epoch().empty() || hello.epoch() == welcome.epoch()) &&
         (hello.role() == v1::ROLE_UNSPECIFIED || hello.role() == welcome.role());
}

}  // namespace

void LiveRoom::admit(const std::shared_ptr<Guest>& guest, const v1::Hello& hello) {
  if (spoilt_) return guest->hang_up();
  if (const auto place = find_place(*guest, hello); !place) {
    guest->stage = Guest::Stage::gone;
    return reply(guest, Outbox::Farewell{place.error(), is_final(place.error())});
  }
  guest->stage = Guest::Stage::admitted;
  guest->room = weak_from_this();
  guest->device = sha256(hello.device());
  if (const auto earlier = attendance_.add(guest)) {
    send_away(earlier, seat_moved());
  }
  if (guest->seat != 0 && !room_->seat_requests().empty()) tend_seat_requests();
  note_attendance(*guest);
  welcome(guest, hello);
  if (guest->seat == 0) return;
  // What entering has cost stays with the link, so that it is no way to a fresh budget.
  guest->payer = std::make_shared<Payer>(*guest->payer);
  guest->payer->identify(id_, room_->roster().viewer(guest->seat));
}

Outcome<> LiveRoom::find_place(Guest& guest, const v1::Hello& hello) {
  const Roster& roster = room_->roster();
  auto bearer = roster.bearer_of(hello.token());
  if (!bearer) return std::unexpected(bearer.error());
  if (auto affordable = can_afford_entry(*guest.payer, id_, *bearer); !affordable)
    return affordable;
  if (bearer->role == v1::ROLE_WATCHER) {
    const std::size_t most = services_.limits.watchers;
    if (attendance_.watchers() < most) return {};
    return refuse("room_full",
                  fmt::format("This room has no place for more watchers. The limit is {}.", most));
  }
  guest.seat_token = hello.token();
  if (bearer->seat == 0) {
    const bool needs_claim = !hello.claim().empty() || hello.wanted_seat() != 0;
    if (needs_claim && hello.claim().size() < min_claim_bytes) {
      return refuse("invalid_claim",
                    fmt::format("A claim needs {} characters or more.", min_claim_bytes));
    }
    guest.seat_token = seat_token_for(hello, services_.surroundings.random_bytes);
    const auto claimed = roster.bearer_of(guest.seat_token);
    if (!claimed && claimed.error().code == removed_by_host().code) {
      return std::unexpected(claimed.error());
    }
    bearer = claimed.value_or(*bearer);
    if (auto affordable = can_afford_entry(*guest.payer, id_, *bearer); !affordable)
      return affordable;
  }
  if (bearer->seat == 0 && hello.wanted_seat() != 0) {
    return ask_for_seat(guest, hello.wanted_seat(), bearer->role);
  }
  if (bearer->seat == 0) return give_new_seat(guest, hello.name(), bearer->role);

  const auto holder = attendance_.player(bearer->seat);
  if (holder && hello.automatic() && holder->device != sha256(hello.device())) {
    return std::unexpected(seat_moved());
  }
  guest.seat = bearer->seat;
  return {};
}

Outcome<> LiveRoom::give_new_seat(Guest& guest, std::string_view wish, v1::Role role) {
  if (!room_->seat_requests().empty()) {
    room_->seat_requests().withdraw(sha256(guest.seat_token));
    tend_seat_requests();
  }
  const Roster& roster = room_->roster();
  const auto name = roster.name_for_newcomer(wish, role, services_.limits.seats);
  if (!name) return std::unexpected(name.error());
  if (auto writable = services_.commit.writable(); !writable) return writable;
  guest.seat = roster.next_seat();
  return guarded([&]() -> Outcome<> {
    keep(room_->add_seat(*name, role, guest.seat_token, occasion()));
    return {};
  });
}

void LiveRoom::welcome(const std::shared_ptr<Guest>& guest, const v1::Hello& hello) {
  if (guest->line == nullptr) return;
  const Roster& roster = room_->roster();
  const Viewer viewer = guest->seat == 0 ? Viewer{} : roster.viewer(guest->seat);
  Outbox::Welcome greeting{.presence_version = presence_version_};
  *greeting.frame.mutable_presence() = attendance_.presence();
  v1::Welcome& welcome = *greeting.frame.mutable_welcome();
  welcome.set_seat_token(guest->seat_token);
  welcome.set_epoch(roster.room().epoch());
  welcome.set_seq(roster.room().seq());
  welcome.set_last_command_id(guest->seat == 0 ? 0 : roster.last_command_id(guest->seat));
  welcome.set_seat(viewer.seat);
  welcome.set_role(viewer.role);
  welcome.set_now_ms(services_.surroundings.clock.now_ms());

  const Encoding encoding = guest->line->encoding();
  if (can_resume(hello, welcome)) {
    greeting.opening = openings_.catch_up(viewer, encoding, hello.since(), *guest->payer);
  }
  const auto shown = guarded([&]() -> Outcome<> {
    if (!greeting.opening) greeting.opening = openings_.snapshot(viewer, encoding, *guest->payer);
    return {};
  });
  if (!shown) return reply(guest, Outbox::Farewell{shown.error(), false});
  reply(guest, std::move(greeting));
  guest->workshop_shown.clear();
  show_workshop();
}

void LiveRoom::remove(const std::shared_ptr<Guest>& guest) {
  attendance_.remove(guest);
  last_left_ms_ = services_.surroundings.clock.now_ms();
  services_.on_work_for_housekeeping();
  if (!spoilt_) note_attendance(*guest);
}

void LiveRoom::note_attendance(const Guest& guest) {
  if (guest.seat != 0) {
    announce_presence();
    tend_errands();
  } else {
    announce_presence_within(watcher_count_delay);
  }
}

void LiveRoom::note_doing(Guest& guest, const v1::Doing& doing) {
  v1::Doing& noted = guest.doing.emplace();
  noted.set_seat(guest.seat);
  noted.set_game(v1::Game_IsValid(doing.game()) ? doing.game() : v1::GAME_UNSPECIFIED);
  noted.set_typing(doing.typing());
  announce_presence_within(doing_delay);
}

void LiveRoom::announce_presence_within(std::chrono::milliseconds delay) {
  if (presence_alarm_) return;
  presence_alarm_ = services_.surroundings.clock.after(delay, [this] { announce_presence(); });
}

void LiveRoom::announce_presence() {
  presence_alarm_.reset();
  outbox().news.presence = attendance_.presence();
  outbox().news.presence_version = ++presence_version_;
}

void LiveRoom::follow_seating(const v1::HostCommand& command, SeatId host) {
  if (const auto removed = attendance_.player(command.remove_seat())) {
    send_away(removed, removed_by_host());
  }
  if (!command.has_pass_role()) return;
  for (const SeatId seat : {host, command.pass_role()}) {
    if (const auto guest = attendance_.player(seat)) welcome(guest, {});
  }
}

void LiveRoom::send_away(const std::shared_ptr<Guest>& guest, const Refusal& why) {
  guest->stage = Guest::Stage::gone;
  reply(guest, Outbox::Farewell{why, true});
}

}  // namespace gasthaus::room
