#include "tests/dice/table.hpp"

#include <gtest/gtest.h>

#include "content/rulesets/ruleset.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::dice {
namespace {

FixedFaces fixed(const std::vector<std::uint32_t>& faces) {
  FixedFaces source;
  for (const std::uint32_t face : faces) source.add(face);
  return source;
}

// Counts through all sequences of faces, though the dice may depend on the faces before them.
class Odometer final : public Faces {
 public:
  struct TooLong {};

  explicit Odometer(std::size_t max_faces) : max_faces_(max_faces) {}

  std::uint32_t draw(std::uint32_t sides) override {
    if (drawn_ == max_faces_) throw TooLong{};
    if (drawn_ == wheels_.size()) wheels_.push_back({1, sides});
    return wheels_[drawn_++].face;
  }

  mpq_class chance() const {
    mpz_class ways = 1;
    for (const Wheel& wheel : wheels_) ways *= wheel.sides;
    return {1, ways};
  }

  bool turn() {
    drawn_ = 0;
    while (!wheels_.empty() && wheels_.back().face == wheels_.back().sides) wheels_.pop_back();
    if (!wheels_.empty()) ++wheels_.back().face;
    return !wheels_.empty();
  }

 private:
  struct Wheel {
    std::uint32_t face;
    std::uint32_t sides;
  };

  std::size_t max_faces_;
  std::vector<Wheel> wheels_;
  std::size_t drawn_ = 0;
};

}  // namespace

RollDice rolling(Faces& faces) {
  return [&faces](const Formula& formula, const Variables& variables, const RollFor&) {
    return roll(formula, variables, faces);
  };
}

Roll rolled(std::string_view formula, const std::vector<std::uint32_t>& faces,
            const Variables& variables) {
  FixedFaces source = fixed(faces);
  Roll result = ok(roll(parsed(formula), variables, source));
  EXPECT_EQ(result.faces, faces) << formula;
  return result;
}

CheckVerdict checked(const Ruleset& ruleset, const Sheet& sheet, const Attempt& attempt,
                     const std::vector<std::uint32_t>& faces) {
  FixedFaces source = fixed(faces);
  CheckVerdict verdict = ok(roll_check(ruleset, sheet, attempt, rolling(source)));
  EXPECT_EQ(source.left(), 0U) << verdict.title;
  return verdict;
}

Ruleset bundled(const std::string& name) {
  content::Report report;
  auto ruleset = content::find_ruleset(name, tests::source_folder() / "server/data", report);
  if (!report.text().empty()) throw std::runtime_error(report.text());
  return std::move(*ruleset);
}

Ruleset ruleset_from(const std::string& toml) {
  content::Report report;
  auto ruleset = content::parse_ruleset(toml, "test.toml", report);
  if (!ruleset) throw std::runtime_error(report.text());
  return std::move(*ruleset);
}

Sheet sheet_with(const Ruleset& ruleset, const std::vector<Entry>& edits) {
  Sheet sheet = default_sheet(ruleset);
  for (const Entry& edit : edits) sheet = ok(edited(ruleset, sheet, edit));
  return sheet;
}

mpq_class exactly(const std::string& count, const std::string& denominator) {
  return mpq_class(count) / mpq_class(denominator);
}

Chances chances(const Odds& odds) {
  Chances all;
  for (const auto& one : odds.totals)
    all[std::to_string(one.total)] = exactly(one.count, odds.denominator);
  return all;
}

Chances chances(const CheckOdds& odds) {
  Chances all;
  for (const auto& one : odds.bands) {
    if (one.count != "0") all[one.band.id] = exactly(one.count, odds.denominator);
  }
  return all;
}

Chances brute_force(const std::function<std::string(Faces&)>& play, std::size_t max_faces) {
  Chances all;
  Odometer odometer(max_faces);
  do {
    try {
      const std::string result = play(odometer);
      all[result] += odometer.chance();
    } catch (const Odometer::TooLong&) {
      continue;
    }
  } while (odometer.turn());
  return all;
}

}  // namespace gasthaus::dice
