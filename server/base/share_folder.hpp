#pragma once

#include <filesystem>

namespace gasthaus {

// Where the bundled adventures, rulesets, art and pages are: share/gasthaus beside the running
// program, as in a build folder, or one level up, as after installing.
std::filesystem::path share_folder();

}  // namespace gasthaus
