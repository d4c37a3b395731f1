#pragma once

// Each starts its own server, prints what it found, and throws if a promise is broken. `size` is
// what the usage in main.cpp calls N.
namespace gasthaus::tests {

void kill_under_load(int size);
void play_for_long(int size);
void measure_rolls(int size);
void measure_relay(int size);
void measure_idling(int size);
void measure_audience(int size);
void measure_many_rooms(int size);
void measure_long_history(int size);

}  // namespace gasthaus::tests
