#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/turn_context.hpp"
#include "billiards/physics/physics.hpp"
#include "gasthaus/v1/prompt.pb.h"

namespace gasthaus::billiards {

inline constexpr std::string_view in_use_notice = "In use now.";

// What is chosen for those who do not answer. A prompt that holds nobody up needs no limit.
struct DefaultChoice {
  std::string_view choice;
  int after_seconds = 0;
};

v1::Prompt table_prompt(std::string_view id, std::string_view title, std::string_view text,
                        std::span<const SeatId> seats, DefaultChoice fallback);

v1::Choice& offer(v1::Prompt& prompt, std::string_view heading, std::string_view id,
                  std::string_view label, std::string_view detail = {});

// "physics:classic" and "physics:spin", of which the one in use cannot be chosen.
void offer_models(v1::Prompt& prompt, std::string_view heading, Model in_use);
std::optional<Model> model_chosen(std::string_view choice);

// "Somebody" for a seat that is gone.
std::string seat_name(std::span<const Seat> seats, SeatId seat);

}  // namespace gasthaus::billiards
