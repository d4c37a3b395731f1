#pragma once

#include <string_view>
#include <utility>

namespace gasthaus::net {

// Logs the exception that is being handled. `what` begins the sentence: "A request".
void log_fault(std::string_view what);

// False if the task has thrown, which is logged.
template <class Task>
bool survives(std::string_view what, Task&& task) {
  try {
    std::forward<Task>(task)();
    return true;
  } catch (...) {
    log_fault(what);
    return false;
  }
}

}  // namespace gasthaus::net
