// What the tests of every view share.
import assert from "node:assert/strict";
import { after } from "node:test";
import { yut } from "../../bindings/js/tests/support.js";
import { PHONE, startSite } from "./site.js";

export * from "../../bindings/js/tests/support.js";

const site = await startSite();
after(site.stop);

export const { withPage } = site;

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const board = (page) => page.locator(".stage .board");

/** Waits until exactly this text is on the page. */
export const sees = (page, text) => page.getByText(text, { exact: true }).first().waitFor();

export const boardShows = (page, description) =>
  board(page)
    .and(page.getByLabel(description, { exact: true }))
    .waitFor();

export const addressIs = (page, hash) => page.waitForURL((url) => url.hash === hash);

export const follow = (page, hash) => page.evaluate((to) => location.assign(to), hash);

/** Through the clipboard, since `fill` is slow with thousands of lines. */
export async function paste(page, name, text) {
  await page.evaluate((copy) => navigator.clipboard.writeText(copy), text);
  await field(page, name).press("ControlOrMeta+a");
  await field(page, name).press("ControlOrMeta+v");
}

export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  let text = "";
  while (!text) text = await page.evaluate(() => navigator.clipboard.readText());
  return text;
}

/** The terminal's complaint about some input, from its line and column on. */
export function complaint(words, input) {
  const { status, stderr } = yut(words, input);
  assert.equal(status, 2);
  return stderr.trim().replace(/^yut: .*?, /, "");
}

/** The same without its place. */
export function cause(words, input) {
  return yut(words, input)
    .stderr.trim()
    .replace(/^yut: .*?: /, "");
}

/** Fails unless all of each is on the screen, with nothing over it. */
export async function inSight(page, ...selectors) {
  for (const selector of selectors) await page.locator(selector).first().waitFor();
  const hidden = await page.locator(selectors.join()).evaluateAll((all) =>
    all.flatMap((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const onTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
      const fits = top >= 0 && bottom <= innerHeight && left >= 0 && right <= innerWidth;
      return fits && onTop(top + 2) && onTop(bottom - 2) ? [] : element.outerHTML.slice(0, 80);
    }),
  );
  assert.deepEqual(hidden, [], page.url());
}

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const place = (page, name) => page.locator(`.stage [data-place="${name}"]`);
export const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

export const fieldOf = (page, name) =>
  new URLSearchParams(new URL(page.url()).hash.split("?")[1]).get(name);

export const TOUCH = { viewport: PHONE, hasTouch: true };

/** Waits for the address, which spells a game out, to have these moves. */
export const movesAre = (page, moves) => page.waitForURL(() => fieldOf(page, "moves") === moves);

/** The games that the browser holds, by their identities. */
export const storedGames = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("yut.game."))
        .map(([key, text]) => [key.slice("yut.game.".length), JSON.parse(text)]),
    ),
  );

export const shownRecord = async (page) => (await storedGames(page))[fieldOf(page, "game")].record;

export async function newTab(page, hash = "") {
  const other = await page.context().newPage();
  await other.goto(page.url().split("#")[0] + hash);
  await other.getByRole("navigation").waitFor();
  return other;
}

/** Waits until a dialog has gone, and its step of the history with it. */
export async function dialogClosed(page) {
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.waitForFunction(() => history.state === "seen");
}

/** Chooses settings in the menu, each a name and a choice. */
export async function prefer(page, ...settings) {
  await page.locator("header > button").click();
  for (const [name, choice] of settings)
    await radio(page.getByRole("dialog").getByRole("radiogroup", { name }), choice).check();
  await page.keyboard.press("Escape");
  await dialogClosed(page);
}

/** Throws or makes the first move offered, so many times. */
export async function advance(page, count) {
  for (let left = count; left > 0; left--)
    await page.locator(".mat, .choices button").first().dispatchEvent("click");
}

export const EXAMPLE = "#check?pieces=2&throws=Do+Gae+Gul";
