#include "content/images/pixels.hpp"

#include <png.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>
#include <vector>

namespace gasthaus::content {
namespace {

const std::uint8_t* image_bytes(const std::string& bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

bool is_webp(std::string_view bytes) { return bytes.starts_with("RIFF"); }

// stb reads more, but would take almost any file for a TGA.
bool is_for_stb(std::string_view bytes) {
  return is_png(bytes) || bytes.starts_with("\xFF\xD8\xFF") || bytes.starts_with("GIF8") ||
         bytes.starts_with("BM");
}

// Writes RGBA a row at a time, so that a large image need not be in memory twice.
class PngWriter {
 public:
  PngWriter(int width, int height) {
    png_set_write_fn(png_, bytes_.get(), append, [](png_structp) {});
    png_set_IHDR(png_, info_, width, height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Pixel art repeats its colours, which filters would hide.
    png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_write_info(png_, info_);
  }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  void write(const std::vector<std::uint8_t>& row) { png_write_row(png_, row.data()); }

  std::shared_ptr<const std::string> finish() {
    png_write_end(png_, nullptr);
    return bytes_;
  }

 private:
  static void append(png_structp png, png_bytep data, std::size_t size) {
    append_to_string(png_get_io_ptr(png), data, static_cast<int>(size));
  }
  static void fail(png_structp, const char* why) { throw std::runtime_error(why); }

  std::shared_ptr<std::string> bytes_ = std::make_shared<std::string>();
  png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

std::optional<ImageSize> measure_image(const std::string& bytes) {
  ImageSize size;
  int known = 0;
  if (is_webp(bytes)) {
    known = WebPGetInfo(image_bytes(bytes), bytes.size(), &size.width, &size.height);
  } else if (is_for_stb(bytes)) {
    known = stbi_info_from_memory(image_bytes(bytes), static_cast<int>(bytes.size()), &size.width,
                                  &size.height, nullptr);
  }
  size.height = std::abs(size.height);  // A BMP that is stored from the top down says so thus.
  return known != 0 ? std::optional(size) : std::nullopt;
}

Pixels::Pixels(const std::string& bytes) {
  if (is_webp(bytes)) {
    decode_webp(bytes);
  } else {
    rgba_.reset(stbi_load_from_memory(image_bytes(bytes), static_cast<int>(bytes.size()), &width_,
                                      &height_, nullptr, channels),
                &stbi_image_free);
  }
}

void Pixels::decode_webp(const std::string& bytes) {
  const WebPData data{image_bytes(bytes), bytes.size()};
  const std::shared_ptr<WebPAnimDecoder> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                 &WebPAnimDecoderDelete);
  WebPAnimInfo info{};
  std::uint8_t* frame = nullptr;
  int time = 0;
  if (WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 ||
      WebPAnimDecoderGetNext(decoder.get(), &frame, &time) == 0) {
    return;
  }
  width_ = static_cast<int>(info.canvas_width);
  height_ = static_cast<int>(info.canvas_height);
  rgba_ = {decoder, frame};
}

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

std::shared_ptr<const std::string> Pixels::png_of(std::span<const ImagePart> parts) const {
  std::vector<std::vector<std::pair<int, int>>> stretches_by_row(height_);
  ImageSize size{1, 1};
  for (const ImagePart& part : parts) {
    const int left = std::max(part.x, 0);
    const int right = std::min(part.x + part.width, width_);
    const int bottom = std::min(part.y + part.height, height_);
    if (left >= right) continue;
    for (int y = std::max(part.y, 0); y < bottom; ++y)
      stretches_by_row[y].emplace_back(left, right);
    size = {std::max(size.width, right), std::max(size.height, bottom)};
  }

  PngWriter writer(size.width, size.height);
  for (int y = 0; y < size.height; ++y) {
    std::vector<std::uint8_t> row(std::size_t{channels} * size.width);
    for (const auto& [left, right] : stretches_by_row[y]) {
      std::copy_n(at(left, y), (right - left) * channels,
                  row.data() + std::ptrdiff_t{left} * channels);
    }
    writer.write(row);
  }
  return writer.finish();
}

void append_to_string(void* string, void* data, int size) {
  static_cast<std::string*>(string)->append(static_cast<const char*>(data), size);
}

}  // namespace gasthaus::content
