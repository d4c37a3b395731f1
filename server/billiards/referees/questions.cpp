#include "billiards/referees/questions.hpp"

namespace gasthaus::billiards {

Decision decision_for(Question question) {
  if (question == Question::illegal_break) {
    return {"An illegal break",
            "No ball was potted, and fewer than four reached a cushion.",
            {play_on, break_again, have_them_break}};
  }
  if (question == Question::eight_on_break) {
    return {"The 8 dropped on the break",
            "That neither wins nor loses. The 8 is back on the spot.",
            {play_on, break_again}};
  }
  return {"A push out", "You may take the shot as it lies, or hand it back.", {play_on, hand_back}};
}

void carry_out(const RefereeChoice& answer, const Table& table, Match& match, Balls& balls,
               Random& random) {
  match.question = Question::none;
  if (answer.hands_back) match.pass_turn();
  if (answer.racks_again) balls = set_up(match, table, random);
}

}  // namespace gasthaus::billiards
