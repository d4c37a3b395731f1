#include "tray/writer.hpp"

#include <utility>

#include "tray/view.hpp"

namespace gasthaus::tray {

namespace {

v1::Event removal_event(CharacterId id, const Character& character) {
  v1::Event event = character_event(id, character);
  event.mutable_tray()->set_character_removed(id);
  return event;
}

}  // namespace

void TrayWriter::record(stored::v1::TraySecret secret) {
  stored::v1::Fact fact;
  *fact.mutable_tray() = std::move(secret);
  turn.record_secret(std::move(fact));
}

void TrayWriter::add_character(CharacterId id, const std::string& name) {
  const Character character{
      name, dice::default_sheet(tray.rules()),
      id > last_seat_character ? v1::EXPOSURE_UNSEEN : v1::EXPOSURE_UNSPECIFIED};
  turn.record(character_event(id, character));
  keep(id, character);
}

void TrayWriter::remove_character(CharacterId id) {
  turn.record(removal_event(id, tray.characters().at(id)));
  stored::v1::TraySecret fact;
  fact.set_sheet_removed(id);
  record(std::move(fact));
}

void TrayWriter::expose(CharacterId id, v1::Exposure exposure) {
  const Character& character = tray.characters().at(id);
  // No event is for all but the hosts, so they lose it too, and get it back at once.
  if (exposure == v1::EXPOSURE_UNSEEN) turn.record(removal_event(id, character));
  stored::v1::TraySecret fact;
  fact.mutable_character_set()->set_id(id);
  fact.mutable_character_set()->set_name(character.name);
  fact.mutable_character_set()->set_exposure(exposure);
  record(std::move(fact));
  turn.record(character_event(id, character));
  if (exposure == v1::EXPOSURE_UNSEEN) turn.record(sheet_event(id, tray.view_of(id)));
}

void TrayWriter::introduce(CharacterId id) {
  if (tray.characters().at(id).exposure == v1::EXPOSURE_UNSEEN)
    expose(id, v1::EXPOSURE_UNSPECIFIED);
}

void TrayWriter::set_sheet(CharacterId id, dice::Sheet sheet) {
  const Character& character = tray.characters().at(id);
  keep(id, {character.name, std::move(sheet), character.exposure});
}

void TrayWriter::set_entries(CharacterId id, const std::vector<dice::Entry>& entries,
                             const v1::Sheet* view) {
  const v1::Sheet before = tray.view_of(id);
  stored::v1::TraySecret fact;
  *fact.mutable_entries_set()->mutable_entries() = to_rows(id, {entries});
  record(std::move(fact));
  if (view != nullptr) tray.remember_view(id, *view);
  turn.record(sheet_event(id, changes_between(before, tray.view_of(id), entries)));
}

void TrayWriter::keep(CharacterId id, const Character& character) {
  stored::v1::TraySecret fact;
  *fact.mutable_sheet_set() = to_stored(id, character);
  record(std::move(fact));
  turn.record(sheet_event(id, tray.view_of(id)));
}

void TrayWriter::set_request(const stored::v1::RequestRow& row) {
  stored::v1::TraySecret fact;
  *fact.mutable_request_set() = row;
  record(std::move(fact));
  turn.record(request_event(row.request()));
}

void TrayWriter::close_request(std::uint32_t id) {
  v1::Event event = request_event(tray.requests().at(id).request());
  event.mutable_tray()->set_request_closed(id);
  turn.record(std::move(event));
  stored::v1::TraySecret fact;
  fact.set_request_removed(id);
  record(std::move(fact));
}

}  // namespace gasthaus::tray
