/** Asks which way a piece came, but only when the answer changes the moves that can be made now. */
import type { VNode } from "preact";
import type { Position } from "yutnori/core";
import { placeName, squareInWords } from "../board/scene";
import { Choice } from "../parts/controls";
import { t } from "../words";
import { changed } from "./position";

function remembering(position: Position, square: number, cameFrom: number | undefined): Position {
  return changed(position, { memories: { ...position.memories, [square]: cameFrom } });
}

export function MemoryChoices(props: { position: Position; set: (next: Position) => void }): VNode {
  const { position, set } = props;
  const { rules, memories } = position;
  const waysTo = (square: number) =>
    rules.memories.filter((memory) => memory.square === square).map(({ cameFrom }) => cameFrom);
  const matters = (square: number) => {
    const ways = [...waysTo(square), undefined];
    return new Set(ways.map((way) => String(remembering(position, square, way).moves()))).size > 1;
  };
  const squares = [...new Set(rules.memories.map(({ square }) => square))];
  return (
    <>
      {squares.filter(matters).map((square) => (
        <Choice<number | undefined>
          key={square}
          legend={t("best.came-from", squareInWords(square))}
          options={[
            ...waysTo(square).map((way): [number, string] => [way, placeName(way)]),
            [undefined, t("best.no-memory")],
          ]}
          value={memories[square]}
          choose={(cameFrom) => set(remembering(position, square, cameFrom))}
        />
      ))}
    </>
  );
}
