import "./styles/all.css";

import { render } from "preact";

import { EditorPage } from "./editor/editor-page";

render(<EditorPage />, document.body);
