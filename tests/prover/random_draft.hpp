#pragma once

#include <array>

#include "tests/drafts/draft.hpp"

namespace gasthaus::tests {

inline constexpr std::array secret_words{"open", "shut"};

// A town and a cave of a few cells each, small enough for BruteForce. Every text field shows
// "field ID", and every topic "topic ID".
Draft random_draft(unsigned seed);

}  // namespace gasthaus::tests
