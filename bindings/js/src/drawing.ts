/** The options of a drawing, checked and turned into what C reads. */
import * as codes from "./codes.js";
import { visible } from "./errors.js";
import type { Argument } from "./instance.js";
import type { Language } from "./types.js";

export interface DrawingOptions {
  /** "en" by default. */
  lang?: Language;
  /** One for each team, from A on. */
  names?: readonly string[];
}

/** As yut_medium in C. */
const MEDIA = { text: 0, svg: 2 };

/** @internal Each name ends with a NUL. */
export function namesCode(names: DrawingOptions["names"], teams: number): string {
  if (names === undefined) return "";
  const listed = codes.eachTeam("names", names, teams);
  return listed.map((name) => `${visible(codes.text("name", name))}\0`).join("");
}

/** @internal */
export function drawingCodes(
  medium: keyof typeof MEDIA,
  how: DrawingOptions,
  teams: number,
): Argument[] {
  const { lang = "en", names } = codes.options(how, "lang", "names");
  return [MEDIA[medium], codes.oneOf("lang", lang, ["en", "ko"]), namesCode(names, teams)];
}
