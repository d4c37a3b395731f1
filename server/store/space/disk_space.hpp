#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "base/refusal.hpp"

namespace gasthaus::store {

// The free space on a database's disk, and the two things that are kept of it. The reserve is for
// the rooms that exist. The ballast is a file that takes up space until a deletion needs it, so it
// is there even if another program fills the disk. Nothing here throws.
class DiskSpace {
 public:
  explicit DiskSpace(const std::filesystem::path& database);

  // Until this is called there is neither. Without `reserve`, it goes by the disk's size.
  void keep(std::optional<std::uint64_t> reserve);

  // Refuses if that many more bytes would touch the reserve. Safe from any thread.
  Outcome<> check_reserve(std::uint64_t bytes) const;

  // A disk that does not tell is taken to be endless.
  std::uint64_t available() const { return measure().available; }
  std::uint64_t capacity() const { return measure().capacity; }

  void drop_ballast();
  // As much of it as fits.
  void take_ballast();

 private:
  std::filesystem::space_info measure() const;

  std::filesystem::path ballast_;
  std::uint64_t ballast_bytes_ = 0;
  std::uint64_t reserve_bytes_ = 0;
};

}  // namespace gasthaus::store
