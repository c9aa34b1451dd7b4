// The site with no network, on awkward hosts, and through a new release.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, startServer } from "./site.js";
import { boardShows, button, follow, inSight, place, sees, withPage } from "./support.js";

const GAME = "#play?pieces=1&b=human&throws=Gul";
const MOVED = "Yut board. Team A: 3. Team B: waiting.";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Looks for a new version, and gives the state that it ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker?.state === "installing")
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker?.state ?? "redundant";
  });

test("a 404 in the middle of a deployment does not block the update, which keeps the game", async (context) => {
  let [release, missing] = ["one", false];
  const alter = (file, body) => {
    // The new release has a file that the old one lacks, and that comes late.
    if (file === "offline.js" && release === "two")
      return `${body}`
        .replace('VERSION = "', "$&two")
        .replace(/"(assets\/[^"]+\.css)"/, '$&,"$1?new"');
    if (missing && file.endsWith(".css")) return undefined;
    return file === "index.html" ? `${body}`.replace("<html", `$& data-release=${release}`) : body;
  };
  const server = await startServer(alter, { headers: { "Cache-Control": "max-age=86400" } });
  context.after(server.stop);
  const visit = async (page) => {
    await controlled(page);
    await place(page, 3).click();
    [release, missing] = ["two", true];
    assert.equal(await update(page), "redundant");
    missing = false;
    assert.equal(await update(page), "installed");
    await page.reload();
    await page.locator("[data-release=one]").waitFor();
    await inSight(page, ".notice");
    await button(page, "Switch now").click();
    await page.locator("[data-release=two]").waitFor();
    await boardShows(page, MOVED);
  };
  await withPage(GAME, visit, { server, serviceWorkers: "allow", viewport: PHONE });
});

test("it works with no network, even from a host that has no directory index", async (context) => {
  const server = await startServer(undefined, { index: "nothing" });
  context.after(server.stop);
  const visit = async (page) => {
    await controlled(page);
    await place(page, 3).click();
    server.stop();
    for (const address of [server.base, `${server.base}index.html`]) {
      await page.goto(address);
      await boardShows(page, MOVED);
    }
    await sees(page, "exact");
    await follow(page, "#test?runs=one");
    await button(page, "Download").waitFor();
    const session = await page.context().newCDPSession(page);
    const { data, errors } = await session.send("Page.getAppManifest");
    assert.deepEqual([JSON.parse(data).display, errors], ["standalone", []]);
  };
  await withPage(`index.html${GAME}`, visit, { server, serviceWorkers: "allow" });
});
