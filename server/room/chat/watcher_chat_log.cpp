#include "room/chat/watcher_chat_log.hpp"

#include "room/limits.hpp"

namespace gasthaus::room {

void WatcherChatLog::apply(const v1::Event& event) {
  if (!event.has_watcher_chatted()) return;
  auto& lines = *tables_.mutable_watcher_chat();
  *lines.Add()->mutable_line() = event;
  if (lines.size() > max_watcher_chat_lines) lines.DeleteSubrange(0, 1);
}

void WatcherChatLog::show(v1::Snapshot& snapshot, const Viewer& viewer) const {
  for (const auto& row : tables_.watcher_chat()) {
    if (may_see(viewer, row.line())) *snapshot.add_watcher_chat() = row.line();
  }
}

}  // namespace gasthaus::room
