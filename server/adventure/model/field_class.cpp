#include "adventure/model/field_class.hpp"

#include <algorithm>

namespace gasthaus::adventure {

#define FIELD_CLASS(name)   \
  namespace fields::name {  \
  FieldClass declaration(); \
  }
#include "adventure/fields/classes.inc"
#undef FIELD_CLASS

std::span<const FieldClass> field_classes() {
  static const std::vector<FieldClass> classes{
#define FIELD_CLASS(name) fields::name::declaration(),
#include "adventure/fields/classes.inc"
#undef FIELD_CLASS
  };
  return classes;
}

const FieldClass* find_field_class(std::string_view name) {
  const auto classes = field_classes();
  const auto found = std::ranges::find(classes, name, &FieldClass::name);
  return found == classes.end() ? nullptr : &*found;
}

}  // namespace gasthaus::adventure
