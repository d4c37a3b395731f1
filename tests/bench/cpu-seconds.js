import { spawnSync } from "node:child_process";

const QT = { ...process.env, QT_QPA_PLATFORM: "offscreen" };

/** The cheapest of several runs, in seconds of CPU time. */
export function cpuSeconds(command, runs = 5) {
  const script = 'TIMEFORMAT="%U %S"; time "$@"';
  const once = () => {
    const { status, stderr } = spawnSync("bash", ["-c", script, "-", ...command], {
      encoding: "utf8",
      env: QT,
    });
    if (status !== 0) throw new Error(stderr);
    const [user, system] = stderr.trim().split("\n").at(-1).split(" ");
    return Number(user) + Number(system);
  };
  return Math.min(...Array.from({ length: runs }, once));
}
