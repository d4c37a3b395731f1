// The files in cases/ were computed without this program.

#include <boost/json.hpp>
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "tests/dice/table.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::dice {
namespace {

struct Case {
  boost::json::object json;

  std::string text(std::string_view key) const { return json.at(key).as_string().c_str(); }

  Variables variables() const {
    Variables all;
    for (const auto& entry : json.at("vars").as_object()) {
      all[entry.key()] = Fraction::parse(std::to_string(entry.value().to_number<double>())).value();
    }
    return all;
  }

  Chances expected() const {
    Chances all;
    for (const auto& entry : json.at("counts").as_object()) {
      all[entry.key()] = exactly(entry.value().as_string().c_str(), text("denominator"));
    }
    return all;
  }
};

std::vector<Case> cases_in(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(tests::source_folder() / "tests/dice/cases" / name).rdbuf();
  const boost::json::value all = boost::json::parse(text.str());
  std::vector<Case> cases;
  for (const auto& one : all.as_array()) cases.push_back({one.as_object()});
  EXPECT_GE(cases.size(), 15U);
  return cases;
}

TEST(Cases, SeededRolls) {
  for (const Case& one : cases_in("rolls.json")) {
    SCOPED_TRACE(one.text("formula"));
    SeededFaces stream(seed_from_text(one.text("seed")), one.json.at("turn").as_int64(), 0);
    const Roll result = ok(roll(parsed(one.text("formula")), one.variables(), stream));
    EXPECT_EQ(result.total, one.json.at("total").as_int64());
    EXPECT_EQ(result.faces, value_to<std::vector<std::uint32_t>>(one.json.at("faces")));
  }
}

TEST(Cases, OddsOfFormulas) {
  for (const Case& one : cases_in("odds.json")) {
    const Odds result = ok(odds(parsed(one.text("formula")), one.variables(), preview_budget));
    EXPECT_EQ(chances(result), one.expected()) << one.text("formula");
  }
}

TEST(Cases, OddsOfBands) {
  for (const Case& one : cases_in("bands.json")) {
    const Ruleset ruleset = bundled(one.text("ruleset"));
    const CheckOdds result =
        ok(check_odds(ruleset, default_sheet(ruleset), {.given = one.variables()}, preview_budget));
    EXPECT_EQ(chances(result), one.expected()) << one.json;
  }
}

}  // namespace
}  // namespace gasthaus::dice
