#pragma once

#include "desktop/dice/draft.hpp"
#include "desktop/dice/host_tools.hpp"
#include "desktop/dice/odds_panel.hpp"
#include "desktop/dice/proof.hpp"
#include "desktop/dice/sheet_panel.hpp"
#include "desktop/dice/tray.hpp"
#include "desktop/room/game_tab.hpp"
#include "desktop/room/prompt_card.hpp"

namespace gasthaus::desktop {

// The dice tray, with the sheet beside it and the next roll and its odds below.
class TrayTab : public GameTab {
 public:
  TrayTab(Visit& visit, Proof& proof)
      : visit_(visit),
        proof_(proof),
        sheet_(visit),
        odds_(visit),
        host_tools_(visit),
        prompt_(visit, v1::GAME_TRAY) {}

  void take(Ui& ui, const connection::News& news) override;
  void draw(Ui& ui, Box area) override;

 private:
  void draw_bar(Ui& ui, Box bar, bool narrow);
  void draw_composer(Ui& ui);
  void draw_request(Ui& ui, const v1::CheckOffer& offer);
  void draw_kinds(Ui& ui, const v1::Sheet* sheet);
  void draw_formula(Ui& ui);
  void roll();

  Visit& visit_;
  Proof& proof_;
  Draft draft_;
  Tray tray_;
  SheetPanel sheet_;
  OddsPanel odds_;
  HostTools host_tools_;
  PromptCard prompt_;
  bool shows_fairness_ = false;
  bool shows_sheet_ = false;  // In a window that has room for the sheet or the tray, but not both.
  float composer_height_ = 0;
};

}  // namespace gasthaus::desktop
