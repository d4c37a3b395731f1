// Runs before the first paint, so that a page is dark at once and an overlay never is.
const isOverlay = new URLSearchParams(location.search).has("overlay");
document.documentElement.classList.add(isOverlay ? "see-through" : "opaque");
