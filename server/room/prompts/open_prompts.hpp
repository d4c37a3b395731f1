#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/refusal.hpp"
#include "gasthaus/stored/v1/tables.pb.h"
#include "room/turn.hpp"
#include "room/viewer.hpp"

namespace gasthaus::room {

// The prompts that clients have been shown. The games derive theirs from their state, and this
// turns the difference into events.
class OpenPrompts {
 public:
  explicit OpenPrompts(const stored::v1::PromptTables& tables);

  void apply(const v1::Event& event);

  // Records what it takes to make `wanted` all of that game's prompts.
  void update(v1::Game game, std::vector<v1::Prompt> wanted, Turn& turn) const;

  // The game whose prompt this answers, if the answer is one that the prompt offers to the viewer.
  Outcome<v1::Game> check(const v1::Choose& answer, const Viewer& viewer) const;

  void show(v1::Snapshot& snapshot, const Viewer& viewer) const;
  stored::v1::PromptTables tables() const;

 private:
  std::map<std::string, v1::Prompt> prompts_;
};

}  // namespace gasthaus::room
