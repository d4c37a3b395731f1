#include "desktop/room/log_line.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "desktop/dice/roll_words.hpp"
#include "desktop/room/visit.hpp"

namespace gasthaus::desktop {
namespace {

LogLine chat_line(const v1::Snapshot& room, const v1::Event& event) {
  LogLine line{LogLine::Kind::chat, name_of(room, event.seat()), event.seat(),
               event.chatted().text()};
  for (const std::uint32_t seat : event.chatted().to()) {
    line.speaker +=
        (line.kind == LogLine::Kind::chat ? " whispers to " : ", ") + name_of(room, seat);
    line.kind = LogLine::Kind::whisper;
  }
  return line;
}

// A name may have spaces, so the longest that fits is meant.
Typed read_whisper(std::string_view rest, const v1::Snapshot& room) {
  for (std::size_t end = rest.rfind(' '); end != std::string_view::npos && end > 0;
       end = rest.rfind(' ', end - 1)) {
    const std::string name = fold(rest.substr(0, end));
    for (const v1::Seat& seat : room.seats()) {
      if (fold(seat.name()) == name)
        return {Typed::Kind::chat, std::string(trim(rest.substr(end))), seat.id()};
    }
  }
  return {Typed::Kind::fault,
          "A whisper begins with the name of somebody in the room: /whisper Ada Look behind you"};
}

}  // namespace

std::optional<LogLine> log_line(const v1::Snapshot& room, const v1::Event& event) {
  using Kind = LogLine::Kind;
  if (event.has_chatted()) return chat_line(room, event);
  if (event.has_watcher_chatted()) {
    const v1::WatcherChat& chat = event.watcher_chatted();
    return LogLine{Kind::chat, chat.name() + (event.seat() == 0 ? "" : " (host)"), event.seat(),
                   chat.text()};
  }
  if (event.has_rolled()) {
    const v1::Rolled& roll = event.rolled();
    const bool own = roll.subject().empty();
    return LogLine{Kind::roll, own ? name_of(room, event.seat()) : roll.subject(),
                   own ? event.seat() : 0, roll_in_words(roll)};
  }
  if (event.has_seat_changed()) {
    return LogLine{.text = fmt::format("{} takes a seat.", event.seat_changed().name())};
  }
  if (event.adventure().has_told()) {
    const v1::Told& told = event.adventure().told();
    return LogLine{told.aside() ? Kind::aside : Kind::story, told.speaker(), 0, told.text()};
  }
  if (event.table().has_remarked()) {
    const v1::TableRemark& remark = event.table().remarked();
    return LogLine{.kind = remark.foul() ? Kind::foul : Kind::aside,
                   .text = remark.text(),
                   .due_ms = remark.due_ms()};
  }
  if (event.tray().has_remarked()) return LogLine{.text = event.tray().remarked()};
  if (event.fairness().has_revealed()) {
    return LogLine{.text = fmt::format(
                       "The secret of the {} rolls so far is revealed. Anybody can now check them.",
                       event.fairness().revealed().hidden() ? "hidden" : "open")};
  }
  return std::nullopt;
}

std::string spoken(const LogLine& line) {
  return line.speaker.empty() ? line.text : line.speaker + ": " + line.text;
}

Typed read_typed(std::string_view line, const v1::Snapshot& room) {
  line = trim(line);
  if (!line.starts_with('/')) return {Typed::Kind::chat, std::string(line)};
  if (line.starts_with("//")) return {Typed::Kind::chat, std::string(line.substr(1))};
  const std::size_t end = std::min(line.find(' '), line.size());
  const std::string word = fold(line.substr(1, end - 1));
  const std::string rest(trim(line.substr(end)));
  if (word == "roll" || word == "r") return {Typed::Kind::roll, rest};
  if (word == "hide" || word == "h") return {Typed::Kind::hidden_roll, rest};
  if (word == "whisper" || word == "w") return read_whisper(rest, room);
  return {Typed::Kind::fault,
          fmt::format("There is no {}. There are /roll, /hide and /whisper, and // says a slash.",
                      line.substr(0, end))};
}

}  // namespace gasthaus::desktop
