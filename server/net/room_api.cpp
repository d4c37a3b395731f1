#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include <utility>

#include "content/text_file.hpp"
#include "gasthaus/v1/api.pb.h"
#include "net/api.hpp"
#include "net/decode.hpp"
#include "net/responses.hpp"

namespace gasthaus::net {
namespace {

// Empty, and so wrong, if there is none.
std::string token_of(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  if (fold(request.authorization.substr(0, scheme.size())) != scheme) return "";
  return request.authorization.substr(scheme.size());
}

bool may_open_room(Api& api, const std::string& address) {
  const std::int64_t now_ms = api.surroundings.clock.now_ms();
  auto& allowances = api.new_rooms_by_address;
  std::erase_if(allowances, [&](const auto& entry) { return entry.second.is_full(now_ms); });
  return allowances.try_emplace(address, new_rooms_per_address).first->second.spend(now_ms);
}

// Responds with the refusal, or with what `show` makes of the value.
template <class T, class Show>
room::Lobby::Callback<T> responding(Respond respond, Show show) {
  return [respond = std::move(respond), show](Outcome<T> outcome) mutable {
    respond(outcome ? show(std::move(*outcome)) : refusal_response(outcome.error()));
  };
}

Response opened_response(const room::NewRoom& room) {
  return json_response(
      201, boost::json::serialize(boost::json::object{{"room", room.id},
                                                      {"hostToken", room.tokens.host},
                                                      {"playToken", room.tokens.play},
                                                      {"watchToken", room.tokens.watch}}));
}

}  // namespace

void open_room(Api& api, const Request& request, const std::string&, Respond respond) {
  v1::OpenRoom wish;
  if (const auto decoded = decode_json(request.body, wish); !decoded) {
    return respond(refusal_response(decoded.error()));
  }
  if (!may_open_room(api, request.peer)) {
    return respond(refusal_response(
        {"too_fast", "Too many rooms were opened from this address. Try again in a minute."}));
  }
  api.lobby.open_room({wish.name(), wish.adventure(), wish.ruleset()},
                      responding<room::NewRoom>(std::move(respond), opened_response));
}

void export_dice_log(Api& api, const Request& request, const std::string& name, Respond respond) {
  const auto show = [](std::string json) { return json_response(200, std::move(json)); };
  api.lobby.export_dice_log({name, token_of(request)},
                            responding<std::string>(std::move(respond), show));
}

void show_room_ruleset(Api& api, const Request& request, const std::string& name, Respond respond) {
  api.lobby.ruleset({name, token_of(request)}, std::nullopt,
                    responding<std::string>(std::move(respond), toml_response));
}

void save_room_ruleset(Api& api, const Request& request, const std::string& name, Respond respond) {
  content::Report report;
  auto toml = content::clean_text(request.body, "ruleset", report);
  if (!toml) return respond(refusal_response({"invalid_ruleset", report.text()}));
  api.lobby.ruleset({name, token_of(request)}, std::move(toml),
                    responding<std::string>(std::move(respond), toml_response));
}

}  // namespace gasthaus::net
