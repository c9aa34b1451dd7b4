import { render } from "preact";
import { App } from "./app";
import { guardDoubleTaps } from "./taps";

guardDoubleTaps();
document.body.replaceChildren();
render(<App />, document.body);
