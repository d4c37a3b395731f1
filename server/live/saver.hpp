#pragma once

#include <memory>
#include <string>
#include <vector>

#include "live/room_cache.hpp"

namespace gasthaus::live {

// Every few seconds, brings the tables of the changed rooms up to date, and has the cache let go of
// empty ones. It sets no timer while there is nothing to do, so idle rooms cost no CPU.
class Saver {
 public:
  // Both must outlive it.
  Saver(RoomCache& rooms, Services& services);

 private:
  void plan_round();
  void begin_round();
  void save_in_slices(std::vector<std::string> rooms);

  RoomCache& rooms_;
  Services& services_;
  std::unique_ptr<Alarm> next_round_;
};

}  // namespace gasthaus::live
