#pragma once

#include <functional>
#include <string_view>

namespace gasthaus::tests {

// Takes any bytes. It may refuse them, but must neither throw nor crash.
using FuzzTarget = std::function<void(std::string_view input)>;

// Empty if there is none of that name. Each has a folder in corpus/.
FuzzTarget fuzz_target(std::string_view name);

}  // namespace gasthaus::tests
