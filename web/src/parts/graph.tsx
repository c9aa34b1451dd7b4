import type { VNode } from "preact";
import { chanceText, t } from "../words";

const [WIDTH, HEIGHT] = [360, 84];
const LEAST_TURNS = 16;

/** Team A's chance of winning, through a game. */
export function Graph(props: { title: string; ofA: number[]; exact: boolean }): VNode {
  const { title, ofA: chances, exact } = props;
  const now = chances.at(-1) ?? 0;
  const x = (turn: number) => (WIDTH * turn) / Math.max(chances.length - 1, LEAST_TURNS);
  const y = (chance: number) => HEIGHT * (1 - chance);
  const line = chances.map((chance, turn) => `${x(turn)},${y(chance)}`).join(" ");
  const end = x(chances.length - 1);
  const area = `0,${y(0.5)} ${line} ${end},${y(0.5)}`;
  const summary = [chances[0] ?? 0, Math.min(...chances), Math.max(...chances), now].map((chance) =>
    chanceText(chance, exact),
  );
  return (
    <div class="card chance">
      <div class="row">
        <h3 class="grow">{title}</h3>
        <strong>{chanceText(now, exact)}</strong>
      </div>
      <svg
        class="graph"
        viewBox={`-38 -7 ${WIDTH + 44} ${HEIGHT + 14}`}
        role="img"
        aria-label={t("chance.graph", ...summary)}
      >
        <clipPath id="ahead">
          <rect width={WIDTH} height={y(0.5)} />
        </clipPath>
        <clipPath id="behind">
          <rect y={y(0.5)} width={WIDTH} height={y(0.5)} />
        </clipPath>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance} transform={`translate(0 ${y(chance)})`}>
            <path class="level" d={`M0 0H${WIDTH}`} />
            <text x="-5">{100 * chance}%</text>
          </g>
        ))}
        <polygon class="team-A" points={area} clip-path="url(#ahead)" />
        <polygon class="team-B" points={area} clip-path="url(#behind)" />
        <polyline points={line} />
        <circle cx={end} cy={y(now)} r="3" />
      </svg>
      <Exactness exact={exact} />
    </div>
  );
}

export function Exactness({ exact }: { exact: boolean }): VNode {
  return (
    <p class="note">
      <span class="tag">{t(exact ? "chance.exact" : "chance.estimate")}</span>{" "}
      {t(exact ? "chance.exact-note" : "chance.estimate-note")}
    </p>
  );
}
