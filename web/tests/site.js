// The built site, served from a sub-folder by the plainest of hosts, and Chromium to visit it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "build/web");
export const PHONE = { width: 360, height: 740 };

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const file = pathname.slice(FOLDER.length) || "index.html";
  const body = pathname.startsWith(FOLDER) && (await readFile(join(SITE, file)).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
  });
  response.end(body || "");
}

/** The page's pauses are for people; this makes them short. */
function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (run, ms) => wait(run, ms > 500 && ms < 2000 ? 10 : ms);
}

export async function startSite() {
  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const base = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

  /** Runs `visit` on a new page, and fails on any error or any request that leaves the folder. */
  async function withPage(hash, visit, { setUp = hurry, ...options } = {}) {
    const context = await browser.newContext({
      locale: "en-US",
      reducedMotion: "reduce",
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
      const page = await context.newPage();
      await page.goto(base + hash);
      await page.getByRole("navigation").waitFor();
      await visit(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  return { withPage, stop: () => browser.close().finally(() => server.close()) };
}

/** Runs the native program. */
export function yut(words, input = "") {
  const options = { input, encoding: "utf8", env: { LANG: "C" }, maxBuffer: 1 << 26 };
  return spawnSync(join(ROOT, "build/yut"), words, options);
}

export function yutJson(words, input) {
  const { stdout, stderr, status } = yut([...words, "--json"], input);
  assert.equal(status, 0, stderr);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
