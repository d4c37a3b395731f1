#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "dice/error.hpp"

namespace gasthaus::dice {

// Where a roll gets its faces from.
class Faces {
 public:
  virtual ~Faces() = default;
  // From 1 to `sides`. May fail(), which ends the roll with that error.
  virtual std::uint32_t draw(std::uint32_t sides) = 0;
};

// The faces of one roll, the same on every platform and in every release: see docs/dice.md.
class SeededFaces final : public Faces {
 public:
  // `seed` must have 32 bytes. `number` counts the turn's rolls from 0.
  SeededFaces(std::string_view seed, std::uint64_t turn, std::uint32_t number);
  std::uint32_t draw(std::uint32_t sides) override;

 private:
  std::uint32_t next_word();

  std::array<unsigned char, 32> key_{};
  std::array<unsigned char, 12> nonce_{};
  std::array<unsigned char, 64> block_{};
  std::size_t used_ = block_.size();
  std::uint32_t blocks_ = 0;
};

// Faces given beforehand, for tests and scripts. They last across rolls. A face that the die does
// not have is an error, and so is running out with no stream to fall back on.
class FixedFaces final : public Faces {
 public:
  FixedFaces() = default;
  FixedFaces(std::initializer_list<std::uint32_t> faces) : waiting_(faces) {}

  void add(std::uint32_t face) { waiting_.push_back(face); }
  void fall_back_on(const SeededFaces& stream) { stream_ = stream; }
  std::size_t left() const { return waiting_.size(); }
  std::uint32_t draw(std::uint32_t sides) override;

 private:
  std::deque<std::uint32_t> waiting_;
  std::optional<SeededFaces> stream_;
};

// The 32 bytes that a typed seed stands for: 64 hex digits, or else the text's SHA-256.
std::string seed_from_text(std::string_view text);

}  // namespace gasthaus::dice
