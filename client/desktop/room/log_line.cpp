#include "desktop/room/log_line.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "desktop/dice/roll_words.hpp"
#include "desktop/room/visit.hpp"

namespace gasthaus::desktop {

std::optional<LogLine> log_line(const v1::Snapshot& room, const v1::Event& event) {
  using Kind = LogLine::Kind;
  if (event.has_chatted()) {
    return LogLine{Kind::chat, name_of(room, event.seat()), event.seat(), event.chatted().text()};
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
  return std::nullopt;
}

std::string spoken(const LogLine& line) {
  return line.speaker.empty() ? line.text : line.speaker + ": " + line.text;
}

Typed read_typed(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('/')) return {Typed::Kind::chat, std::string(line)};
  if (line.starts_with("//")) return {Typed::Kind::chat, std::string(line.substr(1))};
  const std::size_t end = std::min(line.find(' '), line.size());
  const std::string word = fold(line.substr(1, end - 1));
  const std::string rest(trim(line.substr(end)));
  if (word == "roll" || word == "r") return {Typed::Kind::roll, rest};
  return {Typed::Kind::unknown, std::string(line.substr(0, end))};
}

}  // namespace gasthaus::desktop
