import { setTimeout as sleep } from "node:timers/promises";

/** Asks until the answer is truthy, and returns it. `what` ends the sentence "Gave up on …". */
export async function until(what, ask, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = 2; ; pauseMs = Math.min(pauseMs * 2, 50)) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Gave up on ${what}`);
    await sleep(pauseMs);
  }
}
