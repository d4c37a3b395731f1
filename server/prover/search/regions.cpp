#include "prover/search/regions.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace gasthaus::adventure::prover {
namespace {

constexpr int unnumbered = -1;

}  // namespace

Regions::Regions(const MoveTable& move_table, const ReducedRules& reduced, CellId start,
                 WorkCounter& meter)
    : move_table_(move_table), reduced_(reduced), doors_(move_table.cell_index().maps()) {
  flood_floors();
  const int floors = static_cast<int>(part_samples_.size());
  for (CellId cell = 0; cell < std::ssize(floors_); ++cell) {
    if (floors_[cell] == unnumbered) continue;
    meter.tick();
    for (const PossibleMove& option : move_table.options_on(cell)) link(floors_[cell], option);
  }
  for (int part = floors; part < std::ssize(part_samples_); ++part) {
    const Position prompt = part_samples_[part];
    link(part, move_table.option_in(prompt));
    passages_.push_back({part, floors_[prompt.cell], &walking_off_});
  }
  join_parts();
  number_from(root_of(floors_[start]));
}

// A floor is all neighbouring cells that can be crossed with nothing changed, or else one cell.
void Regions::flood_floors() {
  const CellIndex& cell_index = move_table_.cell_index();
  const auto is_open = [&](CellId cell) {
    const auto path_set = move_table_.entering(cell);
    return path_set && !cell_index.can_change(cell) &&
           std::ranges::any_of(reduced_.rules(*path_set), [](const Rule& rule) {
             return rule.is_free() && rule.result.position == Position{Result::stays};
           });
  };
  floors_.assign(cell_index.size(), unnumbered);
  for (CellId first = 0; first < cell_index.size(); ++first) {
    if (floors_[first] != unnumbered || cell_index.kind_of(first) == CellIndex::wall) continue;
    floors_[first] = static_cast<int>(part_samples_.size());
    part_samples_.push_back({first});
    for (std::vector<CellId> rim(is_open(first) ? 1 : 0, first); !rim.empty();) {
      const CellId cell = rim.back();
      rim.pop_back();
      for (const Direction direction : directions) {
        const CellId next = cell_index.beside(cell, direction);
        if (next == no_cell || floors_[next] != unnumbered || !is_open(next)) continue;
        floors_[next] = floors_[first];
        rim.push_back(next);
      }
    }
  }
}

int Regions::part_of(Position position) {
  const int floor = floors_[position.cell];
  if (position.scene == no_scene) return floor;
  const auto [found, added] = prompts_.try_emplace({floor, position.scene}, part_samples_.size());
  if (added) part_samples_.push_back(position);
  return found->second;
}

void Regions::link(int part, const PossibleMove& option) {
  path_sets_.emplace(part, option.path_set);
  for (const Rule& rule : reduced_.rules(option.path_set)) {
    const int to = part_of(option.leads_to(rule.result));
    if (const CellId cell = rule.result.position.cell; cell >= 0 && !rule.wakes)
      doors_[move_table_.cell_index().map_of(option.from)].insert(
          move_table_.cell_index().map_of(cell));
    if (to != part || !rule.result.changes.empty()) passages_.push_back({part, to, &rule});
  }
}

int Regions::root_of(int part) {
  while (joined_to_[part] != part) part = joined_to_[part] = joined_to_[joined_to_[part]];
  return part;
}

void Regions::join_parts() {
  joined_to_.resize(part_samples_.size());
  std::iota(joined_to_.begin(), joined_to_.end(), 0);
  for (bool joined = true; std::exchange(joined, false);) {
    std::set<std::pair<int, int>> free;
    for (const auto& [from, to, rule] : passages_) {
      if (rule->is_free()) free.emplace(root_of(from), root_of(to));
    }
    for (const auto& [from, to] : free) {
      if (!free.contains({to, from}) || root_of(from) == root_of(to)) continue;
      joined_to_[root_of(to)] = root_of(from);
      joined = true;
    }
  }
}

void Regions::number_from(int start) {
  std::vector<std::vector<RegionLink>> exits(part_samples_.size());
  std::set<std::tuple<int, int, std::vector<VariableChange>, int, int>> known;
  for (auto [from, to, rule] : std::exchange(passages_, {})) {
    from = root_of(from);
    to = root_of(to);
    if (from == to && rule->result.changes.empty()) continue;
    if (known.emplace(from, to, rule->result.changes, rule->sure.id(), rule->possible.id()).second)
      exits[from].push_back({from, to, rule});
  }

  numbers_.assign(part_samples_.size(), unnumbered);
  std::vector<int> trail;
  const auto arrive = [&](int part) {
    if (numbers_[part] != unnumbered) return;
    numbers_[part] = size();
    samples_.push_back(part_samples_[part]);
    trail.push_back(part);
    std::ranges::reverse(exits[part]);
  };
  for (arrive(start); !trail.empty();) {
    std::vector<RegionLink>& left = exits[trail.back()];
    if (left.empty()) {
      trail.pop_back();
      continue;
    }
    const RegionLink passage = left.back();
    left.pop_back();
    arrive(passage.to);
    passages_.push_back({numbers_[passage.from], numbers_[passage.to], passage.rule});
  }

  maps_.resize(samples_.size());
  for (int part = 0; part < std::ssize(numbers_); ++part) {
    numbers_[part] = numbers_[root_of(part)];
    if (numbers_[part] != unnumbered)
      maps_[numbers_[part]].insert(move_table_.cell_index().map_of(part_samples_[part].cell));
  }
  for (const auto& [part, path_set] : std::exchange(path_sets_, {})) {
    if (numbers_[part] != unnumbered) path_sets_.emplace(numbers_[part], path_set);
  }
}

RegionId Regions::region_of(Position position) const {
  const int floor = floors_[position.cell];
  return numbers_[position.scene == no_scene ? floor : prompts_.at({floor, position.scene})];
}

}  // namespace gasthaus::adventure::prover
