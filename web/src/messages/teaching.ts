/** The words that teach the game: its rules, and the lessons of a guided game. */
export const TEACHING = {
  "guide.title": ["How to play", "윷놀이 하는 법"],
  "guide.goal": [
    "Two to four teams take turns to throw four sticks and move their pieces round the board. The first to bring all its pieces home wins.",
    "두 팀에서 네 팀이 돌아가며 윷을 던지고, 나온 만큼 말을 옮깁니다. 말이 말판을 돌아 밖으로 나오는 것을 ‘난다’고 합니다. 말이 먼저 다 나는 팀이 이깁니다.",
  ],
  "guide.throws": ["The sticks", "윷 던지기"],
  "guide.throws.means": [
    "Count the sticks that land with their pale, flat side up.",
    "평평한 면이 위로 오게 젖혀진 윷가락을 셉니다.",
  ],
  "guide.Nak": [
    "If a real stick leaves the mat, that is Nak, and the throw is void.",
    "진짜 윷을 던지다 윷가락이 멍석 밖으로 나가면 낙입니다. 그 한 번은 무효가 됩니다.",
  ],
  "guide.way": ["The way round", "말이 가는 길"],
  "guide.way.means": [
    "A throw brings in a new piece or moves one that is on the board. Pieces enter beside the bottom right corner, 0, and follow the arrows anticlockwise. They finish at 0, as the rules below say.",
    "새 말을 달아도 되고 말판에 있는 말을 옮겨도 됩니다. 말은 오른쪽 아래에서 출발해 화살표를 따라 시계 반대 방향으로 돕니다. 0번 칸(참먹이)까지 돌아오면 아래 규칙에 따라 납니다.",
  ],
  "guide.shortcuts": ["Shortcuts", "지름길"],
  "guide.shortcuts.means": [
    "A piece that stops exactly on 5, 10 or 22 can turn along the red arrow with its next move. One that is only passing goes straight on.",
    "5, 10, 22번 칸에 딱 멈춘 말은 다음에 빨간 화살표 쪽으로 꺾어 갈 수 있습니다. 그냥 지나가는 말은 꺾지 못합니다.",
  ],
  "guide.stacking": ["Stacking", "업기"],
  "guide.stacking.means": [
    "Land on your own piece, and the two move as one from then on. They are also captured as one.",
    "우리 말이 있는 칸에 멈추면 업어서 두 동이 함께 갑니다. 빨리 가는 대신 잡힐 때도 한꺼번에 잡힙니다.",
  ],
  "guide.capturing": ["Capturing", "잡기"],
  "guide.capturing.means": [
    "Land on another team's piece, and it goes back to wait. You throw again.",
    "상대 말이 있는 칸에 멈추면 그 말을 잡고 한 번 더 던집니다. 잡힌 말은 처음부터 다시 출발합니다.",
  ],
  "guide.memory": ["The way back", "물러날 길"],
  "guide.memory.means": [
    "Where a back-do depends on the way that a piece came, a small arrow beside the piece shows where it would go.",
    "어느 길로 왔는지에 따라 빽도로 물러날 칸이 달라질 때는, 말 옆의 작은 화살표가 물러날 쪽을 알려 줍니다.",
  ],
  "guide.screen": ["On this screen", "화면에서 말 옮기기"],
  "guide.screen.means": [
    "Tap a dashed ring to move there. If several moves could end there, or to stack, tap the piece first. The buttons under the board make the same moves.",
    "점선으로 표시된 칸을 누르면 말이 그리로 갑니다. 갈 수 있는 말이 여럿이거나 업으려면 옮길 말부터 누르세요. 말판 아래의 버튼을 눌러도 됩니다.",
  ],
  "guide.rules": ["In this game: {0}", "이번 판은 {0}"],
  "guide.done": ["Back to the game", "판으로 돌아가기"],
  "guide.start": ["Learn by playing a short game", "짧은 판을 놀면서 배우기"],

  "lesson.goal": [
    "Race your pieces round the board, and be first to bring them all home. Throw to begin!",
    "말판을 한 바퀴 돌아 말이 먼저 다 나면 이깁니다. 먼저 윷을 던져 보세요!",
  ],
  "lesson.enter": [
    "Each pale side up is a step, and none is five. Tap the dashed ring to bring in a piece.",
    "젖혀진 윷가락 수만큼 가고, 다 엎어지면 다섯 칸입니다. 점선 칸을 눌러 새 말을 다세요.",
  ],
  "lesson.captured": [
    "Your piece was captured, and starts again. Beware of standing just ahead of a rival.",
    "말이 잡혀서 처음부터 다시 갑니다. 상대 말 두세 칸 앞은 특히 위험합니다.",
  ],
  "lesson.bonus": ["A capture earns you another throw.", "상대 말을 잡았으니 한 번 더 던집니다."],
  "lesson.again": ["Yut and Mo earn another throw!", "윷이나 모가 나오면 한 번 더 던집니다!"],
  "lesson.empty": ["The marked stick alone is a back-do.", "표시한 가락만 젖혀지면 빽도입니다."],
  "lesson.one": ["A back-do, on the very first square!", "첫 칸에서 빽도가 나왔습니다!"],
  "lesson.way": [
    "A back-do where two lines meet: see the small arrow.",
    "길이 만나는 칸에서 빽도입니다. 작은 화살표를 보세요.",
  ],
  "lesson.backdo": [
    "The marked stick alone is a back-do: one of your pieces steps back a square.",
    "표시한 가락만 젖혀지면 빽도입니다. 말 하나가 한 칸 물러납니다.",
  ],
  "lesson.capture": [
    "You can capture! Land on a rival's piece: it starts again, and you throw once more.",
    "잡을 수 있습니다! 상대 말 위에 멈추면 그 말은 처음으로 돌아가고, 한 번 더 던집니다.",
  ],
  "lesson.stack": [
    "Land on your own piece to stack. The two then move as one, and are captured as one.",
    "내 말 위에 멈추면 업습니다. 업은 말은 함께 가고, 잡힐 때도 함께 잡힙니다.",
  ],
  "lesson.shortcut": [
    "From a large square, a piece can turn along the red arrow.",
    "큰 칸에 선 말은 빨간 화살표를 따라 꺾어 갈 수 있습니다.",
  ],
  "lesson.corner": [
    "Stop exactly on a top corner or the centre, and your next move can take a shortcut.",
    "위쪽 모서리나 한가운데에 딱 멈추면 다음번에 지름길로 갈 수 있습니다.",
  ],
  "lesson.finish": ["Nearly home!", "거의 다 왔습니다!"],
  "lesson.order": [
    "You hold several throws. Spend them in any order, on one piece or on several.",
    "나온 것이 여럿이면 원하는 순서로 씁니다. 한 말에 몰아 써도, 나눠 써도 됩니다.",
  ],
  "lesson.choice": [
    "Now you choose: move a piece on, or bring in another. Unsure? Tap Hint.",
    "가던 말을 옮길지, 새 말을 달지 골라 보세요. 망설여지면 ‘훈수’를 누르세요.",
  ],
} as const;
