/** A whole game's figures: luck apart from choices, and every move that cost something. */
import type { VNode } from "preact";
import type { Game, Move, Position } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { TEAMS } from "../board/scene";
import { Graph } from "../parts/graph";
import { briefly } from "../parts/picker";
import { chanceText, t, throwName } from "../words";
import type { EngineCalls } from "../work/engine.worker";

export type Report = ReturnType<EngineCalls["review"]>;

export interface Decision extends Omit<Report["events"][number], "best"> {
  /** Its place among the game's moves, from 1. */
  number: number;
  before: Position;
  played: Move;
  best: Move;
}

/** People's before the engine's, and the worst first. */
export function costlyDecisions(game: Game, report: Report): Decision[] {
  const { events } = game;
  const byEngine = ({ team }: Decision) =>
    Number((game.players?.[team === "A" ? 0 : 1] ?? "human") !== "human");
  return report.events
    .filter(({ best }) => best)
    .flatMap((assessed, moved) => {
      const { before, move } = events[assessed.index] ?? {};
      if (assessed.grade === "best" || !before || !move || !assessed.best) return [];
      return {
        ...assessed,
        number: moved + 1,
        before,
        played: move,
        best: before.move(assessed.best),
      };
    })
    .sort((a, b) => byEngine(a) - byEngine(b) || b.cost - a.cost);
}

/** In percentage points, with enough digits that a small loss is not shown as none. */
export function points(change: number): string {
  const size = Math.abs(100 * change);
  const digits = size.toFixed(size < 0.095 ? 2 : 1);
  return Number(digits) ? `${change < 0 ? "−" : "+"}${digits}` : "0";
}

export function withThrow(move: Move): string {
  return `${throwName(move.throw)} ${briefly(move)}`;
}

export function Grade({ grade, cost }: Decision): VNode {
  return (
    <span class={`tag ${grade}`}>
      {t(`grade.${grade}`)} {t("review.points", points(-Math.max(cost, 1e-4)))}
    </span>
  );
}

function Ledger({ report, names }: { report: Report; names: Game["names"] }): VNode {
  const rows: [string, (side: Report["A"]) => string | number][] = [
    [t("review.start"), ({ start }) => chanceText(start, report.exact)],
    [t("review.luck"), ({ luck }) => points(luck)],
    [t("review.given"), ({ givenAway }) => points(-givenAway)],
    [t("review.received"), ({ received }) => points(received)],
    [t("review.end"), ({ end }) => chanceText(end, report.exact)],
    [t("review.decisions"), ({ decisions }) => decisions],
  ];
  return (
    <table class="ledger">
      <thead>
        <tr>
          <td />
          {TEAMS.map((team, i) => (
            <th key={team}>{names?.[i] ? t("review.named", team, names[i]) : t("team", team)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, figure]) => (
          <tr key={name}>
            <th>{name}</th>
            {TEAMS.map((team) => (
              <td key={team}>{figure(report[team])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Figures(props: {
  report: Report;
  names: Game["names"];
  costly: Decision[];
  shown?: Decision;
  show: (decision: Decision) => void;
}): VNode {
  const { report, costly, shown, show } = props;
  const ofA = report.events
    .filter(({ best }, index) => best ?? index === report.events.length - 1)
    .map(({ team, win }) => (team === "A" ? win : 1 - win));
  return (
    <>
      <div class="card">
        <h3>{t(report.exact ? "review.ledger" : "review.estimated-ledger")}</h3>
        <p class="note">{t("review.unit")}</p>
        <Ledger report={report} names={props.names} />
      </div>
      {costly.length > 0 && (
        <div class="card costly">
          <h3>{t("review.costly", costly.length)}</h3>
          {costly.map((decision) => (
            <button
              key={decision.index}
              aria-pressed={decision === shown}
              onClick={() => show(decision)}
            >
              <PieceIcon team={decision.team} />
              <span class="grow">
                {t("review.move", decision.number)}: {withThrow(decision.played)}
              </span>
              <Grade {...decision} />
            </button>
          ))}
        </div>
      )}
      <Graph title={t("chance.of-a")} ofA={[report.A.start, ...ofA]} exact={report.exact} />
    </>
  );
}
