#pragma once

#include <SDL_render.h>

#include <span>

#include "desktop/adventure/cells.hpp"

// One kind of ground, fading into a cell of another.
namespace gasthaus::desktop {

struct SoftEdge {
  Cell cell;                   // That it spills into.
  std::span<const Cell> from;  // The neighbours that have it, each as a step from the cell.
  SDL_Texture* texture;
  SDL_Rect source;
  SDL_FRect target;
  float opacity;
};

// How much of it covers a point of the cell, from 0 to 1. `x` and `y` run from 0 to 1 across it.
// The edge wavers, and runs on without a seam into the next cell.
float cover_at(Cell cell, std::span<const Cell> from, float x, float y);

void paint_soft_edge(SDL_Renderer* renderer, const SoftEdge& spill);

}  // namespace gasthaus::desktop
