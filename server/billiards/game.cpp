#include "billiards/game.hpp"

#include <algorithm>

#include "billiards/commands.hpp"
#include "billiards/errands.hpp"
#include "billiards/messages.hpp"
#include "billiards/physics/layout.hpp"
#include "billiards/rows.hpp"
#include "billiards/turn.hpp"
#include "billiards/view.hpp"

namespace gasthaus::billiards {
namespace {

constexpr int most_undo_steps = 64;

bool plays_alike(const State& one, const State& other) {
  return one.balls == other.balls && one.physics == other.physics && one.match == other.match;
}

}  // namespace

struct Game::Parts {
  State state;
  std::vector<State> undo_steps;  // Oldest first.
  std::optional<v1::Shot> last_shot;

  void apply(const stored::v1::TableSecret& secret) {
    if (secret.has_changed()) state = state_in(secret.changed());
    if (secret.has_forgotten()) {
      undo_steps.resize(undo_steps.size() -
                        std::min<std::size_t>(secret.forgotten(), undo_steps.size()));
    }
    if (secret.has_remembered()) {
      undo_steps.push_back({.physics = state.physics,
                            .balls = state.balls,
                            .counters = state.counters,
                            .match = state.game_is_on() ? state.match : std::nullopt});
      while (undo_steps.size() > secret.remembered()) undo_steps.erase(undo_steps.begin());
    }
  }

  void apply(const v1::TableEvent& event) {
    if (!event.has_changed()) return;
    last_shot.reset();
    if (event.changed().has_last_shot()) last_shot = event.changed().last_shot();
  }

  v1::TableState shown() const { return state_message(state, !undo_steps.empty()); }

  // A shot that begins after now was stamped by a clock that has since been set back.
  std::int64_t rest_ms(const TurnContext& context) const {
    return last_shot && last_shot->start_ms() <= context.now_ms ? end_ms(*last_shot) : 0;
  }

  template <class Rule>
  Outcome<> play(const TurnContext& context, Recorder& recorder, const Rule& rule) {
    Turn turn{.context = context,
              .undo_steps = undo_steps,
              .rest_ms = rest_ms(context),
              .random = [&] { return Random(recorder.scatter_seed()); },
              .state = state};
    Outcome<> outcome = rule(turn);
    if (outcome) commit(turn, recorder);
    return outcome;
  }

  void commit(Turn& turn, Recorder& recorder) {
    const bool rearranged = state.moves == 0 || turn.state.balls != state.balls ||
                            turn.state.physics.table != state.physics.table;
    if (turn.shot || !plays_alike(turn.state, state)) {
      ++turn.state.moves;
      turn.state.hint.reset();
    }
    // The result of a game stays up until somebody uses the table again.
    const bool used = rearranged && turn.context.actor.id != house_seat;
    if (used && !state.game_is_on() && !turn.state.game_is_on()) turn.state.match.reset();

    const std::string shown_before = shown().SerializeAsString();
    record_secrets(turn, recorder);

    v1::TableEvent event;
    if (turn.shot || rearranged) {
      *event.mutable_changed()->mutable_state() = shown();
      if (turn.shot) *event.mutable_changed()->mutable_last_shot() = std::move(*turn.shot);
      record(event, recorder);
    } else if (shown().SerializeAsString() != shown_before) {
      *event.mutable_state_changed() = shown();
      record(event, recorder);
    }
    for (v1::TableRemark& remark : turn.remarks) {
      *event.mutable_remarked() = std::move(remark);
      record(event, recorder);
    }
  }

  void record_secrets(const Turn& turn, Recorder& recorder) {
    stored::v1::TableSecret secret;
    if (turn.forgets > 0) {
      secret.set_forgotten(turn.forgets);
      record(secret, recorder);
    }
    if (turn.remembers) {
      secret.set_remembered(most_undo_steps);
      record(secret, recorder);
    }
    *secret.mutable_changed() = rows_of(turn.state);
    record(secret, recorder);
  }

  template <class Fact>
  void record(const Fact& fact, Recorder& recorder) {
    apply(fact);
    recorder.record(fact);
  }
};

Game::Game(const stored::v1::BilliardsTables& tables) : parts_(std::make_unique<Parts>()) {
  parts_->state = state_in(tables);
  for (const auto& step : tables.billiard_undo_steps()) {
    parts_->undo_steps.push_back(state_in(step.state()));
  }
  for (const auto& row : tables.billiard_tables()) {
    if (row.has_last_shot()) parts_->last_shot = row.last_shot();
  }
}

Game::~Game() = default;

void Game::apply(const v1::TableEvent& event) { parts_->apply(event); }

void Game::apply(const stored::v1::TableSecret& secret) { parts_->apply(secret); }

void Game::open(const TurnContext& context, Recorder& recorder) {
  if (parts_->state.moves > 0) return;
  Turn turn{.context = context, .state = {.balls = triangle(pool_table(), 7)}};
  parts_->commit(turn, recorder);
}

Outcome<> Game::act(const v1::TableCommand& command, const TurnContext& context,
                    Recorder& recorder) {
  return parts_->play(context, recorder, [&](Turn& turn) { return obey(turn, command); });
}

Outcome<> Game::choose(const v1::Choose& answer, const TurnContext& context, Recorder& recorder) {
  return parts_->play(context, recorder, [&](Turn& turn) { return obey(turn, answer); });
}

Outcome<> Game::begin_wager(const TurnContext& context, Recorder& recorder) {
  return parts_->play(context, recorder, play_for_stake);
}

Wager Game::wager() const { return parts_->state.wager; }

v1::TableView Game::view() const {
  v1::TableView view;
  *view.mutable_state() = parts_->shown();
  if (parts_->last_shot) *view.mutable_last_shot() = *parts_->last_shot;
  return view;
}

std::vector<v1::Prompt> Game::prompts(std::span<const Seat> seats) const {
  return open_prompts(parts_->state, seats);
}

std::optional<Errand<v1::TableCommand>> Game::errand(const TurnContext& context) const {
  return next_errand(parts_->state, context, parts_->rest_ms(context));
}

stored::v1::BilliardsTables Game::tables() const {
  stored::v1::BilliardsTables tables = rows_of(parts_->state);
  if (parts_->last_shot) {
    *tables.mutable_billiard_tables(0)->mutable_last_shot() = *parts_->last_shot;
  }
  for (const State& step : parts_->undo_steps) {
    *tables.add_billiard_undo_steps()->mutable_state() = rows_of(step);
  }
  return tables;
}

}  // namespace gasthaus::billiards
