/** The teams' chances through a game, as a chart. */
import type { VNode } from "preact";
import { type ByTeam, type Team, TEAMS } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { type Names, titleOf } from "../games/seats";
import { chanceText, t } from "../words";

/** A short game is not stretched to fill the width. */
const LEAST_MOVES = 16;

interface ChartProps {
  /** At the start, and after each move. */
  chances: ByTeam<number>[];
  /** How many moves the width stands for. */
  span: number;
  /** Moves to flag, by how many came before each, and the one that is shown. */
  marks?: { after: number; kind: string }[];
  at?: number;
}

/** Two teams share the height between them, and more have a line each. */
export function Chart({ chances, span, marks = [], at }: ChartProps): VNode {
  const teams = TEAMS.filter((team) => chances[0]?.[team] !== undefined);
  const x = (moves: number) => (100 * moves) / Math.max(span, 1);
  const line = (team: Team) =>
    chances.map((all, moves) => `${x(moves)},${100 * (1 - (all[team] ?? 0))}`).join(" ");
  const area = (edge: number) => `0,${edge} ${line("A")} ${x(chances.length - 1)},${edge}`;
  return (
    <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {teams.length === 2 && <polygon class="team-A" points={area(100)} />}
      {teams.length === 2 && <polygon class="team-B" points={area(0)} />}
      <path class="level" d="M0 50H100" />
      {(teams.length === 2 ? teams.slice(0, 1) : teams).map((team) => (
        <polyline key={team} class={`team-${team}`} points={line(team)} />
      ))}
      {marks.map(({ after, kind }) => (
        <path key={after} class={`flag ${kind}`} d={`M${x(after)} 10v.1`} />
      ))}
      {at !== undefined && <path class="cursor" d={`M${x(at)} 0V100`} />}
    </svg>
  );
}

/** Each team's chance now, over the chart of the game so far. */
export function Chances(props: { chances: ByTeam<number>[]; exact: boolean; names: Names }): VNode {
  const { chances, exact, names } = props;
  const now = chances.at(-1);
  return (
    <div class="card chance">
      <h3>{t("chance.title")}</h3>
      <div class="row">
        {TEAMS.filter((team) => now?.[team] !== undefined).map((team) => (
          <span key={team}>
            <PieceIcon team={team} names={names} />
            <span class="spoken">{titleOf(names, team)}: </span>{" "}
            {chanceText(now?.[team] ?? 0, exact)}
          </span>
        ))}
      </div>
      <Chart chances={chances} span={Math.max(chances.length - 1, LEAST_MOVES)} />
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
