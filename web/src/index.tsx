import "./styles/all.css";

import { render } from "preact";

import { FrontPage } from "./front/front-page";
import { parseLink } from "./room/link";
import { RoomPage } from "./room/room-page";

// Links to one room differ only after the #, which loads no new page by itself.
addEventListener("hashchange", () => location.reload());

const link = parseLink(location.href);
const overlay = new URLSearchParams(location.search).get("overlay")?.split(",").filter(Boolean);
render(link ? <RoomPage link={link} overlay={overlay} /> : <FrontPage />, document.body);
