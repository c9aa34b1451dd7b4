// What holds for the site as a whole.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { PHONE, ROOT, SITE } from "./site.js";
import { EXAMPLE, follow, withPage } from "./support.js";

function contents(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? contents(path) : readFileSync(path);
  });
}

test("the site is at most 400 kB compressed", (context) => {
  const size = contents(SITE).reduce((sum, file) => sum + gzipSync(file).length, 0);
  context.diagnostic(`${size} bytes with gzip`);
  assert.ok(size <= 400_000);
});

test("every message that the page names exists, and every page message is used", () => {
  const keys = (folder, pattern) => new Set(contents(join(ROOT, folder)).join().match(pattern));
  const defined = keys("src/text", /(?<=\{")[a-z]+\.[a-z.-]+(?=",)/g);
  const named = /(?<=")[a-z]+\.[a-z.-]+(?<!\.h|\.css)(?=")/g;
  const used = new Set([...keys("web/src", named), ...keys("web/engine", named)]);
  assert.deepEqual(
    [...used].filter((key) => !defined.has(key)),
    [],
  );
  assert.deepEqual(
    [...defined].filter((key) => key.startsWith("page.") && !used.has(key)),
    [],
  );
});

/** A link to each kind of screen, and something that appears once it is complete. */
const SCREENS = [
  ["#check?throws=Do+x", ".problem:not(:empty)"],
  [`${EXAMPLE}&a=4&b=2`, ".moves"],
  [`${EXAMPLE}&a=5&b=2`, ".nearest"],
  ["#dice?rolls=5+1+2", ".seal"],
  ["#dice?rolls=5+5+2&plan=1&pieces=6", ".blocked"],
  ["#play?pieces=2&throws=Gul+Do+Do&moves=w-3,w-1", ".choices"],
  ["#play?pieces=1&throws=Mo+Mo+Mo+Mo&moves=w-5,5-24,24-19,19-f", ".ledger"],
  ["#test?set=dice&runs=split", "textarea"],
];

for (const [name, options] of Object.entries({
  "a phone, in English and light": { viewport: PHONE },
  "a desktop, in Korean and dark": { locale: "ko-KR", colorScheme: "dark" },
}))
  test(`every screen fits and passes axe on ${name}`, () =>
    withPage(
      "",
      async (page) => {
        await page.evaluate(axe.source);
        for (const [hash, complete] of SCREENS) {
          await follow(page, hash);
          await page.locator(complete).first().waitFor();
          const { violations } = await page.evaluate(() =>
            window.axe.run({ resultTypes: ["violations"] }),
          );
          const faults = violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html }) => `${id}: ${html}`),
          );
          assert.deepEqual(faults, [], hash);
          assert.ok(
            await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
            hash,
          );
        }
      },
      options,
    ));
