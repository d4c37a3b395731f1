#pragma once

#include <string>
#include <vector>

#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

class QrCode {
 public:
  // Fills a square box, dark on light and with the margin that scanners need.
  void draw(Ui& ui, Box box, const std::string& text);

 private:
  void encode(const std::string& text);

  std::string text_;
  int modules_across_ = 0;
  std::vector<bool> dark_;
};

}  // namespace gasthaus::desktop
