/** From an address to a stored game, and back.
 *
 * An address names a game and its revision, and also spells the game out. In the browser that holds
 * the game the stored state wins, so Back and old tabs change nothing. Anywhere else, or if storage
 * failed, the address is enough to open it. */
import { Game } from "yutnori/core";
import { type Fields, linkTo, readLink } from "../link";
import { earlierWork } from "../route";
import { allSaved, forget } from "../store";
import { gameFields, readGame } from "./fields";
import {
  addGame,
  allGames,
  findGame,
  gameOf,
  putGame,
  rewound,
  type Stored,
  wasDeleted,
} from "./shelf";

export const FIRST_GAME: Fields = { rules: "common", b: "easy", guided: "1" };

function identityFields({ id, revision }: Stored): Fields {
  return { game: id, revision: String(revision) };
}

/** The game that an address names. One that is newer than storage, which was full, updates it. */
function namedGame(fields: Fields, spelledOut: () => string | undefined): Stored | undefined {
  const stored = findGame(fields.game);
  if (!stored || !gameOf(stored)) return undefined;
  const revision = Number(fields.revision);
  const record = Number.isSafeInteger(revision) && revision > stored.revision && spelledOut();
  if (!record || !gameOf({ record })) return stored;
  return putGame({ ...stored, record, revision, ahead: undefined, played: Date.now() });
}

function linkedGame(fields: Fields): Game | undefined {
  const { value, problem } = readGame(fields);
  return problem ? undefined : value;
}

function storedGame(fields: Fields): Stored | undefined {
  if (wasDeleted(fields.game)) return allGames().find(gameOf) ?? storedGame(FIRST_GAME);
  const named = namedGame(fields, () => linkedGame(fields)?.toString());
  const linked = !named && linkedGame(fields);
  return linked ? addGame(linked, fields.guided ? { guided: true } : {}) : named;
}

/** The fields of the game that a link to Play leads to, which is stored if it is new here. */
export function openGame(fields: Fields): Fields | undefined {
  const stored = storedGame(fields);
  const game = stored && gameOf(stored);
  return game && { ...identityFields(stored), ...gameFields(game) };
}

/** A review of a stored game follows that game. Any other has only its record. */
export function openReview(fields: Fields): Fields {
  const stored = namedGame(fields, () => fields.record);
  if (!stored) return { ...fields, game: undefined, revision: undefined };
  return { ...identityFields(stored), ...fields, ...identityFields(stored), record: stored.record };
}

export function playLink({ id }: Stored): string {
  return linkTo("play", { game: id });
}

export function reviewLink({ id }: Stored): string {
  return linkTo("review", { game: id });
}

/** The game that goes on from a typed record: the same one, however often it is asked for. */
export function continuedGame(record: string, fromReview: string): Stored {
  const begun = allGames().find(({ source }) => source === record);
  return begun ?? addGame(Game.parse(record), { source: record, fromReview });
}

/** A new game that starts as a record does, with the same players and sticks. */
export function branchedGame(record: string, events: number, fromReview: string): Stored {
  return addGame(rewound(Game.parse(record), events), { fromReview });
}

/** The second release kept its games as a list of links, the latest first. */
export function adoptEarlierGames(): void {
  const links = earlierWork("play");
  if (!links.length) return;
  links.forEach((link, age) => {
    const game = readGame(readLink(link).fields).value;
    if (game.events.length) addGame(game, { played: links.length - age });
  });
  if (allSaved()) forget("earlier.play");
}
