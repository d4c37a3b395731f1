#include "adventure/prover/rulebook.hpp"

#include <iterator>
#include <ranges>
#include <utility>

namespace gasthaus::adventure::prover {
namespace {

bool is_mishap(const Path& path, const Variables& variables) {
  bool gives_up = false;
  bool trades = false;
  for (const Change& change : path.result.changes) {
    const Variable::Sort sort = variables[change.variable].sort;
    gives_up = gives_up || (sort == Variable::Sort::item && change.amount < 0);
    trades = trades || sort == Variable::Sort::stock;
  }
  return (gives_up && trades) ||
         std::ranges::count(path.needs, Variables::last_inn, &Range::variable) > 0;
}

}  // namespace

// At first only the ending matters. Whatever decides between results that differ in something that
// matters does so too, until nothing is added.
Rulebook::Rulebook(const Survey& survey, const Sets& sets, const Aim& aim, Meter& meter)
    : survey_(survey),
      sets_(sets),
      matters_(survey.variables().size()),
      changers_(survey.variables().size()),
      rules_(survey.lessons().size()),
      sights_(survey.lessons().size()) {
  const auto lessons = static_cast<LessonId>(survey.lessons().size());
  matters_[Variables::won] = aim.sights.empty();
  std::vector<std::vector<Set>> guards(lessons);
  for (LessonId lesson = 0; lesson < lessons; ++lesson) {
    to_merge_.insert(lesson);
    for (const Path& path : survey.lessons()[lesson]) {
      meter.step(1 + path.needs.size());
      for (const Change& change : path.result.changes) changers_[change.variable].insert(lesson);
      const bool left_out = !aim.mishaps && is_mishap(path, survey.variables());
      guards[lesson].push_back(left_out ? bddfalse : guard_of(path));
      for (const Sight& sight : path.sights) {
        if (!left_out && aim.sights.contains(sight))
          sights_[lesson][sight] |= guards[lesson].back();
      }
    }
    for (const auto& [sight, when] : sights_[lesson]) begin_to_matter(sets.variables_in(when));
  }
  // In rounds, so that a long lesson is not merged anew for each of its variables.
  while (!to_merge_.empty()) {
    for (const LessonId lesson : std::exchange(to_merge_, {})) {
      meter.tick();
      meter.step(guards[lesson].size());
      to_merge_.erase(lesson);
      rules_[lesson] = merge(lesson, guards[lesson]);
      for (const Rule& rule : rules_[lesson]) begin_to_matter(rule.reads);
    }
  }
}

void Rulebook::begin_to_matter(const std::vector<VariableId>& ids) {
  for (const VariableId id : ids) {
    if (matters_[id]) continue;
    matters_[id] = true;
    to_merge_.merge(changers_[id]);
  }
}

Set Rulebook::guard_of(const Path& path) const {
  Set guard = bddtrue;
  // From the last, as each then adds to the top of the diagram.
  for (const auto& range : std::views::reverse(path.needs)) guard &= sets_.within(range);
  return guard;
}

std::vector<Rule> Rulebook::merge(LessonId lesson, const std::vector<Set>& guards) const {
  const SceneId scene = survey_.scene_behind(lesson);
  std::map<Result, Rule> merged;
  auto guard = guards.begin();
  for (const Path& path : survey_.lessons()[lesson]) {
    const Set& when = *guard++;
    if (is_empty(when)) continue;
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
    std::ranges::set_union(sets_.variables_in(rule.sure), sets_.variables_in(rule.possible),
                           std::back_inserter(rule.reads));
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
