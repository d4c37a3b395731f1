#pragma once

#include <cstdint>
#include <string>

namespace gasthaus::adventure {

struct Field;
struct Place;
struct Topic;

// Is told what the rules are about to look at, and may fill in that part of the state first. This
// is how the prover learns what a field depends on, so rules look through Situation and items.hpp.
class ReadObserver {
 public:
  virtual ~ReadObserver() = default;

  virtual void reads_flag(const std::string& flag) = 0;
  // Whether the party has at least so many.
  virtual void reads_item(const std::string& item, std::int64_t count) = 0;
  virtual void reads_tile(const Place& place) = 0;
  // A member of the situation's World, by its address.
  virtual void reads_member(const void* member) = 0;

  virtual void field_acts(const Field& field) = 0;
  virtual void topic_comes_up(const Topic& topic) = 0;
};

}  // namespace gasthaus::adventure
