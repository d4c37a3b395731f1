#pragma once

#include <cstdint>
#include <expected>
#include <string_view>

#include "base/refusal.hpp"
#include "gasthaus/v1/frame.pb.h"
#include "live/guests/connection.hpp"

namespace gasthaus::net {

struct MalformedFrame {
  std::uint64_t id = 0;  // If one could be made out, so that the command gets its answer.
  Refusal why;
};

std::expected<v1::ClientFrame, MalformedFrame> decode_frame(live::Encoding encoding,
                                                            std::string_view bytes);

// The frame's id, even if the rest is malformed, or else 0.
std::uint64_t frame_id(live::Encoding encoding, std::string_view bytes);

// Protobuf's JSON mapping. Unknown fields are ignored.
Outcome<> decode_json(std::string_view json, google::protobuf::Message& message);

}  // namespace gasthaus::net
