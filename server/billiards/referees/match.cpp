#include "billiards/referees/match.hpp"

#include <algorithm>

#include "billiards/words.hpp"

namespace gasthaus::billiards {

bool Side::has(SeatId seat) const {
  return std::ranges::find(players, seat, &Player::seat) != players.end();
}

std::string Side::name() const {
  std::vector<std::string> names(players.size());
  std::ranges::transform(players, names.begin(), &Player::name);
  return listed(names);
}

int Match::side_of(SeatId seat) const {
  const auto found = std::ranges::find_if(sides, [&](const Side& one) { return one.has(seat); });
  return found == sides.end() ? -1 : static_cast<int>(found - sides.begin());
}

}  // namespace gasthaus::billiards
