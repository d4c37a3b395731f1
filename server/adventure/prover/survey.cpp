#include "adventure/prover/survey.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "adventure/field_class.hpp"
#include "adventure/prover/casts.hpp"
#include "adventure/scene.hpp"

namespace gasthaus::adventure::prover {
namespace {

constexpr std::size_t most_paths = 100'000;  // Of one move.

// Empty if it holds none.
std::string conversation_in(const Field& field) {
  const auto& properties = field.type->properties;
  const auto found = std::ranges::find(properties, Kind::conversation, &Property::kind);
  return found == properties.end() ? "" : field.word(*found);
}

// As in "buy:rope". Empty if it is about none.
std::string item_of_choice(const Adventure& adventure, const std::string& choice) {
  const auto colon = choice.find(':');
  if (colon == std::string::npos || choice.starts_with("room:")) return "";
  const std::string item = choice.substr(colon + 1);
  return adventure.items.contains(item) ? item : "";
}

// Those towards somebody come first, as they are the ones that a script should name.
auto facings_at(const Map& map, Cell cell) {
  auto facings = directions;
  std::ranges::stable_partition(facings, [&](Direction facing) {
    return std::ranges::any_of(map.fields.at(neighbour(cell, facing)),
                               [](const Field* field) { return field->type->on_talk != nullptr; });
  });
  return facings;
}

}  // namespace

Position Option::leads_to(const Result& result) const {
  Position position = result.position;
  if (position.cell == Result::stays) position.cell = onto;
  if (position.cell == Result::flees) position.cell = from;
  return position;
}

Survey::Survey(Adventure adventure, Meter& meter)
    : adventure_(std::move(adventure)), meter_(meter), bare_(rested_party(adventure_)) {
  // A prompt looks at the needs of all topics that it offers, which would multiply the branches. So
  // each has its label only while it is rehearsed. Typed, the label still brings it up.
  for (auto& [id, conversation] : adventure_.conversations) {
    for (Topic& topic : conversation.topics) {
      if (topic.label.empty()) continue;
      topic.words.push_back(topic.label);
      labels_[&topic] = std::exchange(topic.label, "");
    }
  }
  learn_steps();
  for (const auto& [name, map] : adventure_.maps) learn_talks(map);
  SceneId learnt = 0;
  for (bool more = true; more;) {
    while (learnt < std::ssize(scenes_)) learn_scene(learnt++);
    more = false;
    for (SceneId scene = 0; scene < learnt; ++scene) more = learn_trade(scene) || more;
  }
  learn_using_up();
}

State Survey::stage_at(const Place& place) const {
  State stage = bare_;
  stage.world.party.place = place;
  return stage;
}

Survey::SceneKey Survey::key_of_scene(const World& world) const {
  const Fields& fields = adventure_.maps.at(world.party.place.map).fields;
  const Scene& scene = *world.scene;
  return {fields.find(scene.object), fields.at(scene.visit.cell), scene.visit.talking};
}

// Where a party flees to depends on whether the cell behind it is still free.
std::pair<int, CellId> Survey::key_of_step(CellId from, CellId onto) const {
  return {atlas().kind_of(onto), atlas().can_change(from) ? from : no_cell};
}

SceneId Survey::open_scene(const World& world) {
  if (!world.scene) return no_scene;
  const auto [found, added] = scene_ids_.try_emplace(key_of_scene(world), scenes_.size());
  if (added) {
    scenes_.push_back({stage_at(world.party.place), keep({})});
    scenes_.back().state.world.scene = world.scene;
  }
  return found->second;
}

LessonId Survey::keep(Lesson lesson) {
  lessons_.push_back(std::move(lesson));
  return static_cast<LessonId>(lessons_.size()) - 1;
}

// A party that woke at the start would have woken at any other last inn.
void Survey::add_path(Path path, bool sure, bool woke, Lesson& lesson) {
  const std::vector<Place>& rooms = variables().rooms();
  if (woke) {
    if (path.result.position != Position{atlas().id_of(adventure_.start)})
      throw Undecided("A move goes on after the party has woken at its last inn.");
    path.needs.insert(path.needs.begin(), {Variables::last_inn, 0, 0});
  }
  if (lesson.contains(path)) return;
  path.sure = sure;
  if (!lesson.insert(path).second || !woke) return;
  for (int room = 1; room <= std::ssize(rooms); ++room) {
    meter_.tick();
    path.needs.front() = {Variables::last_inn, room, room};
    path.result.position.cell = atlas().id_of(rooms[room - 1]);
    lesson.insert(path);
  }
}

void Survey::rehearse(const State& stage, const Attempt& attempt, Lesson& lesson) {
  bool talents_matter = false;
  bool harms = false;
  bool says = false;
  const auto in_all_ways = [&](const State& cast, bool sure) {
    Branches branches;
    do {
      meter_.tick();
      Rehearsal rehearsal(theatre_, cast, branches);
      auto path = attempt(rehearsal);
      talents_matter = talents_matter || rehearsal.talents_mattered();
      harms = harms || rehearsal.somebody_was_harmed();
      anybody_gets_hurt_ = anybody_gets_hurt_ || harms || rehearsal.somebody_fought();
      if (!path) continue;
      says = path->act.verb == Act::Verb::say;
      path->result.position.scene = open_scene(rehearsal.turn().world());
      add_path(std::move(*path), sure, rehearsal.woke(), lesson);
      if (lesson.size() > most_paths) {
        throw Undecided(fmt::format("A move on the map {} can go in more than {} ways.",
                                    stage.world.party.place.map, most_paths));
      }
    } while (branches.next());
  };
  in_all_ways(stage, true);
  if (talents_matter && stage.world.heroes.size() > 1) {
    for (const Hero& hero : stage.world.heroes) in_all_ways(led_by(stage, hero), true);
    for (const Hero& hero : stage.world.heroes)
      in_all_ways(left_alone(adventure_, stage, hero), false);
  }
  if (harms) in_all_ways(frail(adventure_, stage), false);
  if (harms) in_all_ways(mighty(adventure_, stage), false);
  // Words pass over a topic that cannot be paid for, to the next.
  if (says) in_all_ways(penniless(stage), false);
}

void Survey::rehearse(const State& stage, const Act& act, Lesson& lesson) {
  rehearse(stage, [&](Rehearsal& rehearsal) { return rehearsal.play(act); }, lesson);
}

// Those about one item, or with none named those about none.
void Survey::rehearse_choices(const State& stage, const std::string& item, Lesson& lesson) {
  const auto attempt = [&](Rehearsal& rehearsal) -> std::optional<Path> {
    if (!item.empty()) rehearsal.settle_trade_in(item);
    Names choices = open_choices(rehearsal.turn());
    std::erase_if(choices, [&](const auto& id) { return item_of_choice(adventure_, id) != item; });
    return rehearsal.play_one_of(choices);
  };
  rehearse(stage, attempt, lesson);
}

void Survey::learn_steps() {
  for (CellId from = 0; from < atlas().size(); ++from) {
    if (atlas().kind_of(from) == Atlas::wall) continue;
    for (const Direction direction : directions) {
      const CellId onto = atlas().beside(from, direction);
      if (atlas().kind_of(onto) == Atlas::wall || steps_.contains(key_of_step(from, onto)))
        continue;
      Lesson lesson;
      rehearse(stage_at(atlas().place_of(from)), {Act::Verb::step, direction}, lesson);
      steps_[key_of_step(from, onto)] = keep(std::move(lesson));
    }
  }
}

void Survey::learn_talks(const Map& map) {
  std::set<CellId> in_reach;
  for (const Field& field : map.fields.all()) {
    if (!field.type->on_talk) continue;
    for (const Cell cell : cells_of(field.area)) {
      in_reach.insert(atlas().id_of({map.name, cell}));
      for (const Direction direction : directions)
        in_reach.insert(atlas().id_of({map.name, neighbour(cell, direction)}));
    }
  }
  std::map<Lesson, LessonId> known;
  for (const CellId cell : in_reach) {
    if (atlas().kind_of(cell) == Atlas::wall) continue;
    std::set<LessonId> here;
    for (const Direction facing : facings_at(map, atlas().place_of(cell).cell)) {
      const auto attempt = [&](Rehearsal& rehearsal) {
        auto path = rehearsal.play({Act::Verb::talk, facing});
        if (path) path->act.direction.reset();  // So that equal lessons are seen to be.
        return path;
      };
      Lesson lesson;
      rehearse(stage_at(atlas().place_of(cell)), attempt, lesson);
      if (!known.contains(lesson)) known[lesson] = keep(lesson);
      if (here.insert(known[lesson]).second) talks_.insert({cell, {facing, known[lesson]}});
    }
  }
}

void Survey::learn_scene(SceneId scene) {
  const State stage = scenes_[scene].state;
  Lesson lesson;
  rehearse_choices(stage, "", lesson);
  const std::string partner = conversation_in(*scene_field(Situation(adventure_, stage)));
  if (!partner.empty()) {
    std::set<std::string> secrets;
    for (Topic& topic : adventure_.conversations.at(partner).topics) {
      if (!labels_.contains(&topic)) {
        secrets.insert(topic.words.begin(), topic.words.end());
        continue;
      }
      topic.label = labels_.at(&topic);
      rehearse(stage, {.verb = Act::Verb::choose, .what = "topic:" + topic.id}, lesson);
      topic.label.clear();
    }
    for (const std::string& words : secrets)
      rehearse(stage, {.verb = Act::Verb::say, .what = words}, lesson);
  }
  lessons_[scenes_[scene].lesson] = std::move(lesson);
}

// Only in key items. Returns whether there were new ones.
bool Survey::learn_trade(SceneId scene) {
  const State stage = scenes_[scene].state;
  if (!conversation_in(*scene_field(Situation(adventure_, stage))).empty()) return false;
  bool learnt = false;
  for (const std::string& item : theatre_.key_items) {
    if (!scenes_[scene].items_tried.insert(item).second) continue;
    Lesson lesson;
    rehearse_choices(stage, item, lesson);
    lessons_[scenes_[scene].lesson].merge(lesson);
    learnt = true;
  }
  return learnt;
}

// A key item that is also a potion or a bomb can be gone at any time.
void Survey::learn_using_up() {
  Lesson lesson;
  for (const std::string& name : theatre_.key_items) {
    const Item& item = adventure_.items.at(name);
    if (!anybody_gets_hurt_ || !(item.heals || item.refreshes || item.revives || item.harms))
      continue;
    const VariableId id = theatre_.variables.id_of({Variable::Sort::item, name});
    lesson.insert({.needs = {{id, 1, variables().top(id)}},
                   .result = {.changes = {{id, -1, true}}},
                   .act = {.verb = Act::Verb::use_up, .what = name},
                   .sure = false});
  }
  if (!lesson.empty()) using_up_ = keep(std::move(lesson));
}

std::optional<LessonId> Survey::entering(CellId cell) const {
  const auto found = steps_.find({atlas().kind_of(cell), no_cell});
  return found == steps_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Option> Survey::options_on(CellId cell) const {
  std::vector<Option> options;
  for (const Direction direction : directions) {
    const CellId onto = atlas().beside(cell, direction);
    if (atlas().kind_of(onto) == Atlas::wall) continue;
    options.push_back(
        {steps_.at(key_of_step(cell, onto)), cell, onto, Act{Act::Verb::step, direction}});
  }
  for (auto [talk, end] = talks_.equal_range(cell); talk != end; ++talk)
    options.push_back({talk->second.second, cell, cell, Act{Act::Verb::talk, talk->second.first}});
  if (using_up_) options.push_back({*using_up_, cell, cell});
  return options;
}

Option Survey::option_in(Position scene) const {
  return {scenes_[scene.scene].lesson, scene.cell, scene.cell};
}

SceneId Survey::scene_behind(LessonId lesson) const {
  const auto found = std::ranges::lower_bound(scenes_, lesson, {}, &OpenScene::lesson);
  if (found == scenes_.end() || found->lesson != lesson) return no_scene;
  return static_cast<SceneId>(found - scenes_.begin());
}

std::optional<SceneId> Survey::scene_in(const Situation& situation) const {
  if (!situation.world().scene) return no_scene;
  const auto found = scene_ids_.find(key_of_scene(situation.world()));
  return found == scene_ids_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace gasthaus::adventure::prover
