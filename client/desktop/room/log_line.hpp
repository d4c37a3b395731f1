#pragma once

#include <optional>
#include <string>

#include "gasthaus/v1/event.pb.h"

namespace gasthaus::desktop {

// An event of the room's log, in words.
struct LogLine {
  enum class Kind { chat, whisper, story, aside, foul, roll };

  Kind kind = Kind::aside;
  std::string speaker;     // May be empty.
  std::uint32_t seat = 0;  // The speaker's, if that is a person.
  std::string text;
  std::int64_t due_ms = 0;  // By the server's clock. Sooner, it would give a shot away.
};

// Events that have arrived, but whose lines must wait for a fight's blows to be shown.
struct Withheld {
  std::uint64_t after = 0;
  std::uint64_t through = 0;

  bool contains(std::uint64_t seq) const { return seq > after && seq <= through; }
};

// Nothing for an event that this client has no words for.
std::optional<LogLine> log_line(const v1::Snapshot& room, const v1::Event& event);

// "Ada: Good evening".
std::string spoken(const LogLine& line);

// What a line typed into the chat asks for: "/roll 2d6", "/hide 2d6", "/whisper Ada psst",
// or their first letters.
struct Typed {
  enum class Kind { chat, watcher_chat, roll, hidden_roll, fault };

  Kind kind;
  std::string text;      // For a fault, what is wrong.
  std::uint32_t to = 0;  // Makes chat a whisper.
};

Typed read_typed(std::string_view line, const v1::Snapshot& room);

}  // namespace gasthaus::desktop
