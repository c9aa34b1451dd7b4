// What holds for the site as a whole.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { DESKTOP, ON_ITS_SIDE, PHONE, SITE, startServer } from "./site.js";
import {
  board,
  button,
  dialogClosed,
  EXAMPLE,
  follow,
  inSight,
  ROOT,
  withPage,
} from "./support.js";

function contents(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name === "runtimes") return [];
    return entry.isDirectory() ? contents(path) : readFileSync(path);
  });
}

const compressed = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

test("the site is under 1.3 MB, and a game starts within 250 kB, with no engine", async (context) => {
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
    await page.locator(".bank b").first().waitFor();
  };
  await withPage("", visit, { server });
  const [first, all] = [compressed(sent), compressed(contents(SITE))];
  context.diagnostic(`with gzip, ${first} bytes before the engine and ${all} in all`);
  assert.ok(first < 250_000 && all < 1_300_000);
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

const PLAYING = [".seats", ".prompt", ".actions button", ".toolbar button"];
const RECORD = encodeURIComponent("pieces: 2\nA: Gul w-3\nB: Do w-1\nA: Do 3-4");
const BANK = "position=3,5,22,w/7,10,w,w;bank=yut,mo,backdo";
const FOUR = "names=Grandma Kim,아빠,민준,Jo&position=3,22@21/5,5/9,w/12,f;bank=gae";

/** A link to each kind of screen, and what must be in sight there, beside any board. */
const SCREENS = [
  ["#play?rules=common&guided=1", ".lesson", ...PLAYING],
  [`#play?rules=family&${BANK}`, ".bank b", ...PLAYING],
  ["#play?rules=family&position=5,22,w/7,w,w;bank=mo,gae", ".choices", ...PLAYING],
  ["#play?rules=family&sticks=real&throws=Yut", ".keys", ...PLAYING],
  [`#play?rules=common&${FOUR}`, ".choices", ...PLAYING],
  [`#best?rules=family&${BANK}`, ".head .strip", ".keys", ".plans button:first-child"],
  [`#review?record=${RECORD}`, ".compared .advised", ".reason", ".stepper input", ".toolbar"],
  [`#review?record=${RECORD}&learn=3`, ".choices", ".reason", ".toolbar"],
  ["#practice", "select", ".choices", ".toolbar"],
  [`${EXAMPLE}&a=4&b=2`, ".outcome", ".transport"],
  [`${EXAMPLE}&a=5&b=2`, ".outcome", ".controls .card"],
  ["#dice?rolls=5+1+2", ".keys", ".score", ".transport"],
  ["#dice?rolls=5+5+2&plan=1&pieces=6", ".score", ".piece-keys"],
];
const FORMS = [
  ["#check?throws=Do+x", ".bar .problem", ".bar .primary"],
  ["#games", ".game:first-child"],
  ["#sticks", ".mat", ".strip"],
  ["#programmers", ".entry-link:first-child"],
  ["#test?set=dice&runs=split", "nav"],
  ["#test?set=dice", "nav"],
];

async function checkAccess(page, name) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(faults, [], name);
}

async function checkScreen(page, [hash, ...parts], withAxe) {
  await follow(page, "#nowhere");
  await page.getByRole("alert").waitFor();
  await follow(page, hash);
  await inSight(page, ...parts);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), hash);
  if (withAxe) await checkAccess(page, hash);
}

async function checkDialogs(page) {
  await follow(page, "#play");
  for (const opener of ["header > button", ".tools > :nth-child(4)", ".tools > :nth-child(5)"]) {
    await page.locator(opener).click();
    await page.getByRole("dialog").evaluate((all) => all.querySelector("summary")?.click());
    await checkAccess(page, opener);
    await page.keyboard.press("Escape");
    await dialogClosed(page);
  }
}

for (const [name, withAxe, options] of [
  ["a small phone, in English and light", true, { viewport: PHONE }],
  ["a phone on its side, in Korean", false, { viewport: ON_ITS_SIDE, locale: "ko-KR" }],
  [
    "a desktop, in Korean and dark",
    true,
    { viewport: DESKTOP, locale: "ko-KR", colorScheme: "dark" },
  ],
])
  test(`what is needed is in sight on ${name}`, () =>
    withPage(
      "#test",
      async (page) => {
        await page.evaluate(axe.source);
        for (const screen of SCREENS)
          await checkScreen(page, [...screen, ".stage > .board"], withAxe);
        for (const form of FORMS) await checkScreen(page, form, withAxe);
        if (withAxe) await checkDialogs(page);
      },
      options,
    ));

test("with large text nothing is cut, and small things are large enough", () =>
  withPage(
    "#check",
    async (page) => {
      const heights = (selector) =>
        page
          .locator(selector)
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));
      assert.ok(Math.min(...(await heights("main a"))) >= 44);
      await follow(page, "#dice");
      const label = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
      assert.ok((await page.locator(".dice .square text").first().evaluate(label)) >= 12);
      const [usual] = await heights("nav a");
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
      assert.ok(Math.max(...(await heights("nav a"))) <= 2 * usual);
      await inSight(page, "nav a");
      await follow(page, `#play?rules=common&guided=1&b=human&${FOUR}`);
      await page.locator(".choices").waitFor();
      const cut = await page
        .locator(".controls, .controls :not(svg, svg *)")
        .evaluateAll((all) =>
          all
            .filter(
              (each) =>
                each.scrollWidth > each.clientWidth + 1 ||
                each.scrollHeight > each.clientHeight + 8,
            )
            .map((each) => each.outerHTML.slice(0, 80)),
        );
      assert.deepEqual(cut, []);
    },
    { viewport: PHONE },
  ));
