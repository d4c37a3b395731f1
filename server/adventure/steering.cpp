#include "adventure/steering.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "adventure/players.hpp"
#include "adventure/travel.hpp"

namespace gasthaus::adventure {
namespace {

// While the leader is away, a host who is there leads, or else the lowest seat that is.
const Seat& leading_seat(const Turn& turn) {
  const SeatId leader = turn.state().steering.leader;
  const auto rank = [&](const Seat& seat) {
    return std::tuple(seat.id != leader, !seat.host, seat.id);
  };
  const Seat* leading = &turn.actor();
  for (const Seat& seat : turn.seats()) {
    if (seat.present && rank(seat) < rank(*leading)) leading = &seat;
  }
  return *leading;
}

// A vote is decided as soon as most of those who are there agree, or all of them have voted.
void cast_vote(Turn& turn, const Move& move) {
  Steering steering = turn.state().steering;
  std::erase_if(steering.votes, [&](const Vote& vote) { return vote.seat == turn.actor().id; });
  steering.votes.push_back({turn.actor().id, move});
  turn.record(steering);

  const auto present = std::ranges::count_if(turn.seats(), &Seat::present);
  const bool all_voted = std::ranges::all_of(turn.seats(), [&](const Seat& seat) {
    return !seat.present || std::ranges::count(steering.votes, seat.id, &Vote::seat) > 0;
  });
  if (all_voted || 2 * std::ranges::count(steering.votes, move, &Vote::move) > present) {
    count_votes(turn);
  }
}

}  // namespace

Outcome<> steer(Turn& turn, const Move& move) {
  const SteeringMode mode = turn.state().steering.mode;
  if (mode == SteeringMode::leader) {
    const Seat& leader = leading_seat(turn);
    if (leader.id != turn.actor().id) {
      return refuse("not_leader", fmt::format("{} leads the party.", leader.name));
    }
  }
  if (auto possible = check_move(turn, move); !possible) return possible;
  if (mode == SteeringMode::vote) {
    cast_vote(turn, move);
  } else {
    make_move(turn, move, moving_hero(turn, turn.actor().id));
  }
  return {};
}

void count_votes(Turn& turn) {
  const std::vector<Vote> votes = turn.state().steering.votes;
  const auto winner = std::ranges::max_element(votes, {}, [&](const Vote& vote) {
    return std::ranges::count(votes, vote.move, &Vote::move);
  });
  turn.drop_votes();
  if (winner != votes.end() && check_move(turn, winner->move)) {
    make_move(turn, winner->move, moving_hero(turn, winner->seat));
  }
}

}  // namespace gasthaus::adventure
