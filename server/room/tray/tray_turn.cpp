#include "room/tray/tray_turn.hpp"

#include <utility>

#include "room/tray/tray_view.hpp"

namespace gasthaus::room {

void TrayTurn::adopt(const RulesetFile& ruleset) {
  while (!tray.requests().empty()) close_request(tray.requests().begin()->first);
  stored::v1::Fact fact;
  fact.mutable_tray()->mutable_ruleset_set()->set_id(ruleset.id);
  fact.mutable_tray()->mutable_ruleset_set()->set_toml(ruleset.toml);
  turn.record_secret(std::move(fact));
  turn.record(ruleset_event(ruleset));
  for (const auto& [id, character] : tray.characters()) {
    set_sheet(id, dice::carried_over(tray.rules(), character.sheet));
  }
}

void TrayTurn::add_character(CharacterId id, const std::string& name) {
  const Character character{name, dice::default_sheet(tray.rules())};
  turn.record(character_event(id, character));
  keep(id, character);
}

void TrayTurn::remove_character(CharacterId id) {
  stored::v1::Fact fact;
  fact.mutable_tray()->set_sheet_removed(id);
  turn.record_secret(std::move(fact));
  v1::Event event;
  event.mutable_tray()->set_character_removed(id);
  turn.record(std::move(event));
}

void TrayTurn::set_sheet(CharacterId id, dice::Sheet sheet) {
  keep(id, {tray.characters().at(id).name, std::move(sheet)});
}

void TrayTurn::keep(CharacterId id, const Character& character) {
  stored::v1::Fact fact;
  *fact.mutable_tray()->mutable_sheet_set() = to_stored(id, character);
  turn.record_secret(std::move(fact));
  turn.record(sheet_event(id, character.sheet, tray.rules()));
}

void TrayTurn::set_request(const stored::v1::RequestRow& row) {
  stored::v1::Fact fact;
  *fact.mutable_tray()->mutable_request_set() = row;
  turn.record_secret(std::move(fact));
  turn.record(request_event(row.request()));
}

void TrayTurn::close_request(std::uint32_t id) {
  v1::Event event = request_event(tray.requests().at(id).request());
  event.mutable_tray()->set_request_closed(id);
  turn.record(std::move(event));
  stored::v1::Fact fact;
  fact.mutable_tray()->set_request_removed(id);
  turn.record_secret(std::move(fact));
}

void TrayTurn::remark(std::string text, const std::optional<v1::Audience>& audience) {
  v1::Event event;
  event.mutable_tray()->set_remarked(std::move(text));
  event.set_logged(true);
  if (audience) *event.mutable_audience() = *audience;
  turn.record(std::move(event));
}

}  // namespace gasthaus::room
