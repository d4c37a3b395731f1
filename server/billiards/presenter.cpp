#include "billiards/presenter.hpp"

namespace gasthaus::billiards {
namespace {

v1::Awaited awaited_shot(const v1::TableState& table) {
  return room::awaited_from("shot", v1::GAME_TABLE, table.turn().seat());
}

void describe_event(const v1::Event& event, v1::Event& to) {
  if (!event.has_table()) return;
  to.set_game(v1::GAME_TABLE);
  if (!event.logged() || !event.table().has_remarked()) return;
  const v1::TableRemark& remark = event.table().remarked();
  *to.mutable_log_text() =
      room::said_in(remark.foul() ? v1::LOG_STYLE_FOUL : v1::LOG_STYLE_REMARK, remark.text());
  to.mutable_log_text()->set_due_ms(remark.due_ms());
}

void complete_event(v1::Event& event) {
  const v1::TableEvent& table = event.table();
  if (table.has_changed()) *event.mutable_awaited() = awaited_shot(table.changed().state());
  if (table.has_state_changed()) *event.mutable_awaited() = awaited_shot(table.state_changed());
}

void complete_snapshot(v1::Snapshot& snapshot) {
  *snapshot.add_awaited() = awaited_shot(snapshot.table().state());
}

}  // namespace

room::Presenter presenter() { return {describe_event, complete_event, complete_snapshot}; }

}  // namespace gasthaus::billiards
