#include "room/live/errand_runner.hpp"

#include <utility>

#include "room/live/metered_work.hpp"

namespace gasthaus::room {

ErrandRunner::ErrandRunner(const Surroundings& surroundings, Play play,
                           std::shared_ptr<Allowance> payer)
    : surroundings_(surroundings), play_(std::move(play)), payer_(std::move(payer)) {}

void ErrandRunner::want(std::optional<Errand<v1::ClientFrame>> errand) {
  if (!errand) return run_.reset();
  if (run_ && run_->errand.key == errand->key) return;
  run_ = std::make_shared<Run>(Run{std::move(*errand)});
  run_->alarm = surroundings_.clock.after(run_->errand.delay, [this] { think_when_paid(); });
}

void ErrandRunner::forget_if_done() {
  if (run_ && run_->done) run_.reset();
}

// It waits only once, so that others who run up the same debt cannot stop the game.
void ErrandRunner::think_when_paid() {
  Clock& clock = surroundings_.clock;
  if (!payer_ || !payer_->is_in_debt(clock.now_ms())) return think();
  run_->alarm = clock.after(payer_->wait_for(clock.now_ms(), 0), [this] { think(); });
}

void ErrandRunner::think() {
  auto command = std::make_shared<v1::ClientFrame>();
  Task work = [command, think = run_->errand.think] { *command = think(); };
  Task done = [this, command, run = std::weak_ptr(run_)] {
    if (run.expired()) return;
    run_->done = true;
    play_(*command);
  };
  if (payer_) return run_metered(surroundings_, payer_, std::move(work), std::move(done));
  surroundings_.pool.run(std::move(work), std::move(done));
}

}  // namespace gasthaus::room
