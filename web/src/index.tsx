import "./styles/all.css";

import { render } from "preact";

import { FrontPage } from "./front/front-page";
import { mendLink, parseLink } from "./room/link";
import { RoomPage } from "./screen/room-page";

// Links to one room differ only after the #, which loads no new page by itself.
addEventListener("hashchange", () => location.reload());

// So that the address bar holds a link that can be passed on.
const mended = mendLink(location.href);
if (mended?.startsWith(`${location.origin}/`)) history.replaceState(null, "", mended);

const link = parseLink(location.pathname + location.hash);
const overlay = new URLSearchParams(location.search).get("overlay")?.split(",").filter(Boolean);
render(link ? <RoomPage link={link} overlay={overlay} /> : <FrontPage />, document.body);
