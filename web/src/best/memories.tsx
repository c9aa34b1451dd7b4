/** Asks which way a piece came, where the rules make its back-do depend on that. */
import type { VNode } from "preact";
import type { Position } from "yutnori/core";
import { Choice } from "../parts/controls";
import { t } from "../words";
import { changed } from "./position";

export function MemoryChoices(props: { position: Position; set: (next: Position) => void }): VNode {
  const { position, set } = props;
  const { rules, memories, a, b } = position;
  const squares = [...new Set(rules.memories.map(({ square }) => square))];
  const waysTo = (square: number) =>
    rules.memories
      .filter((memory) => memory.square === square)
      .map(({ cameFrom }): [number | undefined, string] => [cameFrom, String(cameFrom)]);
  const remember = (square: number, cameFrom: number | undefined) => {
    const others = Object.entries(memories).filter(([other]) => other !== String(square));
    const all = cameFrom === undefined ? others : [...others, [square, cameFrom] as const];
    set(changed(position, { memories: Object.fromEntries(all) }));
  };
  return (
    <>
      {squares
        .filter((square) => [...a, ...b].includes(square))
        .map((square) => (
          <Choice
            key={square}
            legend={t("best.came-from", square)}
            options={[...waysTo(square), [undefined, t("best.no-memory")]]}
            value={memories[square]}
            choose={(cameFrom) => remember(square, cameFrom)}
          />
        ))}
    </>
  );
}
