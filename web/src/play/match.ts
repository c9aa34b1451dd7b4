/** A stored game, and all that a person can do to it. */
import { Game, type GameEvent, type Throw } from "yutnori/core";
import { gameFields, readGame } from "../games/fields";
import { hasRealSticks, isHuman } from "../games/seats";
import { changeGame, gameOf, type Notes, rewound, type Stored } from "../games/shelf";
import { setting } from "../settings";
import { askToKeepStorage } from "../store";

export interface Match {
  stored: Stored;
  game: Game;
  /** With no throw, the page tosses the sticks. */
  addThrow: (thrown?: Throw) => void;
  addMove: (notation: string) => void;
  undo?: () => void;
  redo?: () => void;
  useRealSticks: (real: boolean) => void;
  guide: (guided: boolean) => void;
}

/** Undo and Redo stop before what a person entered. Anything else would only happen again. */
function wasEntered(game: Game, { team, move, before }: GameEvent): boolean {
  if (!move) return hasRealSticks(game);
  return isHuman(game, team) && (setting("forced") === "ask" || before.moves().length > 1);
}

function redone(ahead: string, made: number): Game {
  const game = Game.parse(ahead);
  const { events } = game;
  const stop = events.findIndex((event, i) => i > made && wasEntered(game, event));
  return stop < 0 ? game : rewound(game, stop);
}

function withSticks(game: Game, real: boolean): Game {
  return readGame({ ...gameFields(game), sticks: real ? "real" : undefined }).value;
}

/** `changed` is called after each change. */
export function matchOf(stored: Stored, game: Game, changed: () => void): Match {
  const change = (make: (game: Game) => Game, notes?: Notes) => {
    changeGame(stored, make, notes);
    changed();
    void askToKeepStorage();
  };
  const add = (act: (game: Game) => unknown) => {
    const extended = (before: Game) => {
      act(before);
      return before;
    };
    change(extended, { ahead: undefined });
  };
  const { events } = game;
  const { ahead = stored.record } = stored;
  const lastEntered = events.findLastIndex((event) => wasEntered(game, event));
  const canRedo = ahead !== stored.record && gameOf({ record: ahead });
  return {
    stored,
    game,
    addThrow: (thrown) => add((before) => before.throw(thrown)),
    addMove: (notation) => add((before) => before.play(notation)),
    undo: lastEntered < 0 ? undefined : () => change((now) => rewound(now, lastEntered), { ahead }),
    redo: canRedo ? () => change(() => redone(ahead, events.length)) : undefined,
    useRealSticks: (real) => change((now) => withSticks(now, real), { ahead: undefined }),
    guide: (guided) => change((now) => now, { guided }),
  };
}
