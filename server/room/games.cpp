#include "room/games.hpp"

#include <utility>

#include "billiards/wager.hpp"

namespace gasthaus::room {
namespace {

std::vector<std::shared_ptr<const adventure::Adventure>> all_adventures(const Catalog& catalog) {
  std::vector<std::shared_ptr<const adventure::Adventure>> all;
  all.reserve(catalog.adventures.entries.size());
  for (const auto& entry : catalog.adventures.entries) all.push_back(entry.content);
  return all;
}

v1::Event wrapped(v1::AdventureEvent happening) {
  v1::Event event;
  event.set_logged(happening.has_told());
  *event.mutable_adventure() = std::move(happening);
  return event;
}

template <class Command>
std::optional<Errand<v1::ClientFrame>> framed(std::optional<Errand<Command>> errand,
                                              Command* (v1::ClientFrame::*slot)()) {
  if (!errand) return std::nullopt;
  return Errand<v1::ClientFrame>{std::move(errand->key), errand->delay,
                                 [think = std::move(errand->think), slot] {
                                   v1::ClientFrame frame;
                                   *(frame.*slot)() = think();
                                   return frame;
                                 }};
}

}  // namespace

bool is_of_adventure(const stored::v1::Fact& fact) {
  return fact.has_adventure() || fact.event().has_adventure();
}

bool is_of_table(const stored::v1::Fact& fact) {
  return fact.has_table() || fact.event().has_table();
}

std::shared_ptr<const adventure::Adventure> adventure_or_stand_in(const Catalog& catalog,
                                                                  const std::string& id) {
  if (const auto entry = catalog.adventures.find(id)) return (*entry)->content;
  return adventure::stand_in(
      id, catalog.faults.contains(id)
              ? "The files of the adventure '" + id + "' have faults, which the server's log lists."
              : "This server has no adventure '" + id + "'.");
}

// Puts what the games record into a turn, and rolls their dice.
class Games::Recorder final : public adventure::EventSink, public billiards::Recorder {
 public:
  Recorder(Games& games, Turn& turn) : games_(games), turn_(turn) {}

  void record(v1::AdventureEvent event) override { turn_.record(wrapped(std::move(event))); }

  void record_for(const v1::Audience& audience, v1::AdventureEvent event) override {
    v1::Event whisper = wrapped(std::move(event));
    *whisper.mutable_audience() = audience;
    turn_.record(std::move(whisper));
  }

  void record(stored::v1::AdventureSecret secret) override {
    stored::v1::Fact fact;
    *fact.mutable_adventure() = std::move(secret);
    turn_.record_secret(std::move(fact));
  }

  dice::Result<dice::Roll> roll(const dice::Formula& formula, const dice::Variables& variables,
                                const adventure::Purpose& purpose) override {
    const auto secrecy = purpose.hidden ? Secrecy(v1::Audience()) : std::nullopt;
    std::vector<v1::Rolled> drawn;
    auto roll = games_.dice_.draw(formula, variables, secrecy, turn_, drawn);
    if (drawn.empty()) return roll;
    drawn.front().set_reason(purpose.reason);
    drawn.front().set_subject(purpose.subject);
    games_.dice_.log(std::move(drawn), secrecy, turn_);
    return roll;
  }

  Outcome<> begin_match() override { return games_.table_.begin_wager(turn_.context(), *this); }

  void record(v1::TableEvent happening) override {
    v1::Event event;
    event.set_logged(happening.has_remarked());
    *event.mutable_table() = std::move(happening);
    turn_.record(std::move(event));
  }

  void record(stored::v1::TableSecret secret) override {
    stored::v1::Fact fact;
    *fact.mutable_table() = std::move(secret);
    turn_.record_secret(std::move(fact));
  }

  std::string scatter_seed() override { return games_.dice_.scatter_seed(turn_); }

 private:
  Games& games_;
  Turn& turn_;
};

Games::Games(const Catalog& catalog, std::shared_ptr<const adventure::Adventure> adventure,
             const stored::v1::Tables& tables, const FairDice& dice)
    : catalog_(catalog),
      dice_(dice),
      adventure_(std::move(adventure), tables.adventure(), all_adventures(catalog)),
      table_(tables.billiards()) {}

void Games::replay(const stored::v1::Fact& fact) {
  if (fact.has_adventure()) adventure_.apply(fact.adventure());
  if (fact.event().has_adventure()) adventure_.apply(fact.event().adventure());
  if (fact.has_table()) table_.apply(fact.table());
  if (fact.event().has_table()) table_.apply(fact.event().table());
}

void Games::open(Turn& turn) {
  Recorder recorder(*this, turn);
  adventure_.restock(all_adventures(catalog_));
  adventure_.open(turn.context(), recorder);
  table_.open(turn.context(), recorder);
  settle_wager(turn);
}

void Games::welcome(Turn& turn) {
  Recorder recorder(*this, turn);
  adventure_.welcome(turn.context(), recorder);
}

void Games::farewell(SeatId seat, Turn& turn) {
  Recorder recorder(*this, turn);
  adventure_.farewell(seat, turn.context(), recorder);
}

Outcome<> Games::act(const v1::AdventureCommand& command, Turn& turn) {
  Recorder recorder(*this, turn);
  return adventure_.act(command, turn.context(), recorder);
}

Outcome<> Games::act(const v1::TableCommand& command, Turn& turn) {
  Recorder recorder(*this, turn);
  return table_.act(command, turn.context(), recorder);
}

Outcome<> Games::choose(v1::Game game, const v1::Choose& answer, Turn& turn) {
  Recorder recorder(*this, turn);
  return game == v1::GAME_TABLE ? table_.choose(answer, turn.context(), recorder)
                                : adventure_.choose(answer, turn.context(), recorder);
}

void Games::settle_wager(Turn& turn) {
  if (!adventure_.awaits_match() || table_.wager() == billiards::Wager::playing) return;
  Recorder recorder(*this, turn);
  adventure_.settle_match(table_.wager() == billiards::Wager::won, turn.context(), recorder);
}

v1::Workshop Games::workshop() const {
  v1::Workshop workshop = adventure_.workshop();
  const auto faults = catalog_.faults.find(adventure_.adventure_id());
  if (faults == catalog_.faults.end()) return workshop;
  for (const std::string& line : faults->second.errors) workshop.add_errors(line);
  for (const std::string& line : faults->second.warnings) workshop.add_warnings(line);
  return workshop;
}

Games::Errands Games::errands(const TurnContext& context) const {
  return {framed(adventure_.errand(context.seats), &v1::ClientFrame::mutable_adventure),
          framed(table_.errand(context), &v1::ClientFrame::mutable_table)};
}

}  // namespace gasthaus::room
