#pragma once

#include <cstddef>

#include "gasthaus/stored/v1/tables.pb.h"

namespace gasthaus::room {

// The newest hidden rolls since the hidden secret was last revealed, which the next reveal shows.
class SealedRolls {
 public:
  explicit SealedRolls(stored::v1::SealedTables tables);

  static bool is_changed_by(const v1::Event& event);
  void apply(const v1::Event& event);

  const stored::v1::SealedTables& tables() const { return tables_; }

 private:
  stored::v1::SealedTables tables_;
  std::size_t bytes_ = 0;
};

}  // namespace gasthaus::room
