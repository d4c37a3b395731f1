#include "tests/prover/chain.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "content/load_adventure.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::tests {
namespace {

constexpr int levers_per_map = 5;
constexpr int first_gate = 10;

std::string scrambled(char initial, int number) {
  return fmt::format("{}{}", initial, (number + 1) * 7919 % 10007);
}

// A hall of three rows, with levers along the first and the way on at the end of the second. Below
// it are a wall and a pit.
class ChainMap {
 public:
  explicit ChainMap(int gates) : width_(first_gate + gates + 2) {}

  int width() const { return width_; }

  // Properties are names and values in turn.
  void add(int x, int y, std::string_view type, const std::vector<std::string>& properties = {},
           int height = 1) {
    objects_ += fmt::format(R"(<object id="{}" class="{}" x="{}" y="{}" width="32" height="{}">)",
                            ++fields_, type, 32 * x, 32 * y, 32 * height);
    objects_ += "<properties>";
    for (std::size_t name = 0; name < properties.size(); name += 2) {
      objects_ += fmt::format(R"(<property name="{}" value="{}"/>)", properties[name],
                              properties[name + 1]);
    }
    objects_ += "</properties></object>\n";
  }

  std::string xml() const {
    std::vector<int> cells;
    for (const int tile : {1, 1, 1, 2, 1}) cells.insert(cells.end(), width_, tile);
    return fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="5" tilewidth="32" tileheight="32">
<tileset firstgid="1" source="plain.tsx"/>
<layer name="ground" width="{0}" height="5"><data encoding="csv">{1}</data></layer>
<objectgroup>{2}</objectgroup></map>)",
        width_, fmt::join(cells, ","), objects_);
  }

 private:
  int width_;
  int fields_ = 0;
  std::string objects_;
};

class ChainWriter {
 public:
  ChainWriter(const Chain& chain, int maps, bool pitfall) : chain_(chain), maps_(maps) {
    for (int index = 0; index < maps; ++index) write_map(index, pitfall && index == maps / 2);
    scratch_.write("adventure.toml",
                   fmt::format("title = 'Chain'\nstart = '{}'\n[[heroes]]\nname = 'Ada'\n"
                               "[enemies.rat]\n{}",
                               entrance(0), items_));
    scratch_.write(
        "maps/plain.tsx",
        R"(<tileset name="plain" tilewidth="32" tileheight="32" tilecount="10" columns="10">
<image source="plain.png" width="320" height="64"/>
<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>)");
  }

  const std::filesystem::path& folder() const { return scratch_.path(); }

 private:
  static std::string flag_of(int lever) { return scrambled('f', lever); }
  static std::string key_of(int lever) { return scrambled('k', lever); }
  static std::string entrance(int index) { return scrambled('m', index) + ":1,1"; }

  bool is_last(int index) const { return index == maps_ - 1; }

  int gates_on(int index) const {
    if (chain_.lock != Chain::Lock::at_the_end) return levers_per_map;
    return is_last(index) ? levers_per_map * maps_ : 0;
  }

  void add_talker(ChainMap& map, int x, int y, const std::string& id, const std::string& topic) {
    map.add(x, y, "conversation", {"conversation", id});
    scratch_.write(
        "conversations/" + id + ".toml",
        "name = 'Keeper'\ngreeting = 'Well?'\n[topics.ask]\nlabel = 'Ask'\ntext = 'Yes'\n" + topic);
  }

  void add_lever(ChainMap& map, int lever) {
    const int x = 2 + lever % levers_per_map;
    const std::string flag = flag_of(lever);
    switch (chain_.lever) {
      case Chain::Lever::sets:
        return map.add(x, 0, "set_flags", {"flags", flag});
      case Chain::Lever::toggles:
        return map.add(x, 0, "toggle_flags", {"flags", flag});
      case Chain::Lever::is_asked_for:
        return add_talker(map, x, 0, flag, fmt::format("set = ['{}']", flag));
      case Chain::Lever::gives_a_key:
        items_ += fmt::format("[items.{}]\nquest = true\n", key_of(lever));
        return map.add(x, 0, "item", {"flag", flag, "item", key_of(lever)});
    }
  }

  void add_lock(ChainMap& map, int index) {
    const int first = chain_.lock == Chain::Lock::at_the_end ? 0 : levers_per_map * index;
    std::vector<std::string> wanted;
    for (int gate = 0; gate < gates_on(index); ++gate) {
      const int lever = first + gate;
      if (chain_.lock == Chain::Lock::one_keeper) {
        wanted.push_back(flag_of(lever));
      } else if (chain_.lever == Chain::Lever::gives_a_key) {
        map.add(first_gate + gate, 0, "gate", {"item", key_of(lever)}, 3);
      } else {
        map.add(first_gate + gate, 0, "gate", {"flag", flag_of(lever)}, 3);
      }
    }
    if (wanted.empty()) return;
    const std::string open = scrambled('o', index);
    add_talker(map, 8, 2, open,
               fmt::format("needs.flags = ['{}']\nset = ['{}']", fmt::join(wanted, "','"), open));
    map.add(first_gate, 0, "gate", {"flag", open}, 3);
  }

  void add_doors(ChainMap& map, int index) const {
    if (is_last(index)) {
      map.add(map.width() - 1, 1, "ending");
    } else {
      map.add(map.width() - 1, 1, "teleport", {"to", entrance(index + 1)});
    }
    if (index == 0 || chain_.way_back == Chain::WayBack::none) return;
    const std::string exit =
        fmt::format("{}:{},1", scrambled('m', index - 1), first_gate + gates_on(index - 1));
    map.add(0, 1, "teleport", {"to", chain_.way_back == Chain::WayBack::door ? exit : entrance(0)});
  }

  void write_map(int index, bool pitfall) {
    const std::string name = scrambled('m', index);
    ChainMap map(gates_on(index));
    ChainMap side_room(0);
    for (int lever = 0; lever < levers_per_map; ++lever)
      add_lever(chain_.side_rooms ? side_room : map, levers_per_map * index + lever);
    add_lock(map, index);
    add_doors(map, index);
    if (chain_.ambushes) map.add(5, 2, "ambush", {"enemy", "rat", "count", "1"});
    if (pitfall) map.add(8, 0, "teleport", {"to", name + ":0,4"});
    if (chain_.side_rooms) {
      const std::string side = scrambled('s', index);
      map.add(3, 2, "teleport", {"to", side + ":1,1"});
      side_room.add(0, 1, "teleport", {"to", entrance(index)});
      scratch_.write("maps/" + side + ".tmx", side_room.xml());
    }
    scratch_.write("maps/" + name + ".tmx", map.xml());
  }

  Chain chain_;
  int maps_;
  ScratchFolder scratch_;
  std::string items_;
};

}  // namespace

std::shared_ptr<const adventure::Adventure> adventure_of(const Chain& chain, int maps,
                                                         bool pitfall) {
  const ChainWriter writer(chain, maps, pitfall);
  const auto share = build_folder() / "share/gasthaus";
  std::filesystem::copy_file(share / "tilesets/gasthaus-trees.png",
                             writer.folder() / "maps/plain.png");
  const auto loaded = content::load_adventure(writer.folder(), share);
  if (!loaded.adventure) throw std::runtime_error(loaded.report.text());
  return loaded.adventure;
}

}  // namespace gasthaus::tests
