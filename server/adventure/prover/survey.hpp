#pragma once

#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "adventure/prover/meter.hpp"
#include "adventure/prover/rehearsal.hpp"

namespace gasthaus::adventure::prover {

// A move that the party may try somewhere.
struct Option {
  LessonId lesson = 0;
  CellId from = no_cell;
  CellId onto = no_cell;
  std::optional<Act> act;  // If absent, each path has its own.

  Position leads_to(const Result& result) const;
};

// Every move of an adventure, learnt by rehearsing it in every way that it can go.
class Survey {
 public:
  Survey(Adventure adventure, Meter& meter);

  // The copy that sights point into. Its topics have lost their labels.
  const Adventure& adventure() const { return adventure_; }
  const Atlas& atlas() const { return theatre_.atlas; }
  const Variables& variables() const { return theatre_.variables; }
  const std::vector<Lesson>& lessons() const { return lessons_; }

  // Of stepping onto a cell of this kind from one that cannot change, if the party ever could.
  std::optional<LessonId> entering(CellId cell) const;
  std::vector<Option> options_on(CellId cell) const;
  // Those of the cell are open too, and leave the prompt.
  Option option_in(Position scene) const;
  SceneId scene_behind(LessonId lesson) const;
  std::optional<SceneId> scene_in(const Situation& situation) const;

 private:
  // A field, those that share its cell, and whether it was talked to.
  using SceneKey = std::tuple<const Field*, std::vector<const Field*>, bool>;
  using Attempt = std::function<std::optional<Path>(Rehearsal&)>;

  struct OpenScene {
    State state;
    LessonId lesson = 0;
    std::set<std::string> items_tried;
  };

  State stage_at(const Place& place) const;
  SceneKey key_of_scene(const World& world) const;
  std::pair<int, CellId> key_of_step(CellId from, CellId onto) const;
  SceneId open_scene(const World& world);
  void add_path(Path path, bool sure, bool woke, Lesson& lesson);
  void rehearse(const State& stage, const Attempt& attempt, Lesson& lesson);
  void rehearse(const State& stage, const Act& act, Lesson& lesson);
  void rehearse_choices(const State& stage, const std::string& item, Lesson& lesson);
  LessonId keep(Lesson lesson);

  void learn_steps();
  void learn_talks(const Map& map);
  void learn_scene(SceneId scene);
  bool learn_trade(SceneId scene);
  void learn_using_up();

  Adventure adventure_;
  Theatre theatre_{adventure_};
  Meter& meter_;
  State bare_;
  std::map<const Topic*, std::string> labels_;
  bool anybody_gets_hurt_ = false;

  std::vector<Lesson> lessons_;
  std::map<std::pair<int, CellId>, LessonId> steps_;
  std::multimap<CellId, std::pair<Direction, LessonId>> talks_;
  std::map<SceneKey, SceneId> scene_ids_;
  std::vector<OpenScene> scenes_;
  std::optional<LessonId> using_up_;
};

}  // namespace gasthaus::adventure::prover
