/** Above the board: whose turn it is, the throws in hand, and what has just happened. */
import type { VNode } from "preact";
import type { Game, GameEvent, Throw } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { stepsOf } from "../parts/game-moves";
import { briefly } from "../parts/picker";
import { Sticks, sticksFor } from "../parts/sticks";
import { t, throwName } from "../words";
import type { Match } from "./match";

export function Bank({ bank }: { bank: readonly Throw[] }): VNode {
  const count = (thrown: Throw) => bank.filter((other) => other === thrown).length;
  return (
    <span class="bank">
      {[...new Set(bank)].map((thrown) => (
        <b key={thrown}>
          {throwName(thrown)}
          {count(thrown) > 1 && `×${count(thrown)}`}{" "}
        </b>
      ))}
    </span>
  );
}

function prompt({ game, realSticks, level }: Match): string {
  const { turn, throwDue, winner } = game.position;
  if (winner) return level ? t(winner === "A" ? "play.won" : "play.lost") : t("play.wins", winner);
  if (!level) return t(throwDue ? "play.team-throws" : "play.team-moves", turn);
  if (turn === "B") return t(throwDue && realSticks ? "play.throw-for-engine" : "play.engine-turn");
  return t(throwDue ? "play.your-throw" : "play.your-move");
}

/** All the moves of the latest turn that has any. They stay until the other team has moved. */
function LastTurn({ events }: { events: GameEvent[] }): VNode {
  const steps = stepsOf(events);
  const team = steps.at(-1)?.team;
  if (!team) return <p class="note">{t("play.first-time")}</p>;
  const turn = steps.slice(steps.findLastIndex((step) => step.team !== team) + 1);
  const captures = turn.flatMap(({ move }) => (move?.captured ? move.destination : []));
  const moves = turn.map(
    (step) => `${throwName(step.throw)} ${step.move ? briefly(step.move) : ""}`,
  );
  return (
    <p class="note">
      {captures.length > 0 && <strong>{t("play.captured", team, captures.join(", "))} </strong>}
      {team}: {moves.join(", ")}
    </p>
  );
}

/** The sticks lie as the seed tossed them, unless the throw was typed. */
function Mat({ game }: { game: Game }): VNode {
  const { rules } = game.position;
  const throws = game.events.filter(({ move }) => !move).map((event) => event.throw);
  const last = throws.at(-1);
  const flatSides = game.lastToss?.flatSides ?? sticksFor(last ?? "Gae");
  return (
    <div key={throws.length} class="mat" aria-hidden="true">
      <Sticks flatSides={flatSides} rules={rules} tossed />
      {last && <span class="call">{throwName(last)}</span>}
    </div>
  );
}

export function Turn(match: Match): VNode {
  const { turn, winner, bank } = match.game.position;
  return (
    <div class="turn">
      <Mat game={match.game} />
      <div role="status">
        <h3>
          <PieceIcon team={winner ?? turn} />
          <span class="prompt">{prompt(match)}</span>
          <Bank bank={bank} />
        </h3>
        <LastTurn events={match.game.events} />
      </div>
    </div>
  );
}
