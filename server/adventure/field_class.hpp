#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "adventure/property.hpp"

namespace gasthaus::adventure {

// All that there is to know about one class of field. Each has a file in fields/.
struct FieldClass {
  std::string_view name;
  std::string_view help;
  std::vector<Property> properties;
};

// In the order of the author's reference.
std::span<const FieldClass> field_classes();

// By its exact name. Null if there is none.
const FieldClass* find_field_class(std::string_view name);

}  // namespace gasthaus::adventure
