import type { VNode } from "preact";
import type { Game } from "../engine/calls";
import { t } from "../words";
import { YOU } from "./record";

const [WIDTH, HEIGHT] = [360, 84];
const LEAST_TURNS = 16;

export function chanceText(game: Game, chance: number): string {
  const certain = game.exact || chance === 0 || chance === 1;
  return t(certain ? "odds.percent" : "odds.estimated-percent", (100 * chance).toFixed(1));
}

/** Your chance of winning at the start and after each move, and after a throw that awaits its move. */
export function Graph({ game }: { game: Game }): VNode {
  const moves = [...game.turns, ...game.choices.slice(0, 1)];
  const chances = [
    game.review.start,
    ...moves.map(({ move, win }) => (move.team === YOU ? win : 1 - win)),
  ];
  const now = chances.at(-1) ?? 0;
  const x = (turn: number) => (WIDTH * turn) / Math.max(moves.length, LEAST_TURNS);
  const y = (chance: number) => HEIGHT * (1 - chance);
  const line = chances.map((chance, turn) => `${x(turn)},${y(chance)}`).join(" ");
  const end = x(moves.length);
  const area = `0,${y(0.5)} ${line} ${end},${y(0.5)}`;
  const summary = [chances[0] ?? 0, Math.min(...chances), Math.max(...chances), now].map((chance) =>
    chanceText(game, chance),
  );
  return (
    <div class="card chance">
      <div class="row">
        <h3 class="grow">{t("page.play.chance")}</h3>

        <strong>{chanceText(game, now)}</strong>
      </div>
      <svg
        class="graph"
        viewBox={`-38 -7 ${WIDTH + 44} ${HEIGHT + 14}`}
        role="img"
        aria-label={t("page.play.graph", ...summary)}
      >
        <clipPath id="ahead">
          <rect width={WIDTH} height={y(0.5)} />
        </clipPath>
        <clipPath id="behind">
          <rect y={y(0.5)} width={WIDTH} height={y(0.5)} />
        </clipPath>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance} transform={`translate(0 ${y(chance)})`}>
            <path class="rule" d={`M0 0H${WIDTH}`} />
            <text x="-5">{100 * chance}%</text>
          </g>
        ))}
        <polygon class="team-0" points={area} clip-path="url(#ahead)" />
        <polygon class="team-1" points={area} clip-path="url(#behind)" />
        <polyline points={line} />
        <circle cx={end} cy={y(now)} r="3" />
      </svg>
      <p class="note">
        <span class="tag">{t(game.exact ? "page.play.exact" : "page.play.estimate")}</span>{" "}
        {t(game.exact ? "page.play.exact-note" : "page.play.estimate-note")}
      </p>
    </div>
  );
}
