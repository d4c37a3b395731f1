#include "live/guests/wire.hpp"

#include <google/protobuf/util/json_util.h>

#include <stdexcept>
#include <utility>

#include "base/embed.hpp"

namespace gasthaus::live {
namespace {

std::string binary_frame(const v1::ServerFrame& rest, std::span<OutgoingEvent* const> events) {
  std::string frame;
  for (OutgoingEvent* event : events) frame += event->encoded(Encoding::binary);
  rest.AppendToString(&frame);
  return frame;
}

std::string json_frame(const v1::ServerFrame& rest, std::span<OutgoingEvent* const> events) {
  if (events.empty()) return as_json(rest);
  std::string frame = R"({"events":[)";
  for (OutgoingEvent* event : events) frame.append(event->encoded(Encoding::json)).append(",");
  frame.back() = ']';
  if (rest.ByteSizeLong() == 0) return frame + "}";
  return frame.append(",").append(as_json(rest), 1);
}

}  // namespace

std::string as_json(const google::protobuf::Message& message) {
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(message, &json);
  if (!status.ok()) throw std::runtime_error(status.ToString());
  return json;
}

const std::string& OutgoingEvent::encoded(Encoding encoding) {
  if (encoding == Encoding::json) {
    if (json_.empty()) json_ = as_json(event_);
    return json_;
  }
  if (binary_.empty()) embed(binary_, v1::ServerFrame::kEventsFieldNumber, event_);
  return binary_;
}

Frame encode(Encoding encoding, const v1::ServerFrame& rest,
             std::span<OutgoingEvent* const> events) {
  return std::make_shared<const std::string>(
      encoding == Encoding::json ? json_frame(rest, events) : binary_frame(rest, events));
}

FrameParts encode_welcome(Encoding encoding, v1::ServerFrame rest, Frame snapshot) {
  const std::unique_ptr<v1::Welcome> welcome(rest.release_welcome());
  std::string head;
  std::string tail;
  if (encoding == Encoding::json) {
    head = R"({"welcome":)" + as_json(*welcome);
    head.back() = ',';
    head += R"("snapshot":)";
    tail = rest.ByteSizeLong() == 0 ? "}}" : "}," + as_json(rest).substr(1);
  } else {
    std::string fields = welcome->SerializeAsString();
    begin_embedding(fields, v1::Welcome::kSnapshotFieldNumber, snapshot->size());
    begin_embedding(head, v1::ServerFrame::kWelcomeFieldNumber, fields.size() + snapshot->size());
    head += fields;
    tail = rest.SerializeAsString();
  }
  return {std::make_shared<const std::string>(std::move(head)), std::move(snapshot),
          std::make_shared<const std::string>(std::move(tail))};
}

}  // namespace gasthaus::live
