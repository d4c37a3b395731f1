#include "dice/phrase.hpp"

#include <gtest/gtest.h>

#include "tests/dice/table.hpp"

namespace gasthaus::dice {
namespace {

using Translations = std::vector<std::pair<std::string_view, std::string_view>>;

// The formula, or else the words that were not understood.
void expect_translations(const Translations& translations) {
  const std::vector<Word> words = words_of(bundled("classic-d20"));
  for (const auto& [phrase, expected] : translations) {
    const auto formula = understand(phrase, words);
    const FormulaSpan place = formula ? FormulaSpan{} : formula.error().place;
    EXPECT_EQ(formula ? formula->text()
                      : "? " + std::string(phrase.substr(place.begin, place.end - place.begin)),
              expected)
        << phrase;
  }
}

TEST(Phrases, English) {
  expect_translations({
      {"roll 4d6, drop the lowest, add strength", "4d6dl1 + @strength.mod"},
      {"Roll four six-sided dice and keep the best three.", "4d6kh3"},
      {"roll a d20 with advantage plus my dexterity modifier", "2d20kh1 + @dexterity.mod"},
      {"d20+5 with disadvantage against DC 15", "2d20kl1 + 5 >= 15"},
      {"roll two dice", "2d6"},
      {"2d6 and a d4, subtract 1, at least 3", "max(3, 2d6 + d4 - 1)"},
      {"8d6, halve it", "floor(8d6 / 2)"},
      {"2d6 plus 3, double the result, re-roll ones", "(2d6ro1 + 3) * 2"},
      {"4d6 reroll 1s and 2s, drop the two highest dice", "4d6ro<=2dh2"},
      {"10d10, tens explode, count 8 or more", "10d10>=8!10"},
      {"5d6 exploding, count 5+", "5d6>=5!"},
      {"d8 plus hit points plus @Luck", "d8 + @hit_points + @Luck"},
      {"four fate dice", "4dF"},
  });
}

TEST(Phrases, German) {
  expect_translations({
      {"Würfle 4W6, streiche den niedrigsten, addiere Stärke", "4d6dl1 + @strength.mod"},
      {"wirf vier sechsseitige Würfel und behalte die drei höchsten", "4d6kh3"},
      {"4W6, lass den niedrigsten Würfel weg", "4d6dl1"},
      {"ein W20 mit Vorteil plus Geschick gegen 12", "2d20kh1 + @dexterity.mod >= 12"},
      {"3W6, Sechsen explodieren, ziehe 2 ab", "3d6!6 - 2"},
      {"6W10, zähle Erfolge ab 8", "6d10>=8"},
      {"2W6, Einsen neu würfeln", "2d6ro1"},
  });
}

TEST(Phrases, SayWhatTheyDoNotUnderstand) {
  expect_translations({
      {"roll 4d6 and dance", "? dance"},
      {"d20, add swagger", "? swagger"},
      {"4d6, drop", "? drop"},
      {"drop the lowest", "? drop the lowest"},
      {"3d6 with advantage", "? with advantage"},
      {"4d6, reroll 1 and 3", "? 3"},
      {"4d6, do not drop the lowest", "? do"},
      {"roll the dice", "? "},
  });
  EXPECT_EQ(understand("hello").error().code, "not_understood");
  EXPECT_FALSE(understand(std::string(max_phrase_characters + 1, '1')));
}

}  // namespace
}  // namespace gasthaus::dice
