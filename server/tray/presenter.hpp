#pragma once

#include "room/for_clients.hpp"

namespace gasthaus::tray {

// Tells clients which rolls are the tray's, its remarks, and who has been asked for a check.
room::Presenter presenter();

}  // namespace gasthaus::tray
