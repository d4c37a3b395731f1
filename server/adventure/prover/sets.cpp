#include "adventure/prover/sets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "adventure/prover/meter.hpp"

namespace gasthaus::adventure::prover {
namespace {

constexpr int first_nodes = 50'000;
constexpr int most_nodes = 16'000'000;  // About 900 MB with the caches.
constexpr int nodes_per_cache_entry = 4;
constexpr std::size_t most_bits = 20'000;  // BuDDy recurses once for each.

std::mutex& buddy_mutex() {
  static std::mutex mutex;
  return mutex;
}

void on_buddy_error(int code) {
  throw Undecided(code == BDD_NODENUM || code == BDD_MEMORY
                      ? "The sets of states have outgrown the memory that a proof may take."
                      : fmt::format("BuDDy fails: {}.", bdd_errstring(code)));
}

// BuDDy 2.4 may collect garbage while a slot of its stack is reserved but not yet written, and then
// follows what the slot holds. Its deepest operation overwrites all that was left there by malloc.
void wipe_buddy_stack(int bits) {
  Set odd = bddfalse;
  Set all = bddtrue;
  for (int bit = bits - 1; bit >= 0; --bit) {
    odd ^= bdd_ithvar(bit);
    all &= bdd_ithvar(bit);
  }
  odd &= all;
}

}  // namespace

Sets::Sets(const Variables& variables, const std::vector<VariableId>& order)
    : lock_(buddy_mutex()), codings_(variables.size()) {
  const auto width_of = [&](VariableId id) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(variables.top(id))));
  };
  for (const VariableId id : order) {
    for (int shift = 0; shift < width_of(id); ++shift) bits_.push_back({id, shift});
  }
  if (bits_.size() > most_bits)
    throw Undecided(fmt::format("The state has more than {} bits.", most_bits));
  const int bits = static_cast<int>(bits_.size());
  bdd_init(first_nodes + 10 * bits, first_nodes / nodes_per_cache_entry);
  bdd_error_hook(on_buddy_error);
  bdd_gbc_hook(nullptr);
  bdd_setcacheratio(nodes_per_cache_entry);
  bdd_setmaxincrease(most_nodes);
  bdd_setmaxnodenum(most_nodes);
  bdd_setminfreenodes(80);
  bdd_setvarnum(bits);
  wipe_buddy_stack(bits);

  int first = 0;
  for (const VariableId id : order) {
    Coding& coding = codings_[id];
    coding.values.assign(variables.top(id) + 1, bddtrue);
    for (int shift = 0; shift < width_of(id); ++shift, ++first) {
      coding.bits &= bdd_ithvar(first);
      for (int value = 0; value <= variables.top(id); ++value)
        coding.values[value] &= (value >> shift) % 2 == 1 ? bdd_ithvar(first) : bdd_nithvar(first);
    }
  }
}

Sets::~Sets() {
  codings_.clear();
  bdd_done();
}

// The codes above the top count as the top, so that a range of all values is the set of everything.
Set Sets::within(const Range& range) const {
  const std::vector<Set>& values = codings_[range.variable].values;
  const bool to_the_top = range.high == std::ssize(values) - 1;
  Set some = bddfalse;
  for (int value = 0; value < std::ssize(values); ++value) {
    if ((range.low <= value && value <= range.high) != to_the_top) some |= values[value];
  }
  return to_the_top ? !some : some;
}

bool Sets::contains(const Set& set, const Values& values) const {
  BDD node = set.id();
  while (node > 1) {
    const Bit& bit = bits_[bdd_var(node)];
    node = (values[bit.variable] >> bit.shift) % 2 == 1 ? bdd_high(node) : bdd_low(node);
  }
  return node == 1;
}

// bdd_support() keeps a pointer that dangles once BuDDy has been started a second time.
void Sets::mark_variables(const Set& set, std::vector<bool>& marks) const {
  std::unordered_set<BDD> seen;
  for (std::vector<BDD> open{set.id()}; !open.empty();) {
    const BDD node = open.back();
    open.pop_back();
    if (node <= 1 || !seen.insert(node).second) continue;
    marks[bits_[bdd_var(node)].variable] = true;
    open.insert(open.end(), {bdd_low(node), bdd_high(node)});
  }
}

Effect Sets::effect_of(const std::vector<Change>& changes) const {
  Effect effect;
  for (const Change& change : changes) {
    if (change.adds) {
      effect.additions.push_back(change);
    } else {
      effect.assigned &= codings_[change.variable].values[change.amount];
      effect.assigned_bits &= codings_[change.variable].bits;
    }
  }
  return effect;
}

Range Sets::sum_of(int value, const Change& addition) const {
  const int top = static_cast<int>(codings_[addition.variable].values.size()) - 1;
  const int sum = std::clamp(value + addition.amount, 0, top);
  return {addition.variable, sum, value == top ? top : sum};
}

Set Sets::after(const Set& set, const Effect& effect) const {
  Set result = bdd_exist(set, effect.assigned_bits) & effect.assigned;
  for (const Change& addition : effect.additions) {
    const std::vector<Set>& values = codings_[addition.variable].values;
    Set added = bddfalse;
    for (int value = 0; value < std::ssize(values); ++value) {
      const Set part = bdd_restrict(result, values[value]);
      const Range sums = sum_of(value, addition);
      for (int sum = sums.low; sum <= sums.high; ++sum) added |= part & values[sum];
    }
    result = added;
  }
  return result;
}

Set Sets::before(const Set& set, const Effect& effect, bool surely) const {
  Set result = bdd_restrict(set, effect.assigned);
  for (const Change& addition : effect.additions) {
    const std::vector<Set>& values = codings_[addition.variable].values;
    Set earlier = bddfalse;
    for (int value = 0; value < std::ssize(values); ++value) {
      const Range sums = sum_of(value, addition);
      Set part = bdd_restrict(result, values[sums.low]);
      for (int sum = sums.low + 1; sum <= sums.high; ++sum)
        part = bdd_apply(part, bdd_restrict(result, values[sum]), surely ? bddop_and : bddop_or);
      earlier |= part & values[value];
    }
    result = earlier;
  }
  return result;
}

}  // namespace gasthaus::adventure::prover
