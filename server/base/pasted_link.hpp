#pragma once

#include <string>
#include <string_view>

namespace gasthaus {

// A room's link as it was before a chat or mail program handled it: without the words, brackets,
// quotes and full stops around it, and with "#" for "%23". It also takes a path alone.
std::string mend_link(std::string_view pasted);

}  // namespace gasthaus
