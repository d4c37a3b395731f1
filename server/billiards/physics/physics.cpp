#include "billiards/physics/physics.hpp"

namespace gasthaus::billiards {
namespace {

// exp(-x) for x from 0 to about 100. The C library's differs between machines in its last bits.
double exponential_decay(double x) {
  const double y = x / 256;
  double root = 1 - y * (1 - y * (1. / 2 - y * (1. / 6 - y * (1. / 24 - y * (1. / 120)))));
  for (int i = 0; i < 8; ++i) root *= root;
  return root;
}

}  // namespace

std::string_view name_of(Model model) { return model == Model::classic ? "classic" : "spin"; }

std::optional<Model> model_named(std::string_view name) {
  for (const Model model : {Model::classic, Model::spin}) {
    if (name_of(model) == name) return model;
  }
  return std::nullopt;
}

double ball_friction(double slip_speed) {
  return 0.009951 + 0.108 * exponential_decay(1.088 * slip_speed);
}

}  // namespace gasthaus::billiards
