#pragma once

#include <map>
#include <string>

#include "net/allowance.hpp"
#include "net/site.hpp"
#include "room/live/lobby.hpp"

// The handlers of /api/…. `name` is what the first * of the route's path stood for.
namespace gasthaus::net {

struct Api {
  room::Lobby& lobby;
  const room::Catalog& catalog;
  const room::Surroundings& surroundings;
  std::map<std::string, Allowance> new_rooms_by_address;
  std::size_t slow_requests = 0;  // On the pool now.
};

using Handler = void(Api& api, const Request& request, const std::string& name, Respond respond);

// In room_api.cpp.
Handler open_room;
Handler renew_links;
Handler show_timeline;
Handler show_replay;
Handler export_dice_log;
Handler show_room_ruleset;
Handler save_room_ruleset;

// In catalog_api.cpp.
Handler list_catalog;
Handler show_ruleset;
Handler check_ruleset;
Handler work_out_odds;

}  // namespace gasthaus::net
