#pragma once

#include <pugixml.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gasthaus::content::tiled {

struct JsonFault {
  std::ptrdiff_t offset = 0;
  std::string why;
};

// Fills `xml` with what Tiled would have saved as XML. The top element is `tag`, unless the file
// says that it is something else.
std::optional<JsonFault> translate_json(std::string_view text, const char* tag,
                                        pugi::xml_document& xml);

}  // namespace gasthaus::content::tiled
