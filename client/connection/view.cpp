#include "connection/view.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gasthaus::connection {
namespace {

template <class T>
using List = google::protobuf::RepeatedPtrField<T>;

// The element of a sorted list that has the same key as `like`, added if there is none.
template <class T, class Key>
T& slot_for(List<T>& list, const T& like, Key key) {
  const auto before = [&](const T& a, const T& b) {
    return std::invoke(key, a) < std::invoke(key, b);
  };
  const auto found = std::lower_bound(list.begin(), list.end(), like, before);
  const auto index = static_cast<int>(found - list.begin());
  if (found == list.end() || before(like, *found)) {
    list.Add();
    std::rotate(list.pointer_begin() + index, list.pointer_end() - 1, list.pointer_end());
  }
  return list[index];
}

template <class T, class Key>
void put(List<T>& list, const T& element, Key key) {
  slot_for(list, element, key) = element;
}

void merge_map(v1::MapView& map, const v1::MapView& seen) {
  v1::MapView merged = seen;
  merged.mutable_tiles()->Swap(map.mutable_tiles());
  merged.mutable_patches()->Swap(map.mutable_patches());
  merged.mutable_changed_tiles()->Swap(map.mutable_changed_tiles());
  const auto position = [](const auto& placed) { return std::pair(placed.y(), placed.x()); };
  for (const auto& tile : seen.tiles()) put(*merged.mutable_tiles(), tile, &v1::Tile::id);
  for (const auto& patch : seen.patches()) put(*merged.mutable_patches(), patch, position);
  for (const auto& tile : seen.changed_tiles()) {
    put(*merged.mutable_changed_tiles(), tile, position);
  }
  map = std::move(merged);
}

void put_hero(List<v1::Hero>& heroes, const v1::Hero& hero) {
  const auto found = std::ranges::find(heroes, hero.name(), &v1::Hero::name);
  (found == heroes.end() ? *heroes.Add() : *found) = hero;
}

void apply_to_adventure(v1::AdventureView& view, const v1::AdventureEvent& event) {
  switch (event.kind_case()) {
    case v1::AdventureEvent::kReset:
      view = event.reset();
      break;
    case v1::AdventureEvent::kPartyMoved:
      *view.mutable_party() = event.party_moved();
      break;
    case v1::AdventureEvent::kTimePassed:
      view.set_minutes(event.time_passed());
      break;
    case v1::AdventureEvent::kHeroChanged:
      put_hero(*view.mutable_heroes(), event.hero_changed());
      break;
    case v1::AdventureEvent::kMapSeen:
      merge_map(slot_for(*view.mutable_maps(), event.map_seen(), &v1::MapView::name),
                event.map_seen());
      break;
    default:
      break;
  }
}

void close_prompt(List<v1::Prompt>& prompts, const std::string& id) {
  const auto found = std::ranges::find(prompts, id, &v1::Prompt::id);
  if (found != prompts.end()) prompts.erase(found);
}

}  // namespace

void apply(v1::Snapshot& snapshot, const v1::Event& event) {
  switch (event.kind_case()) {
    case v1::Event::kSeatChanged:
      put(*snapshot.mutable_seats(), event.seat_changed(), &v1::Seat::id);
      break;
    case v1::Event::kPromptShown:
      put(*snapshot.mutable_prompts(), event.prompt_shown(), &v1::Prompt::id);
      break;
    case v1::Event::kPromptClosed:
      close_prompt(*snapshot.mutable_prompts(), event.prompt_closed());
      break;
    case v1::Event::kAdventure:
      apply_to_adventure(*snapshot.mutable_adventure(), event.adventure());
      break;
    case v1::Event::kTable:
      if (event.table().has_changed()) *snapshot.mutable_table() = event.table().changed();
      break;
    default:
      break;
  }
  if (event.logged()) {
    *snapshot.add_log() = event;
    if (snapshot.log_size() > max_log_lines) snapshot.mutable_log()->DeleteSubrange(0, 1);
  }
}

}  // namespace gasthaus::connection
