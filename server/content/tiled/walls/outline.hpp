#pragma once

#include "content/tiled/document.hpp"
#include "content/tiled/walls/shape.hpp"

namespace gasthaus::content::tiled {

// The shape of an `object` element, or else of its template's `model`, turned and moved to
// `corner`.
Shape read_outline(const Element& object, const Element& model, Point corner, Point size,
                   double rotation);

}  // namespace gasthaus::content::tiled
