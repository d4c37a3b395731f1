#pragma once

#include <string>

namespace gasthaus::adventure {

// The author's reference to all field classes, in Markdown. docs/fields.md is a copy of it.
std::string field_reference();

}  // namespace gasthaus::adventure
