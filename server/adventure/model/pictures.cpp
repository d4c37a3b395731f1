#include <algorithm>

#include "adventure/model/map.hpp"

namespace gasthaus::adventure {
namespace {

// The squares of 16 by 16 cells that a rectangle reaches into.
std::vector<Cell> picture_blocks(const Rect& cells) {
  constexpr int shift = 4;
  std::vector<Cell> blocks;
  for (int y = cells.y >> shift; y <= (cells.y + cells.height - 1) >> shift; ++y) {
    for (int x = cells.x >> shift; x <= (cells.x + cells.width - 1) >> shift; ++x) {
      blocks.push_back({x, y});
    }
  }
  return blocks;
}

bool share_a_cell(const Rect& a, const Rect& b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

}  // namespace

void Pictures::add(const Picture& picture) {
  for (const Cell block : picture_blocks(picture.cells)) {
    by_block_[block].push_back(static_cast<std::uint32_t>(pictures_.size()));
  }
  pictures_.push_back(picture);
}

std::vector<std::uint32_t> Pictures::within(const Rect& cells) const {
  std::vector<std::uint32_t> found;
  for (const Cell block : picture_blocks(cells)) {
    const auto filed = by_block_.find(block);
    if (filed == by_block_.end()) continue;
    for (const std::uint32_t index : filed->second) {
      if (share_a_cell(pictures_[index].cells, cells)) found.push_back(index);
    }
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

}  // namespace gasthaus::adventure
