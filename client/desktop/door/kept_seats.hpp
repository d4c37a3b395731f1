#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "connection/link.hpp"
#include "gasthaus/v1/fairness.pb.h"

namespace gasthaus::desktop {

// The tokens that take this user's seats back: one for each link and name, in a file that nobody
// else may read. The empty name stands for whoever last came without giving one.
class KeptSeats {
 public:
  explicit KeptSeats(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Empty if there is none.
  std::string find(const connection::Link& link, std::string_view name) const;

  // False if it could not be written.
  bool keep(const connection::Link& link, std::string_view name, std::string_view token) const;
  void forget(const connection::Link& link, std::string_view name) const;

  // Adds to dice/ROOM.txt what the room's dice log can later be held to: each commitment and own
  // contribution, and the latest hash.
  void keep_dice_notes(const connection::Link& link, const v1::FairnessView& fairness,
                       const v1::Contribute& contribution) const;

 private:
  std::filesystem::path file_for(const connection::Link& link, std::string_view name) const;

  std::filesystem::path folder_;
};

}  // namespace gasthaus::desktop
