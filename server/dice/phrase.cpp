#include "dice/phrase.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "dice/phrases/listener.hpp"

namespace gasthaus::dice {
namespace {

[[noreturn]] void fail_to_understand(Place place, std::string message) {
  throw Error{std::move(message), place, "", "not_understood"};
}

// A formula that grows clause by clause. It remembers where its last dice are, so that "add 2, drop
// the lowest" still finds them.
class Draft {
 public:
  void take(const Heard& heard, Place place) {
    using enum Clause::Effect;
    const Clause::Effect effect = heard.clause->effect;
    const Capture capture = heard.captures.empty() ? Capture{} : heard.captures.front();
    const std::string notation =
        fmt::format(fmt::runtime(heard.clause->notation), capture.notation, fmt::arg("f", text_));
    if (effect == term || effect == lone_term) {
      // In "reroll 1 and 3", the 3 is no bonus.
      if (effect == lone_term && !text_.empty() && spoken_number(capture.notation)) {
        fail_to_understand(place, "Say what to do with this number, as in \"add 2\".");
      }
      add_term(notation, capture);
    } else if (effect == around) {
      if (text_.empty()) fail_to_understand(place, "Say what to roll before this.");
      const std::string_view front =
          heard.clause->notation.substr(0, heard.clause->notation.find("{f}"));
      dice_at_ += fmt::formatted_size(fmt::runtime(front), capture.notation);
      text_ = notation;
    } else {
      if (dice_.empty())
        fail_to_understand(place, "Name the dice before this, as in \"roll 4d6\".");
      change_dice(effect, notation, place);
    }
  }

  const std::string& text() const { return text_; }

 private:
  void add_term(const std::string& notation, const Capture& capture) {
    text_ += text_.empty() && notation.starts_with(" + ") ? capture.notation : notation;
    if (!capture.dice) return;
    dice_ = capture.notation;
    dice_at_ = text_.size() - dice_.size();
  }

  void change_dice(Clause::Effect effect, const std::string& notation, Place place) {
    const std::size_t old_size = dice_.size();
    const std::size_t letter = dice_.find_first_of("dw");
    if (effect == Clause::Effect::test) {
      const std::size_t after_sides = dice_.find_first_not_of("0123456789%fF", letter + 1);
      dice_.insert(std::min(after_sides, dice_.size()), notation);
    } else if (effect == Clause::Effect::twice) {
      if (letter > 0 && dice_.substr(0, letter) != "1") {
        fail_to_understand(place, "This works on a single die; for more, say which to keep.");
      }
      dice_ = "2" + dice_.substr(letter) + notation;
    } else {
      dice_ += notation;
    }
    text_.replace(dice_at_, old_size, dice_);
  }

  std::string text_;
  std::string dice_;
  std::size_t dice_at_ = 0;
};

// No clause begins at token `at`, and the best attempt got as far as `stuck`.
[[noreturn]] void fail_at_token(std::string_view phrase, std::span<const Token> tokens,
                                std::size_t at, std::size_t stuck) {
  const bool cut_short = stuck >= tokens.size() || is_separator(tokens[stuck].text);
  const Place place =
      cut_short ? Place{tokens[at].place.begin, tokens[stuck - 1].place.end} : tokens[stuck].place;
  fail_to_understand(
      place,
      fmt::format("\"{}\" is not understood; try something like \"roll 4d6, drop the lowest\".",
                  phrase.substr(place.begin, place.end - place.begin)));
}

Formula formula_for(std::string_view phrase, std::span<const Word> words) {
  const std::vector<Token> tokens = tokens_of(phrase);
  Listener listener(tokens, words);
  Draft draft;
  for (std::size_t at = 0; at < tokens.size();) {
    if (const auto heard = listener.clause_at(at)) {
      draft.take(*heard, {tokens[at].place.begin, tokens[heard->end - 1].place.end});
      at = heard->end;
    } else if (is_filler(tokens[at].text) || is_separator(tokens[at].text)) {
      ++at;
    } else {
      fail_at_token(phrase, tokens, at, std::max(listener.furthest(), at));
    }
  }
  if (draft.text().empty())
    fail_to_understand({}, "Say what to roll, as in \"roll 2d6 and add 3\".");
  return must(Formula::parse(must(Formula::parse(draft.text())).print()));
}

}  // namespace

std::vector<Word> words_of(const Ruleset& ruleset) {
  std::vector<Word> words;
  const auto add = [&](const auto& things, std::string_view suffix) {
    for (const Named& thing : things) {
      words.push_back({thing.title, thing.id + std::string(suffix)});
      words.push_back({thing.id, thing.id + std::string(suffix)});
    }
  };
  add(ruleset.attributes, ".mod");
  add(ruleset.bars, "");
  add(ruleset.values, "");
  if (!ruleset.classes.empty()) words.push_back({"level", "level"});
  return words;
}

Result<Formula> understand(std::string_view phrase, std::span<const Word> words) {
  if (const auto typed = typed_text(phrase, "A phrase", max_phrase_characters); !typed) {
    return std::unexpected(Error{.message = typed.error().message, .code = "not_understood"});
  }
  return caught(phrase, [&] { return formula_for(phrase, words); });
}

}  // namespace gasthaus::dice
