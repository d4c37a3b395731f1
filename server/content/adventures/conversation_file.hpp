#pragma once

#include <string>

#include "adventure/model/conversation.hpp"
#include "content/adventures/definitions.hpp"
#include "content/files/toml.hpp"

namespace gasthaus::content {

adventure::Conversation read_conversation(const Toml& top, const std::string& id,
                                          const Definitions& definitions);

}  // namespace gasthaus::content
