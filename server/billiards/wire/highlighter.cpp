#include "billiards/wire/highlighter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gasthaus::billiards {
namespace {

constexpr int smallest_rack = 7;

bool is_on(const v1::TableMatch& match) { return !match.title().empty() && match.result().empty(); }

void highlight_shot(const v1::TableView& table, const TurnContext& context,
                    room::Highlights& found) {
  const v1::Shot& shot = table.last_shot();
  if (!table.has_last_shot() || shot.start_ms() < context.now_ms) return;
  const std::string shooter = context.actor.id == house_seat ? "The house" : context.actor.name;
  const auto potted = std::ranges::count_if(
      shot.paths(), [](const v1::Path& path) { return path.ball() != 0 && path.has_potted_at(); });
  if (table.state().counters().shots() == 1 && shot.paths_size() >= smallest_rack) {
    found.add(v1::HIGHLIGHT_KIND_SHOT, v1::GAME_TABLE, shooter + " broke the rack.");
  } else if (potted > 1) {
    found.add(v1::HIGHLIGHT_KIND_SHOT, v1::GAME_TABLE,
              fmt::format("{} potted {} balls with one shot.", shooter, potted));
  }
}

}  // namespace

void TableHighlighter::catch_up(const v1::TableMatch& match) { match_is_on_ = is_on(match); }

void TableHighlighter::read(const v1::TableEvent& event, const TurnContext& context,
                            room::Highlights& found) {
  if (event.has_changed()) {
    highlight_shot(event.changed(), context, found);
    read(event.changed().state().match(), found);
  }
  if (event.has_state_changed()) read(event.state_changed().match(), found);
}

void TableHighlighter::read(const v1::TableMatch& match, room::Highlights& found) {
  if (std::exchange(match_is_on_, is_on(match)) == match_is_on_ || match.title().empty()) return;
  std::vector<std::string_view> sides;
  sides.reserve(match.sides().size());
  for (const v1::TableSide& side : match.sides()) sides.push_back(side.name());
  found.add(v1::HIGHLIGHT_KIND_MATCH, v1::GAME_TABLE,
            match_is_on_
                ? fmt::format("{} began: {}.", match.title(), fmt::join(sides, " against "))
                : fmt::format("{}: {}", match.title(), match.result()));
}

}  // namespace gasthaus::billiards
