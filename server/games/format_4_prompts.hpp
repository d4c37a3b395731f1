#pragma once

#include "room/for_clients.hpp"

namespace gasthaus::games {

// Histories of format 4 have prompts without `menu` and `exit_choice`. This adds them.
room::Presenter format_4_prompts();

}  // namespace gasthaus::games
