#pragma once

#include <chrono>
#include <string>

#include "base/refusal.hpp"
#include "net/site.hpp"

namespace gasthaus::net {

// Never cached: it may hold tokens.
Response json_response(unsigned status, std::string json);

Response toml_response(std::string toml);

// {"error": {"code": …, "message": …}}, with the status that suits the code.
Response refusal_response(const Refusal& refusal);

// The refusal `too_fast`, which says when to try again.
Response too_fast_response(const std::string& why, std::chrono::milliseconds wait);

}  // namespace gasthaus::net
