#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace google::protobuf {
class Message;
}

namespace gasthaus::desktop {

// What the window shows, as a JSON object, for scripts and tests. Unless it listens, telling it
// something costs nothing.
class Transcript {
 public:
  // Something that can be clicked, at this pixel.
  struct Spot {
    float x = 0;
    float y = 0;
    bool enabled = true;
    bool on = false;
    int scroll = 0;  // Out of sight: -1 above the pixel, 1 below it.
  };

  Transcript();
  ~Transcript();

  // Begins a new object, or stops.
  void listen(bool on);
  bool listening() const { return listening_; }

  void fact(std::string_view key, std::string_view text);
  void fact(std::string_view key, std::int64_t number);
  void fact(std::string_view key, const google::protobuf::Message& message);
  void flag(std::string_view key, bool on);

  // Appends to the array `list`.
  void item(std::string_view list, std::string_view text);
  void item(std::string_view list, const google::protobuf::Message& message);

  // Adds to the object `group`.
  void spot(std::string_view group, std::string_view name, const Spot& spot);

  // One line, unless it is the same as the last.
  std::optional<std::string> finish_if_changed();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
  bool listening_ = false;
};

}  // namespace gasthaus::desktop
