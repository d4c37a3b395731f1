#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <stop_token>
#include <string>

#include "live/runtime.hpp"

namespace gasthaus::upkeep {

// Backs a server's database up at intervals, on the pool, and deletes its own older backups. The
// files' names say when the next is due, so a restart does not put it off.
class BackupSchedule {
 public:
  struct Plan {
    std::filesystem::path data;
    std::filesystem::path folder;
    std::string shard;  // Is part of the names, since shards may share the folder.
    std::chrono::seconds every;
    std::size_t keep;
  };

  BackupSchedule(const live::Runtime& runtime, Plan plan);

  // Gives up a backup that is under way, and makes no more.
  void stop();

  // When the newest one was made, in Unix time. 0 if there is none.
  std::int64_t newest_ms() const { return newest_ms_; }

 private:
  void back_up_after(std::chrono::milliseconds delay);

  const live::Runtime& runtime_;
  Plan plan_;
  std::int64_t newest_ms_ = 0;
  std::stop_source stop_;
  std::unique_ptr<live::Alarm> next_;
};

}  // namespace gasthaus::upkeep
