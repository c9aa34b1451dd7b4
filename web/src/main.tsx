/** Starts the page. */
import { render } from "preact";
import { App } from "./app";
import { adoptEarlierGames } from "./games/opening";
import { Router } from "./route";
import { guardDoubleTaps } from "./shell/taps";
import { VIEWS } from "./shell/views";

guardDoubleTaps();
adoptEarlierGames();
const router = new Router(new Map(Object.entries(VIEWS)));
document.body.replaceChildren();
render(<App router={router} />, document.body);
