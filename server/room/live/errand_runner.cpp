#include "room/live/errand_runner.hpp"

#include <utility>

namespace gasthaus::room {

ErrandRunner::ErrandRunner(const Surroundings& surroundings, Play play)
    : surroundings_(surroundings), play_(std::move(play)) {}

void ErrandRunner::want(std::optional<Errand<v1::ClientFrame>> errand) {
  if (!errand) return run_.reset();
  if (run_ && run_->errand.key == errand->key) return;
  run_ = std::make_shared<Run>(Run{std::move(*errand)});
  run_->alarm = surroundings_.clock.after(run_->errand.delay, [this] { think(); });
}

void ErrandRunner::forget_if_done() {
  if (run_ && run_->done) run_.reset();
}

void ErrandRunner::think() {
  auto command = std::make_shared<v1::ClientFrame>();
  surroundings_.pool.run([command, think = run_->errand.think] { *command = think(); },
                         [this, command, run = std::weak_ptr(run_)] {
                           if (run.expired()) return;
                           run_->done = true;
                           play_(*command);
                         });
}

}  // namespace gasthaus::room
