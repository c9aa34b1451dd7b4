import { render } from "preact";
import { App } from "./app";

document.body.replaceChildren();
render(<App />, document.body);
