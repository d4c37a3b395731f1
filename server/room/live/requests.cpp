#include <fmt/core.h>

#include <utility>

#include "gasthaus/v1/api.pb.h"
#include "room/limits.hpp"
#include "room/live/lobby.hpp"
#include "room/live/log_export.hpp"
#include "room/live/past.hpp"
#include "room/live/wire.hpp"
#include "room/upkeep/stored_size.hpp"

// What the bearer of a token can ask of a room without entering it.
namespace gasthaus::room {
namespace {

// Calls `start` with a callback that leads to `done`, unless too many jobs are under way already.
void start_counted(std::size_t& under_way, std::size_t limit, JsonCallback done, auto start) {
  if (under_way >= limit) {
    return done(refuse("busy", "The server is busy with requests like this. Try again soon."));
  }
  ++under_way;
  start([&under_way, done = std::move(done)](Outcome<std::string> json) mutable {
    --under_way;
    done(std::move(json));
  });
}

}  // namespace

template <class T, class Visit>
void Lobby::with_pass(Pass pass, Callback<T> done, Visit visit) {
  with_room(pass.room, [token = std::move(pass.token), done = std::move(done),
                        visit = std::move(visit)](auto live) mutable {
    const auto viewer =
        live ? (*live)->room().roster().bearer_of(token) : std::unexpected(live.error());
    if (!viewer) return done(std::unexpected(viewer.error()));
    visit(**live, *viewer, std::move(done));
  });
}

template <class T>
void Lobby::after_commit(Outcome<T> outcome, Callback<T> done) {
  commit_.then(
      [this, outcome = std::move(outcome), done = std::move(done)](bool committed) mutable {
        if (!committed) return done(std::unexpected(commit_.writable().error()));
        done(std::move(outcome));
      });
}

void Lobby::export_dice_log(Pass pass, std::optional<std::string> range,
                            Callback<std::string> done) {
  auto visit = [this, range = std::move(range)](LiveRoom& live, const Viewer& viewer, auto answer) {
    start_counted(exports_, max_exports_at_once, std::move(answer), [&](JsonCallback finish) {
      room::export_dice_log(live.id(), live.room(), viewer, range, commit_, surroundings_.pool,
                            std::move(finish));
    });
  };
  with_pass(std::move(pass), std::move(done), visit);
}

void Lobby::timeline(Pass pass, Callback<std::string> done) {
  with_pass(std::move(pass), std::move(done), [this](LiveRoom& live, const Viewer&, auto answer) {
    start_counted(replays_, max_replays_at_once, std::move(answer), [&](JsonCallback finish) {
      fetch_timeline(live.id(), live.room().roster(), commit_, surroundings_.pool,
                     std::move(finish));
    });
  });
}

void Lobby::replay(Pass pass, std::uint64_t seq, Callback<std::string> done) {
  auto visit = [this, seq](LiveRoom& live, const Viewer&, auto answer) {
    start_counted(replays_, max_replays_at_once, std::move(answer), [&](JsonCallback finish) {
      fetch_replay(live.id(), live.room().roster(), seq, commit_, surroundings_.pool,
                   std::move(finish));
    });
  };
  with_pass(std::move(pass), std::move(done), visit);
}

void Lobby::renew_links(Pass pass, Callback<NewRoom> done) {
  auto visit = [this](LiveRoom& live, const Viewer& viewer, auto answer) {
    if (viewer.role != v1::ROLE_HOST) {
      return answer(refuse("hosts_only", "Only the host can renew the links."));
    }
    const auto fits = live.check_size(Purpose::essential);
    if (!fits) return answer(std::unexpected(fits.error()));
    give_new_links(live, std::move(answer));
  };
  with_pass(std::move(pass), std::move(done), visit);
}

void Lobby::renew_links_for_operator(const std::string& room, Callback<NewRoom> done) {
  with_room(room, [this, done = std::move(done)](auto live) mutable {
    if (!live) return done(std::unexpected(live.error()));
    give_new_links(**live, std::move(done));
  });
}

void Lobby::give_new_links(LiveRoom& live, Callback<NewRoom> done) {
  NewRoom renewed{live.id(), new_tokens(surroundings_.random_bytes)};
  if (auto kept = live.renew_links(renewed.tokens); !kept) {
    return done(std::unexpected(kept.error()));
  }
  after_commit<NewRoom>(std::move(renewed), std::move(done));
}

void Lobby::absent_seats(Pass pass, Callback<std::string> done) {
  auto visit = [this](LiveRoom& live, const Viewer& viewer, auto answer) {
    if (viewer.role == v1::ROLE_WATCHER) {
      return answer(refuse("watching", "A watch link cannot ask for a seat."));
    }
    v1::AbsentSeats absent;
    absent.set_role(viewer.role);
    for (const Seat& seat : live.room().roster().seats(live.attendance().seats())) {
      if (!seat.present) *absent.add_seats() = seat_event(seat).seat_changed();
    }
    after_commit<std::string>(as_json(absent), std::move(answer));
  };
  with_pass(std::move(pass), std::move(done), visit);
}

void Lobby::grant_seat(const std::string& room, std::string code, Callback<Seat> done) {
  with_room(room, [this, code = std::move(code), done = std::move(done)](auto found) mutable {
    if (!found) return done(std::unexpected(found.error()));
    LiveRoom& live = **found;
    const auto request = live.room().seat_requests().with_code(code);
    if (!request) return done(std::unexpected(request.error()));
    const auto given = live.give_seat(request->seat, request->key, "the server’s operator");
    if (!given) return done(std::unexpected(given.error()));
    after_commit(absent_seat(request->seat, live.room().roster().seats({})), std::move(done));
  });
}

void Lobby::ruleset(Pass pass, std::optional<std::string> replacement, Callback<std::string> done) {
  auto visit = [this, replacement = std::move(replacement)](LiveRoom& live, const Viewer& viewer,
                                                            auto answer) {
    Outcome<> outcome;
    if (replacement && viewer.role != v1::ROLE_HOST) {
      outcome = refuse("hosts_only", "Only the host can change the rules.");
    } else if (replacement) {
      v1::ClientFrame command;
      command.mutable_tray()->mutable_set_ruleset()->set_text(*replacement);
      outcome = live.play(house_seat, command);
    }
    commit_.then([this, outcome, ruleset = live.room().tray().ruleset(),
                  answer = std::move(answer)](bool committed) mutable {
      if (!committed) outcome = commit_.writable();
      answer(outcome ? Outcome<std::string>(ruleset->toml) : std::unexpected(outcome.error()));
    });
  };
  with_pass(std::move(pass), std::move(done), std::move(visit));
}

}  // namespace gasthaus::room
