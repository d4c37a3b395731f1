#pragma once

#include <google/protobuf/unknown_field_set.h>

#include <chrono>
#include <string>

#include "room/game.hpp"
#include "room/remark.hpp"

// The smallest game that uses most of room::Game, and the example of docs/adding-a-game.md.
// A player hides one to three coins in a fist, and the others guess how many.
namespace gasthaus::coins {

// A real game has messages of its own, with a field for each in the shared ones. This one must not
// be in the protocol, so it uses numbers that no message declares. Protobuf carries those along.
enum Field { hide = 1000, shake, peek, holder, count };
inline constexpr auto game_id = static_cast<v1::Game>(100);

inline void set(google::protobuf::Message& message, Field field, std::uint32_t value) {
  message.GetReflection()->MutableUnknownFields(&message)->AddVarint(field, value);
}

inline std::optional<std::uint32_t> get(const google::protobuf::Message& message, Field field) {
  const auto& all = message.GetReflection()->GetUnknownFields(message);
  for (int index = 0; index < all.field_count(); ++index) {
    if (all.field(index).number() == field) return all.field(index).varint();
  }
  return std::nullopt;
}

class CoinGame final : public room::Game {
 public:
  explicit CoinGame(const room::GameSetup& setup)
      : Game({.id = game_id}),
        holder_(get(setup.tables, holder).value_or(house_seat)),
        count_(get(setup.tables, count).value_or(0)) {}

  bool is_changed_by(const stored::v1::Fact& fact) const override {
    return get(fact, holder).has_value();
  }

  void apply(const stored::v1::Fact& fact) override {
    holder_ = *get(fact, holder);
    count_ = *get(fact, count);
  }

  void save(stored::v1::Tables& tables, room::SaveScope) override {
    set(tables, holder, holder_);
    set(tables, count, count_);
  }

  room::FrameKind kind_of(const v1::ClientFrame& frame) const override {
    if (get(frame, hide)) return room::FrameKind::command;
    if (get(frame, shake)) return room::FrameKind::gesture;
    return get(frame, peek) ? room::FrameKind::question : room::FrameKind::foreign;
  }

  Outcome<> act(const v1::ClientFrame& command, room::Turn& turn) override {
    const SeatId actor = turn.context().actor.id;
    if (actor == house_seat) {
      room::remark(turn, "Nobody guessed in time.");
      record_fist(house_seat, 0, turn);
      return {};
    }
    const std::uint32_t coins = *get(command, hide);
    if (holder_ != house_seat) return refuse("fist_closed", "Somebody is hiding coins already.");
    if (coins < 1 || coins > most_coins) return refuse("invalid_amount", "Hide 1 to 3 coins.");
    record_fist(actor, coins, turn);
    return {};
  }

  Outcome<> choose(const v1::Choose& answer, room::Turn& turn) override {
    room::remark(turn, answer.choice() == std::to_string(count_) ? "Right." : "Wrong.");
    record_fist(house_seat, 0, turn);
    return {};
  }

  void show(const room::Viewer& viewer, v1::Snapshot& snapshot) const override {
    if (holder_ == house_seat) return;
    set(snapshot, holder, holder_);
    if (viewer.seat == holder_) set(snapshot, count, count_);
  }

  std::vector<v1::Prompt> prompts(std::span<const Seat> seats) const override {
    if (holder_ == house_seat) return {};
    v1::Prompt prompt;
    prompt.set_id("coins/guess");
    prompt.set_title("How many coins?");
    for (const Seat& seat : seats) {
      if (seat.id != holder_) prompt.add_seats(seat.id);
    }
    for (std::uint32_t coins = 1; coins <= most_coins; ++coins) {
      prompt.add_choices()->set_id(std::to_string(coins));
    }
    return {prompt};
  }

  std::optional<Errand<v1::ClientFrame>> errand(const TurnContext&) const override {
    if (holder_ == house_seat) return std::nullopt;
    return {{"time_up", std::chrono::seconds(30), [] {
               v1::ClientFrame command;
               set(command, hide, 0);
               return command;
             }}};
  }

  void find_highlights(const v1::Event& event, const TurnContext& context,
                       room::Highlights& found) override {
    if (get(event, holder).value_or(house_seat) == house_seat) return;
    found.add(v1::HIGHLIGHT_KIND_MATCH, game_id, context.actor.name + " hid some coins.");
  }

  std::optional<v1::ServerFrame> relay(const v1::ClientFrame&, SeatId seat) const override {
    if (seat != holder_) return std::nullopt;
    v1::ServerFrame frame;
    set(frame, shake, seat);
    return frame;
  }

  Outcome<v1::ServerFrame> answer(const v1::ClientFrame&,
                                  const room::Viewer& viewer) const override {
    if (viewer.seat != holder_) return refuse("not_yours", "That is not your fist.");
    v1::ServerFrame frame;
    set(frame, count, count_);
    return frame;
  }

  void farewell(SeatId seat, room::Turn& turn) override {
    if (seat == holder_) record_fist(house_seat, 0, turn);
  }

 private:
  static constexpr std::uint32_t most_coins = 3;

  // The secret changes the state. The events tell each viewer what show() would.
  static void record_fist(SeatId seat, std::uint32_t coins, room::Turn& turn) {
    stored::v1::Fact secret;
    set(secret, holder, seat);
    set(secret, count, coins);
    turn.record_secret(std::move(secret));

    v1::Event for_all;
    set(for_all, holder, seat);
    turn.record(std::move(for_all));
    if (seat == house_seat) return;

    v1::Event for_holder;
    set(for_holder, count, coins);
    for_holder.mutable_audience()->add_seats(seat);
    turn.record(std::move(for_holder));
  }

  SeatId holder_;  // The house, while no coins are hidden.
  std::uint32_t count_;
};

}  // namespace gasthaus::coins
