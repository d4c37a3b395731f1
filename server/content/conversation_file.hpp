#pragma once

#include <string>

#include "adventure/model/conversation.hpp"
#include "content/catalogue.hpp"
#include "content/toml.hpp"

namespace gasthaus::content {

adventure::Conversation read_conversation(const Toml& top, const std::string& id,
                                          const Catalogue& catalogue);

}  // namespace gasthaus::content
