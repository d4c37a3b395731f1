#include "content/pixels.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>

namespace gasthaus::content {

Pixels::Pixels(const std::string& bytes)
    : rgba_(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                  static_cast<int>(bytes.size()), &width_, &height_, nullptr,
                                  channels),
            &stbi_image_free) {}

void Pixels::clear(Colour transparent) {
  for (stbi_uc* pixel = rgba_.get(); pixel != end(); pixel += channels) {
    if (std::equal(transparent.begin(), transparent.end(), pixel)) pixel[3] = 0;
  }
}

void Pixels::multiply(Colour tint) {
  for (stbi_uc* pixel = rgba_.get(); pixel != end(); pixel += channels) {
    for (std::size_t i = 0; i < tint.size(); ++i) pixel[i] = (pixel[i] * tint[i] + 127) / 255;
  }
}

std::shared_ptr<const std::string> Pixels::png() const {
  auto bytes = std::make_shared<std::string>();
  stbi_write_png_to_func(append_to_string, bytes.get(), width_, height_, channels, rgba_.get(), 0);
  return bytes;
}

void append_to_string(void* string, void* data, int size) {
  static_cast<std::string*>(string)->append(static_cast<const char*>(data), size);
}

}  // namespace gasthaus::content
