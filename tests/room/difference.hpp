#pragma once

#include <google/protobuf/util/message_differencer.h>

#include <algorithm>
#include <string>

#include "gasthaus/v1/event.pb.h"

namespace gasthaus::room {

// In words, or empty. A fresh snapshot's log need only be the end of one that followed the events.
inline std::string difference(v1::Snapshot followed, const v1::Snapshot& fresh) {
  followed.mutable_log()->DeleteSubrange(0, std::max(followed.log_size() - fresh.log_size(), 0));
  // A client asks for an outdated sheet only when it shows it.
  for (v1::Sheet& sheet : *followed.mutable_tray()->mutable_sheets()) {
    const auto whole = std::ranges::find(fresh.tray().sheets(), sheet.id(), &v1::Sheet::id);
    if (sheet.outdated() && whole != fresh.tray().sheets().end()) sheet = *whole;
  }
  std::string report;
  {
    google::protobuf::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&report);
    differencer.Compare(followed, fresh);
  }
  return report;
}

}  // namespace gasthaus::room
