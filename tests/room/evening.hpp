#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "connection/session.hpp"
#include "games/game_list.hpp"
#include "games/load_catalog.hpp"
#include "live/lobby.hpp"
#include "tests/room/world.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::room {

class Evening;

// The real client's side of the protocol, joined to the lobby without a socket.
class Visitor final : public live::Connection {
 public:
  Visitor(Evening& evening, const std::string& token, const std::string& name);

  // Opens a connection, unless there is one, and says hello.
  void dial();
  void drop();
  bool is_on_line() const { return guest_ != nullptr && !hung_up_on_; }

  // Sends a command given in the JSON mapping. Nothing runs until the test lets it.
  void send_command(const std::string& json);
  void send_command(v1::ClientFrame command);

  void send_transient(const v1::ClientFrame& frame);

  // Sends it and lets the world settle. Returns the refusal's code, or nothing.
  std::string play(const std::string& json);

  const connection::RoomView& view() const { return session_.view(); }
  const v1::Snapshot& snapshot() const { return view().snapshot; }
  std::vector<std::string> chat() const;

  live::Encoding encoding() const override { return live::Encoding::binary; }
  void send(live::Frame frame) override;
  void send_opening(live::FrameParts parts) override {
    std::ranges::copy_if(parts, std::back_inserter(opening_parts),
                         [](const live::Frame& part) { return part != nullptr; });
    send(joined(parts));
  }
  void close() override { hung_up_on_ = true; }

  connection::News news;  // All so far.
  std::vector<live::Frame> frames;
  // Weak, since a frame counts against its payer while it lives.
  std::vector<std::weak_ptr<const std::string>> opening_parts;
  bool deaf = false;  // What is sent to it is lost.

 private:
  void flush();

  Evening& evening_;
  connection::Session session_;
  std::shared_ptr<live::Guest> guest_;
  bool hung_up_on_ = false;
};

using GameMaker = std::function<std::unique_ptr<Game>(const GameSetup&)>;

// The server's games, and one more unless its maker is empty.
class ExtendedGameList final : public games::GameList {
 public:
  ExtendedGameList(const games::Catalog& catalog, GameMaker extra)
      : GameList(catalog), extra_(std::move(extra)) {}

  std::vector<std::unique_ptr<Game>> make_games(const GameSetup& setup) const override {
    auto all = GameList::make_games(setup);
    if (extra_) all.push_back(extra_(setup));
    return all;
  }

 private:
  GameMaker extra_;
};

// A server with a real database file and one room, on one thread.
class Evening {
 public:
  // `adventures` is read at each start, as by `serve --adventures`.
  explicit Evening(unsigned seed = 1, std::optional<std::filesystem::path> adventures = {},
                   GameMaker extra_game = {});
  ~Evening();

  // They arrive, and are welcomed.
  Visitor& host(const std::string& name) { return visit(room.tokens.host, name); }
  Visitor& player(const std::string& name) { return visit(room.tokens.play, name); }
  Visitor& watcher() { return visit(room.tokens.watch, ""); }
  Visitor& visit(const std::string& token, const std::string& name);

  // Loses all that is in memory and starts again. The visitors stay away until they dial.
  void crash();

  // Makes every commit fail, or stops doing so.
  void fill_disk(bool full) const;

  // The first column of the query's first row, as an operator would get it.
  std::string query(const std::string& sql) const;
  void execute(const std::string& sql) const;

  std::string random_bytes(std::size_t count);
  World& world() { return server_->world; }
  live::Lobby& lobby() { return server_->lobby; }

  live::NewRoom room;

 private:
  struct Server {
    Server(Evening& evening, std::int64_t now_ms);

    std::shared_ptr<const games::LoadedCatalog> content;
    ExtendedGameList game_list;
    std::unique_ptr<store::Store> store;
    World world;
    live::Runtime runtime;
    live::Lobby lobby;
  };

  tests::ScratchFolder folder_;
  std::optional<std::filesystem::path> adventures_;
  GameMaker extra_game_;
  std::mt19937 random_;
  std::unique_ptr<Server> server_;
  std::list<Visitor> visitors_;
};

}  // namespace gasthaus::room
