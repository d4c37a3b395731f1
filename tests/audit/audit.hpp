#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/turn_context.hpp"
#include "connection/session.hpp"
#include "gasthaus/stored/v1/history.pb.h"
#include "live/guests/connection.hpp"

namespace gasthaus::tests {

// Holds what has left the server against a room's stored history. A broken promise is thrown.
class Audit {
 public:
  // Checks that no command was applied twice.
  explicit Audit(std::vector<stored::v1::Turn> turns);

  // `frames` are all that one client was sent, in binary, and `tokens` all of the room's.
  void check_all_is_stored(const std::vector<live::Frame>& frames) const;
  void check_secrets_are_kept(const std::vector<live::Frame>& frames,
                              const connection::RoomView& view,
                              const std::vector<std::string>& tokens) const;
  void check_hidden_checks_look_alike() const;
  void check_dice_log(const std::string& head) const;

  std::size_t events() const { return events_.size(); }

 private:
  void check_only_revealed_rolls_are_unsealed() const;
  void check_is_stored(const v1::Event& event) const;

  std::vector<stored::v1::Turn> turns_;
  std::map<std::uint64_t, const v1::Event*> events_;
  std::set<std::pair<SeatId, std::uint64_t>> commands_;
  std::set<std::string> unrevealed_;
  std::set<std::string> flags_;
  std::set<std::uint64_t> heads_;  // Each turn's last sequence number.
};

}  // namespace gasthaus::tests
