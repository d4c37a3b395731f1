// The bundler puts this before each page's own script.

import { steadyControls } from "./steady";

// A page has no background until it is known not to be an overlay.
const isOverlay = new URLSearchParams(location.search).has("overlay");
document.documentElement.classList.add(isOverlay ? "see-through" : "opaque");

steadyControls();
