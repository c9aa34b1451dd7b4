/** The stored games. Each has an identity and one state, which every tab and address shares. */
import { Game, YutError } from "yutnori/core";
import { keysStartingWith, load, loadJson, save } from "../store";

/** What storage holds under `game.ID`. */
export interface Entry {
  record: string;
  /** Goes up with each change, so that an old address or an old tab can be told from a new one. */
  revision: number;
  /** When it was last played, in ms. Games from before dates were kept count up from 0. */
  played: number;
  /** The record before Undo, for as long as Redo can return to it. */
  ahead?: string;
  /** The page teaches each rule as it comes up. */
  guided?: boolean;
  /** The typed record that it goes on from. */
  source?: string;
  /** The link to the review that it was started from. */
  fromReview?: string;
}

export type Notes = Partial<Omit<Entry, "record" | "revision">>;
export type Stored = Entry & { id: string };

const KEY = "game.";
/** Stays in a deleted game's place, so that an old address does not bring it back. */
const DELETED = "null";

export function findGame(id: string | undefined): Stored | undefined {
  const entry = id && loadJson<Partial<Entry> | null>(KEY + id, null);
  return entry && typeof entry.record === "string" ? { ...(entry as Entry), id } : undefined;
}

export function wasDeleted(id: string | undefined): boolean {
  return id !== undefined && load(KEY + id) === DELETED;
}

/** The latest first. */
export function allGames(): Stored[] {
  return keysStartingWith(KEY)
    .flatMap((key) => findGame(key.slice(KEY.length)) ?? [])
    .sort((a, b) => b.played - a.played);
}

export function putGame(stored: Stored): Stored {
  save(KEY + stored.id, JSON.stringify({ ...stored, id: undefined }));
  return stored;
}

export function deleteGame({ id }: Stored): void {
  save(KEY + id, DELETED);
}

function newIdentity(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36).slice(-8);
}

/** Stores a game, unless the very same is there already. */
export function addGame(game: Game, notes: Notes = {}): Stored {
  const record = game.toString();
  const same = allGames().find((other) => other.record === record && !other.ahead);
  const played = same?.played ?? notes.played ?? Date.now();
  return putGame({ id: newIdentity(), record, revision: 0, ...same, ...notes, played });
}

/** Reading a long record takes a while, so the last few are remembered. */
const parsed = new Map<string, Game>();
const MOST_PARSED = 64;

function remember(record: string, game: Game): Game {
  if (parsed.size >= MOST_PARSED) parsed.delete(parsed.keys().next().value ?? "");
  parsed.set(record, game);
  return game;
}

/** A record's game, to look at and not to change. Nothing if the record has been damaged. */
export function gameOf({ record }: Pick<Entry, "record">): Game | undefined {
  try {
    return parsed.get(record) ?? remember(record, Game.parse(record));
  } catch (error) {
    if (error instanceof YutError) return undefined;
    throw error;
  }
}

/** Changes a game, unless it has changed since it was `seen`: the action was for another board. */
export function changeGame(seen: Stored, change: (game: Game) => Game, notes: Notes = {}): void {
  const before = findGame(seen.id)?.revision === seen.revision && gameOf(seen);
  if (!before) return;
  parsed.delete(seen.record);
  const game = change(before);
  const record = game.toString();
  remember(record, game);
  putGame({ ...seen, played: Date.now(), ...notes, record, revision: seen.revision + 1 });
}

/** Takes back all but a game's first events. */
export function rewound(game: Game, events: number): Game {
  for (let left = game.events.length - events; left > 0; left--) game.undo();
  return game;
}
