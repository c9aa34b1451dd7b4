// What holds for the site as a whole.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { ON_ITS_SIDE, PHONE, SITE, startServer } from "./site.js";
import {
  board,
  boardShows,
  button,
  EXAMPLE,
  follow,
  inSight,
  link,
  place,
  ROOT,
  sees,
  withPage,
} from "./support.js";

function contents(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? contents(path) : readFileSync(path);
  });
}

const compressed = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

test("the site is under 800 kB, and a game starts within 250 kB, with no engine", async (context) => {
  const sent = [];
  const server = await startServer((file, body) => {
    if (file.includes("engine")) return new Promise(() => {});
    sent.push(body);
    return body;
  });
  context.after(server.stop);
  const visit = async (page) => {
    await board(page).waitFor();
    await button(page, "Throw the sticks").click();
    await page.locator(".bank b").waitFor();
  };
  await withPage("", visit, { server });
  const [first, all] = [compressed(sent), compressed(contents(SITE))];
  context.diagnostic(`with gzip, ${first} bytes before the engine and ${all} in all`);
  assert.ok(first < 250_000 && all < 800_000);
});

test("it works with no network, and takes a new version without losing the game", async (context) => {
  let release = "one";
  const server = await startServer((file, body) => {
    if (file === "offline.js") return body.toString().replace('VERSION = "', `$&${release}`);
    return file === "index.html"
      ? body.toString().replace("<html", `$& data-release=${release}`)
      : body;
  });
  context.after(server.stop);
  const visit = async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await place(page, 3).click();
    release = "two";
    await page.reload();
    await page.locator("[data-release=one]").waitFor();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.getByRole("button", { name: "new version" }).click();
    await page.locator("[data-release=two]").waitFor();
    server.stop();
    await page.goto(server.base);
    await boardShows(page, "Yut board. Team A: 3. Team B: waiting.");
    await sees(page, "exact");
    await link(page, "Test my solution").click();
    await button(page, "Download").waitFor();
    const session = await page.context().newCDPSession(page);
    const { data, errors } = await session.send("Page.getAppManifest");
    assert.deepEqual([JSON.parse(data).display, errors], ["standalone", []]);
  };
  await withPage("#play?pieces=1&b=human&throws=Gul", visit, { server, serviceWorkers: "allow" });
});

test("the Korean has none of a translation's marks", () => {
  const literals = contents(join(ROOT, "web/src/messages"))
    .join()
    .match(/(["']).*?(?<!\\)\1/g);
  const korean = literals.filter((text) => /[가-힣]/.test(text));
  assert.ok(korean.length > 200);
  assert.deepEqual(
    korean.filter((text) => /\((가|는|를)\)|당신|;|최선을 다/.test(text)),
    [],
  );
});

const PLAYING = [".turn h3", ".bank b", ".actions button", ".toolbar button"];
const RECORD = encodeURIComponent("pieces: 2\nA: Gul w-3\nB: Do w-1\nA: Do 3-4");
const BANK = "position=3,5,22,w/7,10,w,w;bank=yut,mo,backdo";

/** A link to each kind of screen, and what must be in sight there, beside any board. */
const SCREENS = [
  [`#play?rules=family&${BANK}`, ...PLAYING],
  ["#play?rules=family&position=5,22,w/7,w,w;bank=mo,gae", ".choices", ...PLAYING],
  ["#play?rules=family&sticks=real&throws=Yut", ".keys", ...PLAYING],
  [`#best?rules=family&${BANK}`, ".head .strip", ".keys", ".plans button:first-child"],
  [`#review?record=${RECORD}`, ".pager", ".compared", ".toolbar"],
  [`${EXAMPLE}&a=4&b=2`, ".outcome", ".transport"],
  [`${EXAMPLE}&a=5&b=2`, ".outcome", ".controls .card"],
  ["#dice?rolls=5+1+2", ".keys", ".score", ".transport"],
  ["#dice?rolls=5+5+2&plan=1&pieces=6", ".score", ".piece-keys"],
];
const FORMS = [
  ["#check?throws=Do+x", ".bar .problem", ".bar .primary"],
  ["#test?set=dice&runs=split", "nav"],
];

async function checkScreen(page, [hash, ...parts], withAxe) {
  await follow(page, hash);
  await page.waitForURL((url) => decodeURIComponent(url.hash) === decodeURIComponent(hash));
  await inSight(page, ...parts);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), hash);
  if (!withAxe) return;
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(faults, [], hash);
}

for (const [name, withAxe, options] of [
  ["a small phone, in English and light", true, { viewport: PHONE }],
  ["a phone on its side, in Korean", false, { viewport: ON_ITS_SIDE, locale: "ko-KR" }],
  ["a desktop, in Korean and dark", true, { locale: "ko-KR", colorScheme: "dark" }],
])
  test(`what is needed is in sight on ${name}`, () =>
    withPage(
      "#test",
      async (page) => {
        await page.evaluate(axe.source);
        for (const screen of SCREENS)
          await checkScreen(page, [...screen, ".stage > .board"], withAxe);
        for (const form of FORMS) await checkScreen(page, form, withAxe);
      },
      options,
    ));

test("with large text each tab stays whole, and small things are large enough", () =>
  withPage(
    "#check",
    async (page) => {
      const heights = (selector) =>
        page
          .locator(selector)
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));
      assert.ok(Math.min(...(await heights("main a"))) >= 44);
      await link(page, "Dice").click();
      const label = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
      assert.ok((await page.locator(".dice .square text").first().evaluate(label)) >= 12);
      const [usual] = await heights("nav a");
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
      assert.ok(Math.max(...(await heights("nav a"))) <= 2 * usual);
      await inSight(page, "nav a");
    },
    { viewport: PHONE },
  ));
