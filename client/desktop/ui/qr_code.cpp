#include "desktop/ui/qr_code.hpp"

#include <qrencode.h>

#include <memory>

#include "desktop/ui/drawing.hpp"

namespace gasthaus::desktop {

void QrCode::encode(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
  text_ = text;
  modules_across_ = code ? code->width : 0;
  dark_.clear();
  for (int i = 0; i < modules_across_ * modules_across_; ++i) {
    dark_.push_back((code->data[i] & 1) != 0);
  }
}

void QrCode::draw(Ui& ui, Box box, const std::string& text) {
  constexpr int margin_modules = 4;
  if (text != text_) encode(text);
  fill(box, rgb(0xfff6e0));
  // Whole pixels keep all modules the same size.
  const float pixels = std::floor(box.w * ui.scale / (modules_across_ + 2 * margin_modules));
  const float half = pixels * modules_across_ / 2;
  const Vec corner{std::round(box.centre().x * ui.scale - half),
                   std::round(box.centre().y * ui.scale - half)};
  for (int y = 0; y < modules_across_; ++y) {
    for (int x = 0; x < modules_across_; ++x) {
      if (!dark_[y * modules_across_ + x]) continue;
      fill(Box::at((corner + Vec(x, y) * pixels) * (1 / ui.scale), Vec{1, 1} * (pixels / ui.scale)),
           colour::night, 0);
    }
  }
}

}  // namespace gasthaus::desktop
