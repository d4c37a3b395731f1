#include "desktop/dice/shown_sheets.hpp"

#include <utility>

#include "connection/sheets.hpp"
#include "desktop/dice/draft.hpp"

namespace gasthaus::desktop {

void ShownSheets::take(const connection::RoomView& view, const connection::News& news) {
  const bool is_answered = news.new_sheet || news.welcomed;
  if (std::exchange(seq_, view.seq) != view.seq || is_answered) sheets_.clear();
  if (is_answered) asked_.clear();
}

const v1::Sheet* ShownSheets::of(std::uint32_t character, connection::Connection& connection) {
  constexpr std::chrono::seconds patience{1};
  const v1::TrayView& tray = connection.view().snapshot.tray();
  const v1::Sheet* sheet = sheet_of(tray, character);
  if (sheet == nullptr) return nullptr;
  const auto now = std::chrono::steady_clock::now();
  if (sheet->outdated() && now - asked_[character] >= patience) {
    asked_[character] = now;
    v1::ClientFrame frame;
    frame.set_ask_for_sheet(character);
    connection.send_transient(frame);
  }
  const auto [shown, is_new] = sheets_.try_emplace(character);
  if (is_new) shown->second = connection::filled_in(*sheet, tray.outline());
  return &shown->second;
}

}  // namespace gasthaus::desktop
