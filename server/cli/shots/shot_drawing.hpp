#pragma once

#include <string>

#include "cli/shots/shot_fields.hpp"

namespace gasthaus::cli {

// An SVG picture of tables, one below the other. Each shows where the balls began as rings, their
// paths, and where they came to rest.
class ShotDrawing {
 public:
  static constexpr int most_shots = 100;

  // `shot` has its paths.
  void add(const ShotSetup& setup, const billiards::Shot& shot);

  std::string svg() const;

 private:
  std::string tables_;
  // In millimetres.
  double width_ = 0;
  double height_ = 0;
};

}  // namespace gasthaus::cli
