/** A game: the library's own, which keeps the history, the sticks and the record. */
import { Arena } from "./arena.js";
import * as codes from "./codes.js";
import type { DrawingOptions } from "./drawing.js";
import { IllegalError } from "./errors.js";
import type { Argument } from "./instance.js";
import { facts } from "./library.js";
import { Move, type MoveData, type MoveKey } from "./move.js";
import { Position, type PositionData, type StartOptions } from "./position.js";
import { readThrow } from "./read.js";
import type { Toss } from "./sticks.js";
import type { Player, Seed, Team, Throw, ThrowSpelling } from "./types.js";

/** A throw, or a move that spends one. */
export interface GameEvent {
  readonly team: Team;
  readonly throw: Throw;
  readonly move: Move | null;
  readonly before: Position;
  readonly after: Position;
}

export interface GameOptions extends StartOptions {
  /** Where the game starts, in place of `rules`, `pieces` and `teams`. */
  position?: Position;
  /** Without one, a seed is chosen when the game first throws its own sticks. */
  seed?: Seed;
  flat?: number;
  /** Who plays each team, from A on, for the record. */
  players?: readonly Player[];
  /** What each team is called, from A on. */
  names?: readonly string[];
}

interface EventData extends Pick<GameEvent, "team" | "throw"> {
  move?: MoveData;
  after: PositionData;
}

interface Header {
  address: number;
  flat: number;
  seed?: bigint;
  start: PositionData;
  players: Player[];
  names: string[];
}

/** What `parse` gives the constructor in place of options. */
class Recorded {
  constructor(readonly text: string) {}
}

function startOf({ rules, pieces, teams, position }: GameOptions): Position {
  if (position === undefined) return Position.start({ rules, pieces, teams });
  if ([rules, pieces, teams].some((option) => option !== undefined))
    throw new TypeError("a position has its own rules, pieces and teams");
  return Position.from(position);
}

/** A record separates names with commas, so each must be one item of such a list. */
function checkedName(name: string): string {
  const fits = /^[^,;#\r\n]+$/.test(codes.text("name", name).trim());
  return fits ? name : codes.refuse("name", name, "text with no comma, semicolon, # or line break");
}

function create(arena: Arena, how: GameOptions): Header {
  codes.options(how, "rules", "pieces", "teams", "position", "seed", "flat", "players", "names");
  const start = startOf(how);
  const seats = <Item>(name: string, items: readonly Item[] | undefined) =>
    items === undefined ? [] : codes.eachTeam(name, items, start.teams);
  const players = seats("players", how.players).map((one) =>
    codes.oneOf("player", one, facts.players),
  );
  const names = seats("names", how.names).map(checkedName).join(", ");
  return arena.ask("game_new", start.codes, codes.flatChance(how.flat), players, names) as Header;
}

/** A game in progress, with its sticks, its history and its record. */
export class Game {
  readonly start: Position;
  readonly flat: number;
  readonly players: readonly Player[] | null;
  readonly names: readonly string[] | null;
  readonly #arena = Arena.open;
  readonly #address: number;
  #seed?: bigint;
  /** The library's events, each described once. */
  readonly #events: GameEvent[] = [];

  constructor(how: GameOptions = {}) {
    const header =
      how instanceof Recorded
        ? (this.#arena.ask("game_read", how.text) as Header)
        : create(this.#arena, how);
    this.#address = header.address;
    this.#arena.keep(header.address, this);
    this.start = new Position(header.start);
    this.flat = header.flat;
    this.players = header.players.length ? Object.freeze(header.players) : null;
    this.names = header.names.length ? Object.freeze(header.names) : null;
    this.#seed = header.seed;
    if (how.seed !== undefined) this.#setSeed(codes.seedCode(how.seed));
    this.#describeNewEvents();
    Object.freeze(this);
  }

  /** Reads a record. One that names no rules has the contest's. */
  static parse(record: string): Game {
    return new Game(new Recorded(codes.text("record", record)) as GameOptions);
  }

  /** The seed of the game's own sticks. */
  get seed(): bigint | null {
    return this.#seed ?? null;
  }

  /** The position now. */
  get position(): Position {
    return this.#events.at(-1)?.after ?? this.start;
  }

  /** The throws and moves so far. */
  get events(): GameEvent[] {
    return [...this.#events];
  }

  /** How the game's own sticks lay at the last throw. Null if they would not have shown that. */
  get lastToss(): Toss | null {
    const index = this.#events.findLastIndex(({ move }) => !move);
    if (index < 0 || this.seed === null) return null;
    const toss = this.#ask("game_toss_at", index) as Toss;
    return toss.throw === this.#events[index]?.throw ? toss : null;
  }

  /** Enters a throw, or with none tosses the game's own sticks. An undo changes no luck. */
  throw(thrown?: ThrowSpelling): Throw {
    const { position } = this;
    const name = thrown === undefined ? undefined : readThrow(thrown, position.rules);
    if (!position.throwDue) throw new IllegalError(`no throw is due: ${position.whatIsDue}`);
    if (!name && this.seed === null) this.#setSeed(codes.randomSeed());
    const made = name ? this.#add("game_throw", codes.throwCode(name)) : this.#add("game_toss");
    return this.#keep(made as EventData).throw;
  }

  /** Plays a move, and returns it. */
  play(wanted: MoveKey | string): Move {
    const move = this.position.move(wanted);
    const after = this.#add("game_play", ...codes.moveCodes(move)) as PositionData;
    this.#keep({ team: move.team, throw: move.throw, after }, move);
    return move;
  }

  /** Adds one team's throws and moves as a record has them, such as "Yut Gae w-4-6", or none. */
  enter(text: string): GameEvent[] {
    this.#ask("game_enter", codes.text("events", text));
    return this.#describeNewEvents();
  }

  /** Takes back the last throw or move, if there is one. */
  undo(): GameEvent | null {
    const last = this.#events.pop() ?? null;
    this.#ask("game_rewind", this.#events.length);
    return last;
  }

  /** The board now in plain text, with the teams' names. */
  draw(how: Pick<DrawingOptions, "lang"> = {}): string {
    return this.position.draw({ ...codes.options(how, "lang"), names: this.names ?? undefined });
  }

  /** The same as an SVG picture. */
  svg(how: Pick<DrawingOptions, "lang"> = {}): string {
    return this.position.svg({ ...codes.options(how, "lang"), names: this.names ?? undefined });
  }

  /** The record, which `parse` and `yut review` read. What was typed stays as it was. */
  toString(): string {
    return this.#ask("game_write") as string;
  }

  toJSON(): string {
    return this.toString();
  }

  #ask(name: string, ...values: Argument[]): unknown {
    return this.#arena.ask(name, this.#address, ...values);
  }

  #setSeed(seed: bigint): void {
    this.#ask("game_set_seed", seed);
    this.#seed = seed;
  }

  /** Adds an event that is known to be legal, so that only a full game can refuse it. */
  #add(name: string, ...values: Argument[]): unknown {
    try {
      return this.#ask(name, ...values);
    } catch (error) {
      if (!(error instanceof IllegalError)) throw error;
      throw new IllegalError(`the game is full: it holds at most ${facts.limits.events} events`);
    }
  }

  #keep(data: EventData, known?: Move): GameEvent {
    const before = this.position;
    const move = known ?? (data.move ? new Move(data.move, () => before) : null);
    const after = new Position(data.after);
    const event = Object.freeze({ team: data.team, throw: data.throw, move, before, after });
    this.#events.push(event);
    return event;
  }

  #describeNewEvents(): GameEvent[] {
    const described = this.#ask("game_events", this.#events.length) as EventData[];
    return described.map((data) => this.#keep(data));
  }
}
