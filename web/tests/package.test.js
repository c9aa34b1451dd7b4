// The JavaScript package's own files, served as they are built: no bundler and no import map.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { ROOT } from "../../bindings/js/tests/support.js";

const CHOOSE = `import * as yut from "./index.js";
const move = String(new yut.Engine().choose(yut.Position.start().throw("Gul")));`;
const OWN_FILES = {
  "index.html": `<script type="module">${CHOOSE}
    const worker = new Worker("./worker.js", { type: "module" });
    worker.onerror = () => (document.title = "the worker failed");
    worker.onmessage = ({ data }) => (document.title = move + " " + data);
  </script>`,
  "worker.js": `${CHOOSE} postMessage(move);`,
};

async function serve(request, response) {
  const name = basename(request.url);
  const body =
    OWN_FILES[name] ?? (await readFile(join(ROOT, "bindings/js/dist", name)).catch(() => ""));
  const type = name.endsWith(".js") ? "text/javascript" : "text/html";
  response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
}

test("the package loads in a page and in a worker without a bundler", async (context) => {
  const server = createServer(serve).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  await page.waitForFunction(() => document.title);
  assert.equal(await page.title(), "w-3 w-3");
});
