#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/refusal.hpp"
#include "base/turn_context.hpp"
#include "gasthaus/v1/roll.pb.h"
#include "gasthaus/v1/seat.pb.h"

// What a line that was typed into a chat asks for.
namespace gasthaus::room {

// It begins with a slash and a letter, or would but for a slip.
bool is_command(std::string_view line);

// The words of a line that is no command: "//" at its start stands for one slash.
std::string plain_words(std::string_view line);

// Words or a roll, each as private as `line` or its command has it. `line.text` is trimmed.
Outcome<std::variant<v1::Chat, v1::Roll>> read_chat_line(v1::Chat line,
                                                         std::span<const Seat> seats);

}  // namespace gasthaus::room
