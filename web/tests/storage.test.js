// Storage that is full, refused or damaged, and what the two earlier releases left in it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fillStorage, hurry, PHONE, refuseStorage } from "./site.js";
import {
  advance,
  boardShows,
  button,
  field,
  fieldOf,
  follow,
  inSight,
  link,
  movesAre,
  newTab,
  sees,
  storedGames,
  withPage,
} from "./support.js";

const GAME = "#play?rules=common&seed=1&b=human";

async function outlastsViewsAndReloads(page) {
  const moves = fieldOf(page, "moves");
  await inSight(page, ".notice");
  await link(page, "Best move").click();
  await link(page, "Play").click();
  await page.reload();
  await link(page, "Review or save this game").click();
  await page.reload();
  await button(page, "Go on with this game").click();
  await movesAre(page, moves);
}

test("where storage is refused, the page says so and the address keeps the game", () =>
  withPage(
    GAME,
    async (page) => {
      await advance(page, 6);
      await outlastsViewsAndReloads(page);
    },
    { setUp: [hurry, refuseStorage], viewport: PHONE },
  ));

test("when storage fills up no game is rewound, and all is saved once there is room", () =>
  withPage(
    GAME,
    async (page) => {
      await advance(page, 2);
      await page.evaluate(fillStorage);
      await advance(page, 6);
      await outlastsViewsAndReloads(page);
      await page.evaluate(() => localStorage.removeItem("filler 0"));
      await advance(page, 2);
      await page.locator(".notice").waitFor({ state: "detached" });
      await movesAre(await newTab(page), fieldOf(page, "moves"));
    },
    { viewport: PHONE },
  ));

for (const [answer, words] of [
  ["true", "until you clear its data"],
  ["false", "may clear these games"],
  ["Promise.reject(new TypeError())", "may clear these games"],
])
  test(`the browser is asked to keep the games, and answers ${answer}`, () =>
    withPage(
      GAME,
      async (page) => {
        await advance(page, 2);
        await page.waitForFunction(() => window.asked);
        await link(page, "Games").click();
        await page.getByText(words).waitFor();
      },
      {
        setUp: `if (location.host) navigator.storage.persist = async () => ((window.asked = true), ${answer})`,
      },
    ));

const holding = (items) =>
  `if (location.host && !localStorage.length) Object.assign(localStorage, ${JSON.stringify(items)})`;

test("a damaged game hides no other, and is left as it is", () => {
  const damaged = { "yut.game.x": "{", "yut.game.y": '{"record":"version: 9","played":1}' };
  const visit = async (page) => {
    await link(page, "Games").click();
    assert.equal(await page.locator(".game").count(), 1);
    for (const [key, text] of Object.entries(damaged))
      assert.equal(await page.evaluate((name) => localStorage[name], key), text);
  };
  return withPage(`${GAME}&throws=Do&game=y`, visit, { setUp: holding(damaged) });
});

test("the first release's settings and links open", () =>
  withPage(
    "#play?pieces=2&seed=7&throws=Gul+Do+Gae&moves=w-3,w-1",
    async (page) => {
      await boardShows(page, "말판. A 팀: 3, 대기. B 팀: 1, 대기.");
      assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
      const expected = "version: 1\nrules: contest\npieces: 2\nseed: 7\nplayers: human, best\n";
      const [{ record }] = Object.values(await storedGames(page));
      assert.equal(record, `${expected}A: Gul w-3\nB: Do w-1\nA: Gae\n`);
    },
    { setUp: holding({ "yut.language": "ko", "yut.theme": "dark" }) },
  ));

const LAST = "#play?rules=family&pieces=4&seed=3&b=human&throws=Yut+Gae+Gul&moves=w-4,4-6";
const RECORD = "#review?record=pieces%3A+2%0AA%3A+Gul+w-3%0AB%3A+Do+w-1%0AA%3A+Do+3-4&at=2";
const SECOND_RELEASE = {
  "yut.last.play": LAST,
  "yut.earlier.play": JSON.stringify([
    LAST,
    "#play?rules=family&pieces=1&seed=9&b=easy&sticks=real&throws=Nak+Mo+Do&moves=w-5,5-20",
    "#play?rules=contest&b=hard&flat=0.5&position=3,w/5,w&first=B&pieces=2&seed=1&throws=Gae&moves=3-5&from=review",
  ]),
  "yut.last.best": "#best?rules=family&position=3,w/5,w%3Bbank%3Dyut,gae",
  "yut.last.review": RECORD,
  "yut.last.dice": "#dice?rolls=5+1+2",
  "yut.last.check": "#check?pieces=2&edit=1&throws=Do+Gae",
  "yut.earlier.check": JSON.stringify(["#check?pieces=2&throws=Mo&a=5"]),
  "yut.pasted": JSON.stringify("1\n1 1 1 0\nDo\n1\n\n"),
};

test("the second release's games and work open whole, and only once", () =>
  withPage(
    "",
    async (page) => {
      await movesAre(page, "w-4,4-6");
      await page.reload();
      const games = Object.values(await storedGames(page)).sort((a, b) => b.played - a.played);
      assert.deepEqual(
        games.map(({ record }) => record.replace("version: 1\n", "").replaceAll("\n", "|")),
        [
          "rules: family|pieces: 4|seed: 3|players: human, human|A: Yut Gae w-4 4-6|B: Gul|",
          "rules: family|pieces: 1|players: human, easy|A: Nak|B: Mo Do w-5 5-20|",
          "rules: contest|pieces: 2|flat: 0.5|seed: 1|players: human, hard|position: 3,w/5,w|B: Gae 3-5|",
        ],
      );
      await link(page, "Games").click();
      assert.equal(await page.getByText("From an earlier version").count(), 3);
      await link(page, "Best move").click();
      await boardShows(page, "Yut board. Team A: 3, waiting. Team B: 5, waiting.");
      await follow(page, "#review");
      await page.getByRole("heading", { name: "Move 2" }).waitFor();
      await follow(page, "#dice");
      assert.equal(await field(page, "Rolls").inputValue(), "5 1 2");
      await follow(page, "#check");
      await page.getByText("Earlier cases").click();
      await link(page, "Mo · A: 5 · B: –").waitFor();
      await follow(page, "#check?input=paste");
      await sees(page, "Case #1: YES");
    },
    { setUp: holding(SECOND_RELEASE) },
  ));
