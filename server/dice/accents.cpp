#include "dice/accents.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace gasthaus::dice {

std::string composed(std::string_view text) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, decltype(&std::free)> owner(bytes, &std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

}  // namespace gasthaus::dice
