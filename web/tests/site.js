// The built site, served from a sub-folder by the plainest of hosts, and Chromium to visit it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "../../bindings/js/tests/support.js";

export const SITE = join(ROOT, "build/web");
export const PHONE = { width: 360, height: 560 };
export const ON_ITS_SIDE = { width: 740, height: 360 };

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** `alter` may change a file's bytes, or delay them. */
export async function startServer(alter = (file, body) => body) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(FOLDER.length) || "index.html";
    const body =
      pathname.startsWith(FOLDER) && (await readFile(join(SITE, file)).catch(() => null));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    const sent = body ? await alter(file, body) : "";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(sent);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { base: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

/** The page's pauses are for people; this makes them short. */
export function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (run, ms) => wait(run, ms > 500 && ms < 2000 ? 10 : ms);
}

/** A test's taps come faster than anyone's, and most are not meant as double taps. */
function spaceOutTaps() {
  let taps = 0;
  const stamp = (tap) => Object.defineProperty(tap, "timeStamp", { value: 1000 * taps++ });
  addEventListener("click", stamp, { capture: true });
}

export async function startSite() {
  const usual = await startServer();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

  /** Runs `visit` on a new page, and fails on any error or any request that leaves the folder. */
  async function withPage(hash, visit, how = {}) {
    const { setUp = hurry, doubleTaps, server: { base } = usual, ...options } = how;
    const context = await browser.newContext({
      locale: "en-US",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    const faults = [];
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => request.url().startsWith(base) || faults.push(request.url()),
    );
    try {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      await context.addInitScript(setUp);
      if (!doubleTaps) await context.addInitScript(spaceOutTaps);
      const page = await context.newPage();
      await page.goto(base + hash);
      await page.getByRole("navigation").waitFor();
      await visit(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  return { withPage, stop: () => browser.close().finally(usual.stop) };
}
