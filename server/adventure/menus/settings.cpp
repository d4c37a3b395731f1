#include <fmt/core.h>

#include "adventure/menus/menu.hpp"
#include "base/wording.hpp"

namespace gasthaus::adventure {
namespace {

constexpr std::int64_t longest_timer_seconds = 3600;

Choice steering_choice(const Situation& situation, std::string id, const std::string& label,
                       SteeringMode mode, SeatId leader = house_seat) {
  const Steering& current = situation.state().steering;
  return {.id = std::move(id),
          .label = label,
          .heading = "Who steers",
          .unavailable =
              current.mode == mode && current.leader == leader ? "That is how it is now." : "",
          .effect = simply([=](Action& action) {
            Steering steering = action.state().steering;
            steering.mode = mode;
            steering.leader = leader;
            steering.votes.clear();
            action.record(steering);
            announce(action, fmt::format("changes who steers: {}", label));
          })};
}

std::string timer_in_words(int seconds) {
  return seconds == 0 ? "no limit" : counted(seconds, "second");
}

Outcome<> set_timer(Action& action, const Answer& answer) {
  Steering steering = action.state().steering;
  steering.timer_seconds = static_cast<int>(*answer.amount);
  action.record(steering);
  announce(action, fmt::format("sets the timer to {}", timer_in_words(steering.timer_seconds)));
  return {};
}

}  // namespace

Page settings_page(const Situation& situation, const Seat& /*seat*/, const std::string& /*about*/) {
  Prompt prompt{.title = "Steering and timer",
                .choices = {steering_choice(situation, "anybody", "Anybody", SteeringMode::anybody),
                            steering_choice(situation, "vote", "A vote", SteeringMode::vote)}};
  for (const Seat& player : situation.seats()) {
    prompt.choices.push_back(steering_choice(situation, fmt::format("leader:{}", player.id),
                                             player.name, SteeringMode::leader, player.id));
  }
  prompt.choices.push_back(
      {.id = "timer",
       .label = "Seconds to choose, 0 for no limit",
       .detail = "Now: " + timer_in_words(situation.state().steering.timer_seconds),
       .heading = "Timer",
       .amount = AmountRange{0, longest_timer_seconds},
       .effect = set_timer});
  return prompt;
}

}  // namespace gasthaus::adventure
