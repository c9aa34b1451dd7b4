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
export const DESKTOP = { width: 1280, height: 720 };
export const ON_ITS_SIDE = { width: 740, height: 360 };

/** Playwright's script for blocking service workers fails in the sandbox, and a learner's program is
 * stopped there by an error. */
const HARMLESS = /Service worker is disabled|The run has ended/;

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** `alter` may change a file's bytes, delay them or withhold them. `index` is the file that stands
 * for the folder, and `headers` go with every answer. */
export async function startServer(alter = (file, body) => body, how = {}) {
  const { index = "index.html", headers } = how;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(FOLDER.length) || index;
    const body =
      pathname.startsWith(FOLDER) && (await readFile(join(SITE, file)).catch(() => null));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    const sent = body && (await alter(file, body));
    response.writeHead(sent ? 200 : 404, { "Content-Type": type, ...headers }).end(sent || "");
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
  window.setTimeout = (run, ms) => wait(run, ms > 600 && ms < 2500 ? 10 : ms);
}

/** A test's taps come faster than anyone's, and most are not meant as double taps. */
export function spaceOutTaps() {
  let taps = 0;
  const stamp = (tap) => Object.defineProperty(tap, "timeStamp", { value: 1000 * taps++ });
  addEventListener("click", stamp, { capture: true });
}

/** As a browser does when its user has blocked all site data. */
export function refuseStorage() {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

/** Uses up the browser's real quota, to the last character. */
export function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1;)
    try {
      localStorage.setItem(`filler ${count++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  for (const key = "filler 0"; ;)
    try {
      localStorage.setItem(key, `${localStorage.getItem(key) ?? ""}x`);
    } catch {
      return;
    }
}

export async function startSite(args = []) {
  const usual = await startServer();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });

  /** Runs `visit` on a new page, and fails on any error or any request that leaves the folder, but
   * for those that match `expected`. */
  async function withPage(hash, visit, how = {}) {
    const { setUp = hurry, doubleTaps, expected, server: { base } = usual, ...options } = how;
    const context = await browser.newContext({
      viewport: PHONE,
      locale: "en-US",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    const faults = [];
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) =>
        request.url().startsWith(base) ||
        request.url().startsWith("blob:") ||
        faults.push(request.url()),
    );
    try {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      for (const script of [setUp].flat()) await context.addInitScript(script);
      if (!doubleTaps) await context.addInitScript(spaceOutTaps);
      const page = await context.newPage();
      await page.goto(base + hash);
      await page.getByRole("navigation").waitFor();
      await visit(page);
    } finally {
      await context.close();
      assert.deepEqual(
        faults.filter((fault) => !HARMLESS.test(fault) && !expected?.test(fault)),
        [],
      );
    }
  }

  return { withPage, stop: () => browser.close().finally(usual.stop) };
}
