#pragma once

#include <filesystem>
#include <string>

#include "base/refusal.hpp"

namespace gasthaus::store {

// Deletes a room from a folder on which no server runs, and gives its space back. It leaves the
// database's format as it is, so it can make the room that an upgrade needs.
Outcome<> delete_offline(const std::filesystem::path& folder, const std::string& room);

}  // namespace gasthaus::store
