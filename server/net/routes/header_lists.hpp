#pragma once

#include <string_view>

namespace gasthaus::net {

// Whether an If-None-Match names `etag`. Weak tags count: a proxy that compresses makes ours weak.
bool names_etag(std::string_view if_none_match, std::string_view etag);

// How much an Accept-Encoding wants a coding, from 0 to 1. It is 0 for one that it does not name.
double liking_for(std::string_view accept_encoding, std::string_view coding);

}  // namespace gasthaus::net
