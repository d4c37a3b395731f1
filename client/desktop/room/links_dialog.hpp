#pragma once

#include "desktop/room/visit.hpp"
#include "desktop/ui/qr_code.hpp"

namespace gasthaus::desktop {

// The room's links and this seat's, to copy or to scan.
class LinksDialog {
 public:
  enum class Kind { play, watch, overlay, host, seat };

  explicit LinksDialog(Visit& visit) : visit_(visit) {}

  void open();
  void draw(Ui& ui);

 private:
  bool offers(Kind kind) const;
  const std::string& token_of(Kind kind) const;
  void draw_kinds(Ui& ui);
  void draw_link(Ui& ui, Box box);
  void draw_renewal(Ui& ui);

  Visit& visit_;
  QrCode code_;
  Kind kind_ = Kind::play;
  std::string copied_;
  bool is_open_ = false;
};

}  // namespace gasthaus::desktop
