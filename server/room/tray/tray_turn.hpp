#pragma once

#include <optional>
#include <string>
#include <vector>

#include "room/tray/tray_state.hpp"
#include "room/turn.hpp"

namespace gasthaus::room {

// The ways in which a turn changes the tray. Each records the fact, and shows it to those
// concerned.
class TrayTurn {
 public:
  TrayTurn(const TrayState& state, Turn& under_way) : tray(state), turn(under_way) {}

  const Seat& actor() const { return turn.context().actor; }

  void record(stored::v1::TraySecret secret);

  void add_character(CharacterId id, const std::string& name);
  void remove_character(CharacterId id);
  void expose(CharacterId id, v1::Exposure exposure);
  // Makes an unseen character known by name.
  void introduce(CharacterId id);
  // Stores and shows it whole, as new rules need.
  void set_sheet(CharacterId id, dice::Sheet sheet);
  // Stores and shows only what changes. `view` is the resulting sheet_view(), if that is at hand.
  void set_entries(CharacterId id, const std::vector<dice::Entry>& entries,
                   const v1::Sheet* view = nullptr);

  void set_request(const stored::v1::RequestRow& row);
  void close_request(std::uint32_t id);

  // A line of the log.
  void remark(std::string text, const std::optional<v1::Audience>& audience = std::nullopt);

  const TrayState& tray;
  Turn& turn;

 private:
  void keep(CharacterId id, const Character& character);
};

}  // namespace gasthaus::room
