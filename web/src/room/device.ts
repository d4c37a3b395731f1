// What a hello says of this window, so that the server lets no sleeping phone take a seat back.

/** 16 or more random characters. */
export function randomText(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
}

function keptForThisTab(): string {
  const key = "gasthaus.device";
  const fresh = randomText();
  try {
    const device = sessionStorage.getItem(key) ?? fresh;
    sessionStorage.setItem(key, device);
    return device;
  } catch {
    return fresh;
  }
}

/** The same in every hello of this tab, also after a reload. */
export const device = keptForThisTab();

/** Browsers also load pages by themselves: to bring back a tab that they put away, or a session. */
export function wasLoadedByPerson(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wasDiscarded = "wasDiscarded" in document && document.wasDiscarded === true;
  return !wasDiscarded && !document.hidden && load?.type !== "back_forward";
}
