#include "desktop/ui/transcript.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <google/protobuf/message.h>
#include <google/protobuf/util/json_util.h>

#include <cmath>

namespace gasthaus::desktop {
namespace {

boost::json::value to_json(const google::protobuf::Message& message) {
  std::string text;
  const bool written = google::protobuf::util::MessageToJsonString(message, &text).ok();
  return written ? boost::json::parse(text) : nullptr;
}

}  // namespace

struct Transcript::Parts {
  boost::json::object shown;
  std::string last_line;

  boost::json::array& list(std::string_view key) {
    return shown.emplace(key, boost::json::array()).first->value().as_array();
  }
};

Transcript::Transcript() : parts_(std::make_unique<Parts>()) {}
Transcript::~Transcript() = default;

void Transcript::listen(bool on) {
  listening_ = on;
  parts_->shown.clear();
}

void Transcript::fact(std::string_view key, std::string_view text) {
  if (listening_) parts_->shown[key] = text;
}

void Transcript::fact(std::string_view key, std::int64_t number) {
  if (listening_) parts_->shown[key] = number;
}

void Transcript::fact(std::string_view key, const google::protobuf::Message& message) {
  if (listening_) parts_->shown[key] = to_json(message);
}

void Transcript::flag(std::string_view key, bool on) {
  if (listening_) parts_->shown[key] = on;
}

void Transcript::item(std::string_view list, std::string_view text) {
  if (listening_) parts_->list(list).emplace_back(text);
}

void Transcript::item(std::string_view list, const google::protobuf::Message& message) {
  if (listening_) parts_->list(list).push_back(to_json(message));
}

void Transcript::spot(std::string_view group, std::string_view name, const Spot& spot) {
  if (!listening_) return;
  boost::json::object entry{{"x", std::lround(spot.x)}, {"y", std::lround(spot.y)}};
  if (!spot.enabled) entry["disabled"] = true;
  if (spot.on) entry["on"] = true;
  if (spot.scroll != 0) entry["scroll"] = spot.scroll;
  auto& spots = parts_->shown.emplace(group, boost::json::object()).first->value().as_object();
  spots[name] = std::move(entry);
}

std::optional<std::string> Transcript::finish_if_changed() {
  std::string line = boost::json::serialize(parts_->shown);
  if (line == parts_->last_line) return std::nullopt;
  return parts_->last_line = std::move(line);
}

}  // namespace gasthaus::desktop
