#pragma once

#include <optional>
#include <string>

#include "gasthaus/v1/event.pb.h"

namespace gasthaus::desktop {

// An event of the room's log, in words.
struct LogLine {
  enum class Kind { chat, story, aside, foul, roll };

  Kind kind = Kind::aside;
  std::string speaker;     // May be empty.
  std::uint32_t seat = 0;  // The speaker's, if that is a person.
  std::string text;
  std::int64_t due_ms = 0;  // By the server's clock. Sooner, it would give a shot away.
};

// Nothing for an event that this client has no words for.
std::optional<LogLine> log_line(const v1::Snapshot& room, const v1::Event& event);

// "Ada: Good evening".
std::string spoken(const LogLine& line);

// What a line typed into the chat asks for: "/roll 2d6" is a roll, and so is "/r 2d6".
struct Typed {
  enum class Kind { chat, roll, unknown };

  Kind kind;
  std::string text;
};

Typed read_typed(std::string_view line);

}  // namespace gasthaus::desktop
