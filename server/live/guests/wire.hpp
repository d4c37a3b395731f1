#pragma once

#include <span>
#include <string>

#include "gasthaus/v1/frame.pb.h"
#include "live/guests/connection.hpp"
#include "room/for_clients.hpp"

namespace gasthaus::live {

// In protobuf's JSON mapping.
std::string as_json(const google::protobuf::Message& message);

// An event that is encoded at most once in each way, however many frames it goes into.
class OutgoingEvent {
 public:
  OutgoingEvent(room::Presenters games, v1::Event event) : event_(std::move(event)) {
    room::complete_for_clients(games, event_);
  }

  const v1::Event& event() const { return event_; }
  const std::string& encoded(Encoding encoding);

 private:
  v1::Event event_;
  std::string binary_;
  std::string json_;
};

// `rest`, which has no events, together with `events`.
Frame encode(Encoding encoding, const v1::ServerFrame& rest,
             std::span<OutgoingEvent* const> events = {});

// `rest`, which has a welcome, around a v1::Snapshot that is encoded already.
FrameParts encode_welcome(Encoding encoding, v1::ServerFrame rest, Frame snapshot);

}  // namespace gasthaus::live
