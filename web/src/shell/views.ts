/** Every view, and where in the page's navigation it is found. */
import { BEST } from "../best/best";
import { CHECK } from "../check/check";
import { DICE } from "../dice/dice";
import { GAMES } from "../games/games";
import { PRACTICE } from "../learn/practice";
import type { ViewKind } from "../link";
import { PLAY } from "../play/play";
import { REVIEW } from "../review/review";
import { STICKS } from "../sticks/sticks";
import { TEST } from "../test/test";
import { PROGRAMMERS } from "./programmers";

export const VIEWS = {
  play: PLAY,
  games: GAMES,
  practice: PRACTICE,
  best: BEST,
  review: REVIEW,
  sticks: STICKS,
  check: CHECK,
  programmers: PROGRAMMERS,
  dice: DICE,
  test: TEST,
} satisfies Record<string, ViewKind>;

export type ViewName = keyof typeof VIEWS;

export const TABS = ["play", "games", "practice", "best"] as const;
export const IN_MENU = ["sticks", "review", "check", "programmers"] as const;
