#include "adventure/model/map.hpp"

#include <algorithm>

namespace gasthaus::adventure {
namespace {

// Blocks are 16 cells square. Shifting rounds down for negative coordinates too.
constexpr int block_bits = 4;

std::uint64_t block_key(int column, int row) {
  return std::uint64_t{static_cast<std::uint32_t>(row)} << 32 | static_cast<std::uint32_t>(column);
}

}  // namespace

Fields::Fields(std::vector<Field> fields) : fields_(std::move(fields)) {
  std::ranges::stable_sort(fields_, {}, &Field::id);
  for (std::uint32_t index = 0; index < fields_.size(); ++index) {
    const Rect& bounds = fields_[index].area.bounds;
    const int last_row = (bounds.y + bounds.height - 1) >> block_bits;
    const int last_column = (bounds.x + bounds.width - 1) >> block_bits;
    for (int row = bounds.y >> block_bits; row <= last_row; ++row) {
      for (int column = bounds.x >> block_bits; column <= last_column; ++column) {
        by_block_[block_key(column, row)].push_back(index);
      }
    }
  }
}

std::vector<const Field*> Fields::at(Cell cell) const {
  std::vector<const Field*> here;
  const auto block = by_block_.find(block_key(cell.x >> block_bits, cell.y >> block_bits));
  if (block == by_block_.end()) return here;
  for (const std::uint32_t index : block->second) {
    if (fields_[index].area.contains(cell)) here.push_back(&fields_[index]);
  }
  return here;
}

const Field* Fields::find(int id) const {
  const auto found = std::ranges::lower_bound(fields_, id, {}, &Field::id);
  return found != fields_.end() && found->id == id ? &*found : nullptr;
}

}  // namespace gasthaus::adventure
