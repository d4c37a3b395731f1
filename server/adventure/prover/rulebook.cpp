#include "adventure/prover/rulebook.hpp"

namespace gasthaus::adventure::prover {

// At first only the ending matters. Whatever decides between results that differ in something that
// matters does so too, until nothing is added.
Rulebook::Rulebook(const Survey& survey, const Sets& sets, Aim aim, Meter& meter)
    : survey_(survey),
      sets_(sets),
      matters_(survey.variables().size()),
      rules_(survey.lessons().size()),
      sights_(survey.lessons().size()) {
  const auto lessons = static_cast<LessonId>(survey.lessons().size());
  matters_[Variables::won] = aim == Aim::ending;
  std::vector<std::vector<Set>> guards(lessons);
  for (LessonId lesson = 0; lesson < lessons; ++lesson) {
    for (const Path& path : survey.lessons()[lesson]) {
      guards[lesson].push_back(guard_of(path));
      if (aim != Aim::sights) continue;
      for (const Sight& sight : path.sights) sights_[lesson][sight] |= guards[lesson].back();
    }
    for (const auto& [sight, when] : sights_[lesson]) sets.mark_variables(when, matters_);
  }
  for (std::vector<bool> before; before != matters_;) {
    before = matters_;
    for (LessonId lesson = 0; lesson < lessons; ++lesson) {
      meter.tick();
      rules_[lesson] = merge(lesson, guards[lesson]);
      for (const Rule& rule : rules_[lesson]) {
        sets.mark_variables(rule.sure, matters_);
        sets.mark_variables(rule.possible, matters_);
      }
    }
  }
}

Set Rulebook::guard_of(const Path& path) const {
  Set guard = bddtrue;
  for (const Range& range : path.needs) guard &= sets_.within(range);
  return guard;
}

std::vector<Rule> Rulebook::merge(LessonId lesson, const std::vector<Set>& guards) const {
  const SceneId scene = survey_.scene_behind(lesson);
  std::map<Result, Rule> merged;
  auto guard = guards.begin();
  for (const Path& path : survey_.lessons()[lesson]) {
    const Set& when = *guard++;
    Result result = path.result;
    std::erase_if(result.changes, [&](const Change& change) { return !matters(change.variable); });
    // Mere words do nothing, and a party can leave any of these prompts without an answer.
    const SceneId next = result.position.scene;
    const bool idle = path.act.verb != Act::Verb::step && result.changes.empty() &&
                      result.position.cell == Result::stays && (next == scene || next == no_scene);
    if (idle) continue;
    Rule& rule = merged[result];
    rule.acts.insert(path.act);
    rule.possible |= when;
    if (path.sure) rule.sure |= when;
  }
  std::vector<Rule> rules;
  for (auto& [result, rule] : merged) {
    rule.result = result;
    rule.effect = sets_.effect_of(result.changes);
    rules.push_back(std::move(rule));
  }
  return rules;
}

Values Rulebook::values_in(const Situation& situation) const {
  Values values(matters_.size());
  for (VariableId id = 0; id < std::ssize(values); ++id) {
    if (matters(id)) values[id] = survey_.variables().value_in(id, situation);
  }
  return values;
}

}  // namespace gasthaus::adventure::prover
