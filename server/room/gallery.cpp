#include "room/gallery.hpp"

#include <utility>

#include "base/text.hpp"
#include "room/limits.hpp"

namespace gasthaus::room {

void Gallery::apply(const v1::Event& event) {
  if (!event.has_watcher_chatted()) return;
  auto& lines = *tables_.mutable_watcher_chat();
  *lines.Add()->mutable_line() = event;
  if (lines.size() > max_watcher_chat_lines) lines.DeleteSubrange(0, 1);
}

void Gallery::show(v1::Snapshot& snapshot, const Viewer& viewer) const {
  for (const auto& row : tables_.watcher_chat()) {
    if (may_see(viewer, row.line())) *snapshot.add_watcher_chat() = row.line();
  }
}

Outcome<> chat_in_gallery(const v1::WatcherChat& wish, const v1::HouseRules& rules, Turn& turn) {
  const Seat& actor = turn.moment().actor;
  const bool is_watcher = actor.id == house_seat;
  if (!is_watcher && !actor.host) {
    return refuse("hosts_only", "That chat is for the watchers and the host.");
  }
  if (is_watcher && rules.watchers_muted()) {
    return refuse("muted", "The host has muted the watchers' chat.");
  }
  auto name = is_watcher ? typed_line(wish.name(), "A name", max_name_characters) : actor.name;
  if (!name) return std::unexpected(name.error());
  auto text = typed_text(wish.text(), "A message", max_watcher_chat_characters);
  if (!text) return std::unexpected(text.error());

  v1::Event event;
  event.mutable_watcher_chatted()->set_name(std::move(*name));
  event.mutable_watcher_chatted()->set_text(std::move(*text));
  event.mutable_audience()->set_hosts(true);
  event.mutable_audience()->set_watchers(true);
  turn.record(std::move(event));
  return {};
}

}  // namespace gasthaus::room
