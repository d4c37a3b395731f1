#include "adventure/game.hpp"

#include <algorithm>

#include "adventure/beginning.hpp"
#include "adventure/menus/menu.hpp"
#include "adventure/players.hpp"
#include "adventure/questions.hpp"
#include "adventure/steering.hpp"
#include "adventure/travel.hpp"
#include "adventure/wire/facts.hpp"
#include "adventure/wire/messages.hpp"
#include "adventure/wire/rows.hpp"
#include "adventure/wire/workshop.hpp"

namespace gasthaus::adventure {
namespace {

// Passes on to the room what the rules do.
class Scribe final : public Witness {
 public:
  explicit Scribe(Recorder& recorder) : recorder_(recorder) {}

  void note(const Fact& fact, const Situation& after) override {
    write_fact(fact, after, recorder_);
  }

  std::expected<std::int64_t, std::string> roll(const dice::Formula& formula, Inputs inputs,
                                                const Purpose& purpose) override {
    const auto rolled = recorder_.roll(formula, to_variables(inputs), purpose);
    if (!rolled) return std::unexpected(rolled.error().brief());
    return rolled->total;
  }

  Outcome<> begin_match() override { return recorder_.begin_match(); }

 private:
  Recorder& recorder_;
};

Outcome<> take_step(Turn& turn, const v1::Step& step) {
  const auto direction = to_direction(step.direction());
  if (!direction) return refuse("invalid_direction", "A step goes north, east, south or west.");
  if (from_message(step.from()) != turn.world().party.place) {
    return refuse("stale_step", "The party is not where this step starts from.");
  }
  return steer(turn, {direction});
}

Outcome<> open_requested(Turn& turn, const v1::Open& open) {
  // In the order of v1::Menu.
  constexpr std::array<std::string_view, 5> menus{"", "pack", "heroes", "wait", "game_master"};
  if (!v1::Menu_IsValid(open.menu())) return refuse("unknown_menu", "There is no such menu.");
  if (open.menu() == v1::MENU_PACK && !open.hero().empty()) {
    if (auto acting = act_as(turn, open.hero()); !acting) return acting;
  }
  return open_menu(turn, menus.at(open.menu()));
}

Outcome<> obey(Turn& turn, const v1::AdventureCommand& command) {
  if (turn.is_waiting()) return refuse("no_such_adventure", turn.adventure().absence);
  if (command.has_open()) return open_requested(turn, command.open());
  if (command.has_act_as()) return act_as(turn, command.act_as());
  if (command.has_step()) return take_step(turn, command.step());
  if (command.has_talk()) return talk(turn, to_direction(command.talk().facing()));
  if (command.has_wait()) return steer(turn, {.wait = command.wait().minutes()});
  if (command.has_time_up() && turn.actor().id == house_seat) return time_up(turn);
  return refuse("unknown_command", "The adventure has no such command for you.");
}

v1::Prompt waiting_message(const Situation& situation) {
  v1::Prompt message = to_message(waiting_prompt(situation), house_seat);
  message.clear_seats();
  for (const Seat& seat : situation.seats()) {
    if (seat.host) message.add_seats(seat.id);
  }
  return message;
}

}  // namespace

std::shared_ptr<const Adventure> stand_in(std::string id, std::string why) {
  return std::make_shared<Adventure>(Adventure{.id = std::move(id), .absence = std::move(why)});
}

struct Game::Parts {
  std::shared_ptr<const Adventure> adventure;
  State state;
  std::vector<std::shared_ptr<const Adventure>> shelf;

  Situation situation(std::span<const Seat> seats = {}) const {
    return {*adventure, state, seats, shelf};
  }

  template <class Rule>
  auto play(const Moment& moment, Recorder& recorder, const Rule& rule) {
    Scribe scribe(recorder);
    Turn turn(*adventure, state, moment, scribe, shelf);
    return rule(turn);
  }
};

Game::Game(std::shared_ptr<const Adventure> adventure, const stored::v1::AdventureTables& tables,
           std::vector<std::shared_ptr<const Adventure>> shelf)
    : parts_(std::make_unique<Parts>(
          Parts{std::move(adventure), read_state(tables), std::move(shelf)})) {}

Game::~Game() = default;

void Game::apply(const v1::AdventureEvent& event) {
  if (const auto fact = read_fact(event)) apply_fact(parts_->state, *fact);
}

void Game::apply(const stored::v1::AdventureSecret& secret) {
  if (const auto fact = read_fact(secret)) apply_fact(parts_->state, *fact);
}

void Game::restock(std::vector<std::shared_ptr<const Adventure>> shelf) {
  const auto edition = std::ranges::find(shelf, adventure_id(), &Adventure::id);
  if (edition != shelf.end()) parts_->adventure = *edition;
  parts_->shelf = std::move(shelf);
}

void Game::open(const Moment& moment, Recorder& recorder) {
  parts_->play(moment, recorder, open_game);
}

const std::string& Game::adventure_id() const { return parts_->adventure->id; }

bool Game::is_waiting() const { return parts_->situation().is_waiting(); }

void Game::welcome(const Moment& moment, Recorder& recorder) {
  if (is_waiting()) return;
  parts_->play(moment, recorder, [](Turn& turn) { welcome_player(turn, turn.actor().id); });
}

void Game::farewell(SeatId seat, const Moment& moment, Recorder& recorder) {
  parts_->play(moment, recorder, [seat](Turn& turn) { release_heroes(turn, seat); });
}

Outcome<> Game::act(const v1::AdventureCommand& command, const Moment& moment, Recorder& recorder) {
  return parts_->play(moment, recorder, [&](Turn& turn) { return obey(turn, command); });
}

Outcome<> Game::choose(const v1::Choose& answer, const Moment& moment, Recorder& recorder) {
  Answer given{.choice = answer.choice(), .text = answer.text()};
  if (answer.has_amount()) given.amount = answer.amount();
  Successor successor;
  auto outcome = parts_->play(moment, recorder, [&](Turn& turn) {
    auto answered = answer_question(turn, answer.prompt(), given);
    successor = turn.successor();
    return answered;
  });
  if (successor.adventure) {
    parts_->adventure = successor.adventure;
    parts_->play(moment, recorder, [&](Turn& turn) {
      successor.world ? return_to(turn, *successor.world) : begin_anew(turn);
    });
  }
  return outcome;
}

bool Game::awaits_match() const { return !is_waiting() && !parts_->state.wager.hero.empty(); }

void Game::settle_match(bool won, const Moment& moment, Recorder& recorder) {
  parts_->play(moment, recorder, [won](Turn& turn) { settle_wager(turn, won); });
}

v1::AdventureView Game::view() const { return view_message(parts_->situation()); }

v1::Workshop Game::workshop() const {
  return is_waiting() ? v1::Workshop() : workshop_message(parts_->situation());
}

std::vector<v1::Prompt> Game::prompts(std::span<const Seat> seats) const {
  const Situation situation = parts_->situation(seats);
  if (is_waiting()) return {waiting_message(situation)};
  std::vector<v1::Prompt> open;
  for (const Seat& seat : seats) {
    if (const auto story = story_prompt(situation, seat.id))
      open.push_back(to_message(*story, seat.id));
    if (const auto menu = menu_prompt(situation, seat)) {
      open.emplace_back(to_message(*menu, seat.id)).mutable_audience()->add_seats(seat.id);
    }
  }
  std::ranges::sort(open, {}, &v1::Prompt::id);
  return open;
}

std::optional<Errand<v1::AdventureCommand>> Game::errand(std::span<const Seat> seats) const {
  auto due = deadline(parts_->situation(seats));
  if (!due) return {};
  return Errand<v1::AdventureCommand>{std::move(due->key), due->delay, [] {
                                        v1::AdventureCommand command;
                                        command.mutable_time_up();
                                        return command;
                                      }};
}

stored::v1::AdventureTables Game::tables() const { return to_tables(parts_->state); }

}  // namespace gasthaus::adventure
