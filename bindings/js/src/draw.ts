/** A position as a picture that needs no style sheet. */
import { BOARD, type Point } from "./board.js";
import type { Position } from "./position.js";
import type { Place, Team } from "./types.js";

const [INK, PAPER] = ["#2e2419", "#f9f1dc"];
const COLOURS = { A: "#c1352b", B: "#22589f" };

function disc({ x, y }: Point, fill: string, label: string | number, ink: string): string {
  const circle = `<circle cx="${x}" cy="${y}" r="8" fill="${fill}" stroke="${INK}"/>`;
  return `${circle}<text x="${x}" y="${y + 2.4}" fill="${ink}">${label}</text>`;
}

function caption(position: Position, team: Team, count: (team: Team, place: Place) => number) {
  const hand = position.bank.length ? `holds ${position.bank.join(" ")}` : "to throw";
  const state =
    position.winner === team ? "won" : position.turn === team && !position.winner && hand;
  const words = [`${count(team, "w")} waiting`, `${count(team, "f")} finished`, state];
  const at = `x="${BOARD.size / 2}" y="${BOARD.size + (team === "A" ? 19 : 28)}"`;
  return `<text ${at} fill="${COLOURS[team]}">${team}: ${words.filter(Boolean).join(", ")}</text>`;
}

export function draw(position: Position): string {
  const count = (team: Team, place: Place) =>
    (team === "A" ? position.a : position.b).filter((other) => other === place).length;
  const at = (square: number) =>
    `${BOARD.squares[square]?.x ?? 0} ${BOARD.squares[square]?.y ?? 0}`;
  const lines = BOARD.lines.map(({ origin, destination }) => `M${at(origin)}L${at(destination)}`);
  const squares = BOARD.squares.map((point, square) => {
    const team = (["A", "B"] as const).find((each) => count(each, square));
    if (!team) return disc(point, PAPER, square, INK);
    const stack = count(team, square);
    return disc(point, COLOURS[team], stack > 1 ? `${team}${stack}` : team, "#fff");
  });
  const [width, height] = [BOARD.size + 28, BOARD.size + 48];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-14 -14 ${width} ${height}" width="${2 * width}"`,
    ` role="img" font-family="sans-serif" font-size="6.5" text-anchor="middle">`,
    `<title>${position.toString()}</title>`,
    `<rect x="-14" y="-14" width="${width}" height="${height}" fill="${PAPER}"/>`,
    `<path d="${lines.join("")}" stroke="${INK}"/>`,
    ...squares,
    caption(position, "A", count),
    caption(position, "B", count),
    "</svg>",
  ].join("");
}
