#pragma once

#include "room/for_clients.hpp"

namespace gasthaus::billiards {

// Tells clients whose shot it is, and what the referee says.
room::Presenter presenter();

}  // namespace gasthaus::billiards
