#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "connection/link.hpp"
#include "gasthaus/v1/api.pb.h"
#include "gasthaus/v1/seat.pb.h"

namespace gasthaus::desktop {

// A way back into a room.
struct RecentRoom {
  connection::Link link;
  std::string name;  // The seat's. Empty for a watcher.
  std::string title;
  v1::Role role = v1::ROLE_UNSPECIFIED;
  v1::RoomLinks links;  // Those that are known here. The server cannot show them again.
};

// A seat that this user took by another link to the same room.
struct EarlierSeat {
  RecentRoom way;
  std::string token;
};

// The rooms that this user has been in, one for each link and name, in a private file.
class RecentRooms {
 public:
  static constexpr std::size_t most_kept = 50;

  explicit RecentRooms(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // The latest first. What cannot be read is left out.
  std::vector<RecentRoom> all() const;
  std::optional<RecentRoom> find(const connection::Link& link, const std::string& name) const;

  void keep(const RecentRoom& room) const;
  void forget(const connection::Link& link, const std::string& name) const;

 private:
  std::vector<RecentRoom> all_but(const connection::Link& link, const std::string& name) const;
  void write(const std::vector<RecentRoom>& rooms) const;

  std::filesystem::path folder_;
};

}  // namespace gasthaus::desktop
