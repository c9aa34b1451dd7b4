/** The memory in which the library keeps games, so that no caller has to free one. */
import type { Argument, Instance } from "./instance.js";
import { newInstance, unwrap } from "./library.js";

/** An arena that has grown past this takes no more games. */
const MOST_BYTES = 8 * 2 ** 20;

/**
 * A copy of the module that holds some games. Each is freed once its owner has been collected, but
 * such notices never come during a long loop. So a full arena is left to its games, and is itself
 * collected with the last of them.
 */
export class Arena {
  static #open?: Arena;
  readonly #instance: Instance = newInstance();
  readonly #owners = new FinalizationRegistry<number>((game) => this.ask("game_free", game));

  /** The one that new games go into. */
  static get open(): Arena {
    if (!Arena.#open || Arena.#open.#instance.memory.length > MOST_BYTES) Arena.#open = new Arena();
    return Arena.#open;
  }

  /** Keeps the game at an address for as long as its owner lives. */
  keep(game: number, owner: object): void {
    this.#owners.register(owner, game);
  }

  ask(name: string, ...values: Argument[]): unknown {
    return unwrap(this.#instance.call(name, values));
  }
}
