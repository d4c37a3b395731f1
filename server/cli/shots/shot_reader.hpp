#pragma once

#include <istream>
#include <memory>
#include <optional>

#include "base/refusal.hpp"
#include "cli/shots/shot_fields.hpp"

namespace gasthaus::cli {

// Reads a shot from each line of JSON. One that is spread over several lines is read too, as long
// as none of its further lines begins with a brace.
class ShotReader {
 public:
  struct Entry {
    std::size_t line = 0;  // Where it begins, from 1.
    Outcome<ShotSetup> setup;
  };

  explicit ShotReader(std::istream& input);
  ~ShotReader();

  // Empty at the end of the input.
  std::optional<Entry> next();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gasthaus::cli
