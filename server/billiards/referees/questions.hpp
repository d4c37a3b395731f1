#pragma once

#include <span>
#include <string_view>

#include "billiards/referees/referee.hpp"

// The decisions that 8-ball and 9-ball leave to a player.
namespace gasthaus::billiards {

struct RefereeChoice {
  std::string_view id;
  std::string_view label;
  // Ends the sentence that begins with the player's name.
  std::string_view told;
  bool racks_again = false;
  bool hands_back = false;
};

inline constexpr RefereeChoice play_on{"play", "Play on from here", "plays on."};
inline constexpr RefereeChoice hand_back{"hand_back", "Hand the shot back", "hands the shot back.",
                                         false, true};
inline constexpr RefereeChoice break_again{"break", "Rack again and break",
                                           "racks again, and will break.", true};
inline constexpr RefereeChoice have_them_break{"they_break", "Rack again and let them break",
                                               "racks again, and hands the break back.", true,
                                               true};

struct Decision {
  std::string_view title;
  std::string_view text;
  // The first is the default.
  std::vector<RefereeChoice> answers;
};

// `question` must not be none.
Decision decision_for(Question question);

void carry_out(const RefereeChoice& answer, const Table& table, Match& match, Balls& balls,
               Random& random);

}  // namespace gasthaus::billiards
