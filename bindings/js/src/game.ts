import * as codes from "./codes.js";
import { IllegalError } from "./errors.js";
import { facts, valueOf } from "./library.js";
import { Move, moveCodes, type MoveData, type MoveKey } from "./move.js";
import { Position, type PositionData } from "./position.js";
import { readThrow } from "./read.js";
import type { RulesName } from "./rules.js";
import { Sticks } from "./sticks.js";
import type { Player, Seed, Team, Throw, ThrowSpelling } from "./types.js";

/** A throw, or a move that spends one. */
export interface GameEvent {
  readonly team: Team;
  readonly throw: Throw;
  readonly move: Move | null;
  readonly before: Position;
  readonly after: Position;
}

export interface GameOptions {
  rules?: RulesName;
  pieces?: number;
  /** Where the game starts, in place of `rules` and `pieces`. */
  position?: Position;
  /** Without one, a seed is chosen when the game first throws its own sticks. */
  seed?: Seed;
  flat?: number;
  /** A's and B's, for the record. */
  players?: readonly [Player, Player];
}

/** @internal */
export interface GameData extends Pick<GameOptions, "seed" | "flat" | "players"> {
  start: PositionData;
  events: { throw: Throw; move?: MoveData; after: PositionData }[];
}

/** A game in progress, with its sticks, its history and its record. */
export class Game {
  readonly start: Position;
  readonly flat: number;
  readonly players: readonly [Player, Player] | null;
  #seed?: bigint;
  #tosses = 0;
  readonly #events: GameEvent[] = [];

  constructor(how: GameOptions = {}) {
    codes.options(how, "rules", "pieces", "position", "seed", "flat", "players");
    const { rules, pieces, position, seed, flat, players } = how;
    if (position !== undefined && (rules !== undefined || pieces !== undefined))
      throw new TypeError("a position has its own rules and pieces");
    this.start =
      position === undefined ? Position.start({ rules, pieces }) : Position.from(position);
    this.flat = codes.flatChance(flat);
    const seated = players === undefined ? null : codes.list("players", players, 2);
    if (seated && seated.length < 2) codes.refuse("players", players, "one for each team");
    this.players = Object.freeze(seated) as Game["players"];
    this.#playerCodes();
    if (seed !== undefined) this.#seed = codes.seedCode(seed);
    Object.freeze(this);
  }

  /** Reads a record. One that names no rules has the contest's. */
  static parse(record: string): Game {
    return Game.fromData(valueOf("read_record", codes.text("record", record)) as GameData);
  }

  /** @internal */
  static fromData({ start, events, ...header }: GameData): Game {
    const game = new Game({ ...header, position: new Position(start) });
    for (const { throw: thrown, move, after } of events)
      game.#add(thrown, move ? new Move(move, game.start.rules) : null, new Position(after));
    return game;
  }

  get seed(): bigint | null {
    return this.#seed ?? null;
  }

  get position(): Position {
    return this.#events.at(-1)?.after ?? this.start;
  }

  get events(): GameEvent[] {
    return [...this.#events];
  }

  /** Enters a throw, or with none tosses the game's own sticks. An undo changes no luck. */
  throw(thrown: ThrowSpelling = this.#toss()): Throw {
    const name = readThrow(thrown, this.start.rules) as Throw;
    this.#needRoom();
    this.#add(name, null, this.position.throw(name));
    return name;
  }

  play(wanted: MoveKey | string): Move {
    const move = this.position.move(wanted);
    this.#needRoom();
    this.#add(move.throw, move, this.position.play(move));
    return move;
  }

  /** Takes back the last throw or move, if there is one. */
  undo(): GameEvent | null {
    const last = this.#events.pop() ?? null;
    if (last) this.#tosses -= Number(isToss(last));
    return last;
  }

  /** @internal */
  get codes(): number[] {
    const events = this.#events.flatMap(({ throw: thrown, move }) =>
      move ? [1, ...moveCodes(move)] : [0, codes.throwCode(thrown)],
    );
    return this.start.codes.concat(events);
  }

  /** The record, which `parse` and `yut review` read. */
  toString(): string {
    const seed = [this.#seed !== undefined, this.#seed ?? 0n];
    return valueOf("write_record", this.codes, this.flat, ...seed, this.#playerCodes()) as string;
  }

  toJSON(): string {
    return this.toString();
  }

  #playerCodes(): number[] {
    return this.players?.map((player) => codes.oneOf("player", player, facts.players)) ?? [];
  }

  #toss(): Throw {
    const seed = (this.#seed ??= codes.randomSeed());
    return new Sticks({ seed, rules: this.start.rules, flat: this.flat }).at(this.#tosses).throw;
  }

  #needRoom(): void {
    if (this.#events.length >= facts.limits.events)
      throw new IllegalError(`a game holds at most ${facts.limits.events} throws and moves`);
  }

  #add(thrown: Throw, move: Move | null, after: Position): void {
    const before = this.position;
    const event = Object.freeze({ team: before.turn, throw: thrown, move, before, after });
    this.#events.push(event);
    this.#tosses += Number(isToss(event));
  }
}

function isToss(event: GameEvent): boolean {
  return !event.move && event.throw !== "Nak";
}
