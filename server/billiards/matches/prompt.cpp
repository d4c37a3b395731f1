#include "billiards/matches/prompt.hpp"

#include <algorithm>
#include <array>

#include "base/wording.hpp"

namespace gasthaus::billiards {
namespace {

constexpr std::array models{Model::classic, Model::spin};

std::string model_choice(Model model) { return "physics:" + std::string(name_of(model)); }

}  // namespace

v1::Prompt table_prompt(std::string_view id, std::string_view title, std::string_view text,
                        std::span<const SeatId> seats, DefaultChoice fallback) {
  v1::Prompt prompt;
  prompt.set_id(std::string(id));
  prompt.set_game(v1::GAME_TABLE);
  prompt.mutable_seats()->Add(seats.begin(), seats.end());
  prompt.set_title(std::string(title));
  prompt.set_text(std::string(text));
  prompt.set_default_choice(std::string(fallback.choice));
  prompt.set_timer_seconds(fallback.after_seconds);
  return prompt;
}

v1::Choice& offer(v1::Prompt& prompt, std::string_view heading, std::string_view id,
                  std::string_view label, std::string_view detail) {
  v1::Choice& choice = *prompt.add_choices();
  choice.set_heading(std::string(heading));
  choice.set_id(std::string(id));
  choice.set_label(std::string(label));
  choice.set_detail(std::string(detail));
  return choice;
}

void offer_models(v1::Prompt& prompt, std::string_view heading, Model in_use) {
  for (const Model model : models) {
    v1::Choice& choice =
        offer(prompt, heading, model_choice(model), as_heading(name_of(model)),
              model == Model::spin ? "Balls slide, roll and spin" : "No spin, and cushions mirror");
    if (model == in_use) choice.set_unavailable(std::string(in_use_notice));
  }
}

std::optional<Model> model_chosen(std::string_view choice) {
  const auto* found = std::ranges::find(models, choice, model_choice);
  return found == models.end() ? std::nullopt : std::optional(*found);
}

std::string seat_name(std::span<const Seat> seats, SeatId seat) {
  const auto found = std::ranges::find(seats, seat, &Seat::id);
  return found == seats.end() ? "Somebody" : found->name;
}

}  // namespace gasthaus::billiards
