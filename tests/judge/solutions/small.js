// The board check for one piece a team, read with readline. It is right.
const STEPS = { Do: 1, Gae: 2, Gul: 3, Yut: 4, Mo: 5 };
const [WAITING, FINISHED] = [-1, 99];
const ROUTES = [
  [22, 27, 28, 0],
  [10, 25, 26, 22, 27, 28, 0],
  [5, 20, 21, 22, 23, 24, 15, 16, 17, 18, 19, 0],
  [WAITING, ...Array.from({ length: 19 }, (_, i) => i + 1), 0],
];

function isPossible(throws, board) {
  const at = [WAITING, WAITING];
  let turn = 0;
  for (const name of throws.split(" ")) {
    if (at.includes(FINISHED)) return false;
    const route = ROUTES.find((each) => each.includes(at[turn]));
    at[turn] = route[route.indexOf(at[turn]) + STEPS[name]] ?? FINISHED;
    if (at[turn] === at[1 - turn]) at[1 - turn] = WAITING;
    else if (STEPS[name] < 4) turn = 1 - turn;
  }
  return at.every((square, team) => board[team] === ([WAITING, FINISHED].includes(square) ? "" : `${square}`));
}

const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    for (let i = 0; i < Number(lines[0]); i++) {
      const [throws, ...board] = lines.slice(4 * i + 2, 4 * i + 5);
      console.log(`Case #${i + 1}: ${isPossible(throws, board) ? "YES" : "NO"}`);
    }
  });
