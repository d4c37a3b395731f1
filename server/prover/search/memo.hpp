#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gasthaus::adventure::prover {

// Adds a number to a hash.
inline std::uint64_t stir(std::uint64_t hash, int number) {
  return hash * 0x9e37'79b9'7f4a'7c15 + static_cast<std::uint32_t>(number);
}

// The answers to questions of up to three numbers, none of which begins with -1. A new answer may
// take the place of an old one, which keeps the table small enough for the processor's caches.
class Memo {
 public:
  using Question = std::array<int, 3>;

  std::optional<int> recall(const Question& question) const {
    const Entry& entry = entries_[place_of(question)];
    return entry.question == question ? std::optional(entry.answer) : std::nullopt;
  }

  int keep(const Question& question, int answer) {
    if (++kept_ > entries_.size() && bits_ < most_bits) grow();
    entries_[place_of(question)] = {question, answer};
    return answer;
  }

 private:
  static constexpr int most_bits = 22;

  struct Entry {
    Question question{-1};
    int answer = 0;
  };

  std::size_t place_of(const Question& question) const {
    return stir(stir(stir(stir(0, question[0]), question[1]), question[2]), 0) >> (64 - bits_);
  }

  void grow() {
    ++bits_;
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
      if (entry.question[0] != -1) entries_[place_of(entry.question)] = entry;
    }
  }

  int bits_ = 12;
  std::vector<Entry> entries_ = std::vector<Entry>(std::size_t{1} << bits_);
  std::size_t kept_ = 0;
};

}  // namespace gasthaus::adventure::prover
