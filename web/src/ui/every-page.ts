// The bundler puts this before each page's own script.

import { steadyControls } from "./steady";

steadyControls();
