// What the tests of every view share.
import assert from "node:assert/strict";
import { after } from "node:test";
import { startSite, yut } from "./site.js";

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

/** Seeded whole numbers below a limit. */
export function randomSource(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export const EXAMPLE = "#check?pieces=2&throws=Do+Gae+Gul";
