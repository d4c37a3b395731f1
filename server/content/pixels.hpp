#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "content/art.hpp"

namespace gasthaus::content {

// A decoded image.
class Pixels {
 public:
  static constexpr int channels = 4;  // Red, green, blue and alpha.

  // False if the bytes are no image.
  explicit Pixels(const std::string& bytes);
  explicit operator bool() const { return rgba_ != nullptr; }

  // Null outside the image.
  const std::uint8_t* at(int x, int y) const {
    if (x < 0 || y < 0 || x >= width_ || y >= height_) return nullptr;
    return rgba_.get() + (std::ptrdiff_t{y} * width_ + x) * channels;
  }

  void clear(Colour transparent);
  void multiply(Colour tint);
  std::shared_ptr<const std::string> png() const;

 private:
  std::uint8_t* end() const { return rgba_.get() + std::ptrdiff_t{width_} * height_ * channels; }

  int width_ = 0;
  int height_ = 0;
  std::unique_ptr<std::uint8_t, void (*)(void*)> rgba_;
};

// For stb's writers, with a std::string as their context.
void append_to_string(void* string, void* data, int size);

}  // namespace gasthaus::content
