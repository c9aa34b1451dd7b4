/** Why a move is best: the library's sentence, and the dangerous throws drawn on the board. */
import type { VNode } from "preact";
import type { Move, Position } from "yutnori/core";
import type { BoardProps } from "../board/board";
import { withThrow } from "../parts/picker";
import { chanceText, say, t, throwName } from "../words";
import type { EngineCalls } from "../work/engine.worker";

export type Advice = ReturnType<EngineCalls["advise"]>;
export type Drawn = Omit<BoardProps, "scene">;

export function merged(first: Drawn, second: Drawn): Drawn {
  const arrows = [...(second.arrows ?? []), ...(first.arrows ?? [])];
  return { ...first, ...second, arrows, tags: [...(first.tags ?? []), ...(second.tags ?? [])] };
}

/** Where no throw stands out, the library says nothing, and the figures must do. */
export function Reason({ position, advice }: { position: Position; advice: Advice }): VNode {
  const { moves, exact, reason } = advice;
  const [best, next] = moves;
  const figures =
    best && next
      ? t(
          "reason.figures",
          withThrow(position.move(best.move)),
          chanceText(best.win, exact),
          chanceText(next.win, exact),
        )
      : t("reason.forced");
  return <p class="reason">{say(reason.sentence) || figures}</p>;
}

/** The move that runs a risk, and each capture that could follow it, with its throw's chance. */
export function dangersDrawn({ risky, threats }: Advice["reason"]): Drawn {
  const tags = threats.map(({ origin, throw: thrown, chance }) => ({
    place: origin,
    kind: "threat",
    text: `${throwName(thrown)} ${Math.round(100 * chance)}%`,
  }));
  return {
    arrows: [
      ...threats.map((move) => ({ move, kind: "threat" as const })),
      ...risky.map((move) => ({ move, kind: "played" as const })),
    ],
    tags: [...new Map(tags.map((tag) => [JSON.stringify(tag), tag])).values()],
  };
}

/** The best move, beside any other that was played, and the dangers that tell them apart. */
export function comparisonDrawn(best: Move, played: Move | undefined, advice?: Advice): Drawn {
  const marked = [
    ...(played ? [{ move: played, kind: "played" as const, text: t("review.played") }] : []),
    { move: best, kind: "advised" as const, text: t("grade.best") },
  ];
  const tags = marked.map(({ move, kind, text }) => ({ place: move.destination, kind, text }));
  return merged({ arrows: marked, tags }, advice ? dangersDrawn(advice.reason) : {});
}
