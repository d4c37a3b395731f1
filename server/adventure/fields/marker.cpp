#include "adventure/fields/common.hpp"

namespace gasthaus::adventure::fields::marker {

FieldClass declaration() {
  return {.name = "marker",
          .help = "Gives a cell the object's name, so that a place can be written `map:name`."};
}

}  // namespace gasthaus::adventure::fields::marker
