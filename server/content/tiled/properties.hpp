#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/tiled/document.hpp"

namespace gasthaus::content::tiled {

struct Property {
  std::string name;   // As written.
  std::string value;  // Whatever type Tiled was told it has.
  Origin origin;
  bool from_tile = false;  // An object has it only because its tile does.
};

// By their folded names.
using Properties = std::map<std::string, Property, std::less<>>;

// Lets `above` override `below`.
void overlay(Properties& below, const Properties& above);

// Whether the property is there and does not say "false", "no" or 0.
bool is_on(const Properties& properties, std::string_view name);

// Nothing if the property is missing or blank, or is not such a number, which is reported.
std::optional<int> number_of(const Properties& properties, std::string_view name, int min, int max,
                             Report& report);

// For tiles, layers and maps, on which authors may keep properties of their own: reports those
// that are nearly one of `known`.
void reject_misspellings(const Properties& properties, std::span<const std::string> known,
                         Report& report);

// Tiled 1.9 writes `class`, where earlier and later versions give tiles and objects a `type`.
std::string class_of(const Element& element);

// The custom types of a Tiled project. Tiled does not save a property that is left at its class's
// default, so maps cannot be understood without them.
class Project {
 public:
  // Reads the .tiled-project and objecttypes.xml in a folder, if there are any.
  void read_folder(const std::filesystem::path& folder, Report& report);

  Properties defaults(std::string_view class_name) const;
  // Those written on the element, with the numbers of enums turned into their words.
  Properties own(const Element& element) const;
  // The same, over the defaults of the element's class.
  Properties all(const Element& element) const;

 private:
  struct Enum {
    std::vector<std::string> options;
    bool several = false;
  };

  void read_project(const std::filesystem::path& file, Report& report);
  void read_object_types(const std::filesystem::path& file, Report& report);
  Properties read_list(const Element& list) const;
  std::string value_of(const Element& property) const;

  std::map<std::string, Properties> classes_;  // By their folded names.
  std::map<std::string, Enum, std::less<>> numbered_enums_;
};

}  // namespace gasthaus::content::tiled
