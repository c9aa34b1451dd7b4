// Dice Yut, in a learner's style. It has one mistake, which only the third of the four samples
// shows: try `yut judge dice dice.js`.
const rolls = require("fs").readFileSync("/dev/stdin").toString().trim().split(" ").map(Number);

const outer = Array.from({ length: 21 }, (_, i) => 2 * i);
const lanes = {
  outer,
  10: [10, 13, 16, 19, 25, 30, 35, 40],
  20: [20, 22, 24, 25, 30, 35, 40],
  30: [30, 28, 27, 26, 25, 30, 35, 40],
};

function best(turn, pieces) {
  if (turn === rolls.length) return 0;
  let most = 0;
  pieces.forEach(({ lane, index }, moving) => {
    if (index >= lanes[lane].length) return;
    if (pieces.slice(0, moving).some((other) => other.lane === lane && other.index === index)) return;
    let to = { lane, index: index + rolls[turn] };
    const points = lanes[lane][to.index] || 0;
    if (lane === "outer" && points in lanes) to = { lane: points, index: 0 };
    if (points && pieces.some((other) => other.lane === to.lane && other.index === to.index)) return;
    most = Math.max(most, points + best(turn + 1, pieces.map((p, i) => (i === moving ? to : p))));
  });
  return most;
}

console.log(best(0, Array(4).fill({ lane: "outer", index: 0 })));
