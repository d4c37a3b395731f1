#pragma once

#include "room/for_clients.hpp"

namespace gasthaus::adventure {

// Tells clients the time of day, how a hero is, and the story's lines.
room::Presenter presenter();

}  // namespace gasthaus::adventure
