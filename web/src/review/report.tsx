/** A whole game's figures: luck apart from choices, and every move that cost something. */
import type { VNode } from "preact";
import { PieceIcon } from "../board/piece";
import { type Names, titleOf } from "../games/seats";
import { withThrow } from "../parts/picker";
import { chanceText, pointsText, t } from "../words";
import type { Decision, Report } from "./decisions";

function signed(change: number): string {
  const digits = pointsText(change);
  return Number(digits) ? `${change < 0 ? "−" : "+"}${digits}` : "0";
}

export function Grade({ grade, cost, choices }: Decision): VNode | null {
  if (choices < 2) return null;
  return (
    <span class={`tag ${grade}`}>
      {t(`grade.${grade}`)}
      {grade !== "best" && ` ${t("review.points", signed(-Math.max(cost, 1e-4)))}`}
    </span>
  );
}

export function Ledger({ report, names }: { report: Report; names: Names }): VNode {
  // The heading says whether these are estimates, so that four teams fit across a phone.
  const rows: [string, (side: Report["ledgers"][number]) => string | number][] = [
    [t("review.start"), ({ start }) => chanceText(start, true)],
    [t("review.luck"), ({ luck }) => signed(luck)],
    [t("review.given"), ({ givenAway }) => signed(-givenAway)],
    [t("review.received"), ({ received }) => signed(received)],
    [t("review.end"), ({ end }) => chanceText(end, true)],
    [t("review.decisions"), ({ decisions }) => decisions],
    [t("review.per-decision"), ({ perDecision }) => signed(-perDecision)],
  ];
  return (
    <div class="card">
      <h3>{t(report.exact ? "review.ledger" : "review.estimated-ledger")}</h3>
      <p class="note">{t("review.unit")}</p>
      <table class="ledger">
        <thead>
          <tr>
            <td />
            {report.ledgers.map(({ team }) => (
              <th key={team}>
                <PieceIcon team={team} names={names} />
                <span class="spoken">{titleOf(names, team)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, figure]) => (
            <tr key={name}>
              <th>{name}</th>
              {report.ledgers.map((ledger) => (
                <td key={ledger.team}>{figure(ledger)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function CostlyMoves(props: {
  costly: Decision[];
  decided: boolean;
  names: Names;
  at: number;
  seek: (number: number) => void;
}): VNode {
  const { costly, decided, names, at, seek } = props;
  if (!costly.length)
    return <p class="card">{t(decided ? "review.flawless" : "review.undecided")}</p>;
  return (
    <div class="card costly">
      <h3>{t("review.costly", costly.length)}</h3>
      <div>
        {costly.map((decision) => (
          <button
            key={decision.number}
            aria-pressed={decision.number === at}
            onClick={() => seek(decision.number)}
          >
            <PieceIcon team={decision.team} names={names} />
            <span class="grow">
              {t("review.move", decision.number)}: {withThrow(decision.played)}
            </span>
            <Grade {...decision} />
          </button>
        ))}
      </div>
    </div>
  );
}
