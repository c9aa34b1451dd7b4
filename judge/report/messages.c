/* What yut judge and yut gen say. */
#include "cli/messages.h"

const yut_message_entry judge_messages[] = {
    {"help.judge",
     "Find the smallest input that breaks your solution\n"
     "\n"
     "Usage: yut judge small|large|dice FILE...         sources or executables\n"
     "       yut judge small|large|dice -- COMMAND...   anything else, run as given\n"
     "\n"
     "small and large are the board check (Baekjoon 12425, 12426), and dice is 17825.\n"
     "Those numbers work too. A source is .c .cc .cpp .java .kt .py .js .rs or .go.\n"
     "This runs your own code with your own rights. It is no sandbox.\n"
     "\n"
     "  --time-limit SECONDS  CPU time for a run (default: 5, or 2 for dice; Java and\n"
     "                        Kotlin get 2x + 1, Python and JavaScript 3x + 2)\n"
     "  --memory-limit SIZE   memory for a run (default: 512M)\n"
     "  --budget SECONDS      try random inputs until this time is up (default: 15)\n"
     "  --runs N              try N random inputs instead, however long they take\n"
     "  --seed S              the seed of the random inputs (default: 1)\n"
     "  --save FILE           keep the failing input\n"
     "  --input FILE          try only this input\n"
     "  --json                one JSON object a program\n"
     "\n"
     "Example:\n"
     "  yut judge small Main.java --save failing.in",
     "내 풀이가 틀리는 가장 작은 입력을 찾습니다\n"
     "\n"
     "사용법: yut judge small|large|dice 파일...      소스나 실행 파일\n"
     "        yut judge small|large|dice -- 명령...   그 밖의 프로그램을 그대로 실행\n"
     "\n"
     "small과 large는 윷놀이(백준 12425, 12426), dice는 주사위 윷놀이(17825)입니다.\n"
     "문제 번호로 적어도 됩니다. 소스는 .c .cc .cpp .java .kt .py .js .rs .go입니다.\n"
     "코드는 내 권한으로 그대로 실행됩니다. 샌드박스가 아니니 내 코드에만 쓰세요.\n"
     "\n"
     "  --time-limit 초       실행 한 번의 CPU 시간 (기본값: 5, dice는 2. Java와\n"
     "                        Kotlin은 2배 + 1초, Python과 JavaScript는 3배 + 2초)\n"
     "  --memory-limit 크기   실행 한 번의 메모리 (기본값: 512M)\n"
     "  --budget 초           이 시간이 될 때까지 무작위 입력을 넣습니다 (기본값: 15)\n"
     "  --runs N              시간 대신 무작위 입력의 수를 N개로 정합니다\n"
     "  --seed S              무작위 입력의 시드 (기본값: 1)\n"
     "  --save 파일           반례를 파일에 저장합니다\n"
     "  --input 파일          이 입력 하나만 넣어 봅니다\n"
     "  --json                프로그램마다 JSON 객체 하나\n"
     "\n"
     "예:\n"
     "  yut judge small Main.java --save failing.in"},
    {"help.gen",
     "Write the judge's test inputs and their answers\n"
     "\n"
     "Usage: yut gen small|large|dice DIR\n"
     "\n"
     "DIR gets NAME.in and NAME.ans files, whose names sort in the order that\n"
     "`yut judge` runs them: the samples, the chosen inputs, then the largest.\n"
     "\n"
     "  --runs N            add N random inputs, up to 9000 (default: none)\n"
     "  --seed S            the seed of those (default: 1)\n"
     "  --force             replace files that exist\n"
     "\n"
     "Example:\n"
     "  yut gen dice tests --runs 20",
     "채점에 쓰는 테스트 입력과 정답을 파일로 만듭니다\n"
     "\n"
     "사용법: yut gen small|large|dice 폴더\n"
     "\n"
     "폴더에 이름.in, 이름.ans 파일을 만듭니다. 이름순이 곧 `yut judge`의 실행 순서로,\n"
     "예제, 골라 둔 입력, 최대 크기 입력 순입니다.\n"
     "\n"
     "  --runs N            무작위 입력 N개를 더합니다, 9000개까지 (기본값: 없음)\n"
     "  --seed S            무작위 입력의 시드 (기본값: 1)\n"
     "  --force             이미 있는 파일을 덮어씁니다\n"
     "\n"
     "예:\n"
     "  yut gen dice tests --runs 20"},
    {"gen.no-folder", "found no folder; expected one to write the files in",
     "파일을 만들 폴더를 적어 주세요"},
    {"gen.not-folder", "{0} is not a folder", "{0}은(는) 폴더가 아닙니다"},
    {"gen.exists", "{0} exists, so nothing was written; --force replaces it",
     "{0} 파일이 이미 있어서 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요"},
    {"gen.wrote", "Wrote {0} inputs and their answers in {1}",
     "입력 {0}개와 그 정답을 {1}에 만들었습니다"},
    {"stage.gen", "Writing files", "파일을 만드는 중"},

    {"judge.unknown-set",
     "the test set: found \"{0}\"; expected small, large, dice, 12425, 12426 or 17825",
     "테스트 종류: small, large, dice나 문제 번호 12425, 12426, 17825가 와야 하는데 \"{0}\"이(가) 있습니다"},
    {"judge.no-set", "found no test set; expected small, large or dice",
     "테스트 종류가 없습니다. small, large, dice 중 하나를 적어 주세요"},
    {"judge.input-pieces", "{0}: a case has {2} pieces a team; {1} allows at most {3}",
     "{0}: 한 팀의 말이 {2}개인 케이스가 있습니다. {1}에서는 {3}개까지입니다"},
    {"judge.input-throws", "{0}: a case has {2} throws; {1} allows 1 to {3}",
     "{0}: {2}번 던진 케이스가 있습니다. {1}에서는 1번부터 {3}번까지입니다"},
    {"judge.input-many", "{0}: too many cases; a {1} input has at most {2}",
     "{0}: 케이스가 너무 많습니다. {1} 입력 하나에는 {2}개까지입니다"},
    {"judge.input-none", "{0}: found no case; expected at least one",
     "{0}: 케이스가 하나는 있어야 합니다"},
    {"judge.no-program", "found no program; expected source files, or -- and a command",
     "채점할 프로그램이 없습니다. 소스 파일을 적거나, -- 뒤에 명령을 적어 주세요"},
    {"judge.unknown-language",
     "{0}: expected an executable, or a .c, .cc, .cpp, .java, .kt, .py, .js, .rs or .go file; put any other command after --",
     "{0}: 실행 파일이거나 .c, .cc, .cpp, .java, .kt, .py, .js, .rs, .go 파일이어야 합니다. 그 밖의 명령은 -- 뒤에 적어 주세요"},
    {"judge.bare-command", "{0} is a command, and a command goes after --. Type:",
     "{0} 같은 명령은 -- 뒤에 적어야 합니다. 이렇게 입력하세요:"},
    {"judge.type-command", "    yut judge{0} --{1}", "    yut judge{0} --{1}"},
    {"judge.type-source",
     "Or give only the source, which also gets its language's extra time:\n    yut judge{0}{1}",
     "소스만 적어도 됩니다. 그러면 언어별 추가 시간도 적용됩니다:\n    yut judge{0}{1}"},
    {"judge.source-size", "{0} is larger than {1} MiB, the most for a source",
     "{0}: 소스 파일은 {1} MiB까지입니다"},
    {"judge.tiny-memory", "--memory-limit: found \"{0}\"; expected at least 1M, such as 512M",
     "--memory-limit: 512M처럼 1M 이상의 크기가 와야 하는데 \"{0}\"이(가) 있습니다"},
    {"judge.save-source", "--save: {0} looks like a program, so it will not be written over",
     "--save: {0}은(는) 프로그램 파일로 보여서 덮어쓰지 않습니다"},
    {"judge.save-one", "--save keeps one input, so it needs a single program",
     "--save는 입력 하나만 저장하므로 프로그램도 하나만 적어야 합니다"},
    {"judge.missing-tool",
     "this source needs {0}, which is not on the PATH; install it and try again",
     "이 소스에는 {0}이(가) 필요한데 PATH에 없습니다. 설치한 뒤 다시 실행하세요"},
    {"judge.cannot-run", "cannot run {0}: {1}", "{0}을(를) 실행할 수 없습니다: {1}"},
    {"judge.system", "the system refused {0}: {1}", "시스템 호출 {0}에 실패했습니다: {1}"},

    {"stage.suite", "Running the suite", "테스트 실행 중"},
    {"stage.random", "Trying random inputs", "무작위 입력을 넣는 중"},
    {"stage.repeat", "Repeating the failure", "같은 입력으로 다시 확인하는 중"},
    {"stage.survey", "Gathering answers", "답을 모으는 중"},
    {"stage.shrink", "Shrinking the input", "반례를 줄이는 중"},
    {"stage.diagnose", "Looking for the cause", "원인을 찾는 중"},

    {"judge.AC", "{0}: AC (accepted)", "{0}: AC (맞았습니다)"},
    {"judge.WA", "{0}: WA (wrong answer)", "{0}: WA (틀렸습니다)"},
    {"judge.TLE", "{0}: TLE (time limit exceeded)", "{0}: TLE (시간 초과)"},
    {"judge.MLE", "{0}: MLE (memory limit exceeded)", "{0}: MLE (메모리 초과)"},
    {"judge.OLE", "{0}: OLE (output limit exceeded)", "{0}: OLE (출력 초과)"},
    {"judge.RE", "{0}: RE (runtime error)", "{0}: RE (런타임 에러)"},
    {"judge.CE", "{0}: CE (compile error)", "{0}: CE (컴파일 에러)"},
    {"judge.tried",
     "It passed {0} inputs holding {1} cases: {2} from the samples, {3} chosen to expose known\n"
     "mistakes, {4} of the largest size, and {5} random (seed {6}).",
     "입력 {0}개(케이스 {1}개)를 모두 통과했습니다: 예제 {2}개, 흔한 실수를 드러내도록 고른 입력\n"
     "{3}개, 최대 크기 입력 {4}개, 무작위 입력 {5}개(시드 {6})."},
    {"judge.slowest", "The slowest run took {0} s. The limits were {1} s and {2} MiB.",
     "가장 느린 실행은 {0}초였습니다. 제한은 {1}초, {2} MiB입니다."},
    {"judge.no-proof",
     "This is no proof: an input that was not tried could still fail, and another judge's\n"
     "machine may be slower.",
     "풀이가 옳다는 증명은 아닙니다. 넣어 보지 않은 입력에서 틀릴 수 있고, 다른 채점 서버는\n"
     "이 컴퓨터보다 느릴 수 있습니다."},
    {"judge.only-one", "Only the given input was tried, so this says nothing about any other.",
     "주어진 입력만 넣어 보았으므로 다른 입력에서도 맞는지는 알 수 없습니다."},
    {"judge.try-large", "small has one piece a team, so stacks were not tested; large tests them.",
     "small은 한 팀의 말이 하나여서 업기는 시험하지 않았습니다. 업기는 large에서 시험합니다."},
    {"judge.failed-run", "It failed on run {0}. Further runs to shrink and explain that: {1}.",
     "{0}번째 실행에서 실패했습니다. 반례를 줄이고 원인을 찾느라 {1}번 더 실행했습니다."},
    {"judge.unstable",
     "It gave two different results for one input. Look for a variable that is never set, an\n"
     "index out of range, randomness, or the order of a hash table.",
     "같은 입력에 서로 다른 두 결과를 냈습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스,\n"
     "난수, 해시 테이블의 순서에 기대는 곳이 없는지 살펴보세요."},
    {"judge.smallest", "The smallest failing input found:", "찾아낸 가장 작은 반례:"},
    {"judge.input", "The input:", "입력:"},
    {"judge.empty-line", "(empty line)", "(빈 줄)"},
    {"judge.keep-empty-lines",
     "Each (empty line) is part of the input. --save FILE writes it exactly.",
     "(빈 줄)도 입력의 일부입니다. --save 파일 옵션을 쓰면 그대로 저장됩니다."},
    {"judge.nothing", "(nothing)", "(없음)"},
    {"judge.lines-cut", "(lines left out)", "(중간 생략)"},
    {"judge.expected", "The right answer:", "정답:"},
    {"judge.actual", "Your program printed:", "프로그램의 출력:"},
    {"judge.other", "Another time it printed:", "다시 실행했을 때의 출력:"},
    {"judge.errors", "On standard error:", "표준 오류 출력:"},
    {"judge.compiler", "The compiler said:", "컴파일러의 메시지:"},
    {"judge.idle", "It slept or waited for over {0} s without finishing.",
     "끝나지 않은 채 {0}초 넘게 멈춰 있었습니다."},
    {"judge.too-slow", "It used more than {0} s of CPU time.", "CPU 시간을 {0}초 넘게 썼습니다."},
    {"judge.too-large", "It needed more than {0} MiB of memory.",
     "메모리가 {0} MiB보다 많이 필요했습니다."},
    {"judge.too-much-output", "It wrote more than {0} MiB.", "{0} MiB 넘게 출력했습니다."},
    {"judge.signal", "It was ended by signal {0} ({1}).", "시그널 {0}({1})을(를) 받고 끝났습니다."},
    {"judge.exit-status", "It exited with status {0}, not 0.", "종료 코드가 0이 아닌 {0}입니다."},
    {"judge.dice-form", "The output must be one number and nothing else.",
     "출력은 수 하나뿐이어야 합니다."},
    {"judge.board-form",
     "The output must be \"Case #x: YES\" or \"Case #x: NO\" for each case, and nothing else.",
     "케이스마다 \"Case #x: YES\" 또는 \"Case #x: NO\"만 출력해야 합니다."},
    {"judge.why", "Why case {0} is {1}:", "{0}번째 케이스가 {1}인 이유:"},
    {"judge.saved", "The input is saved in {0}.", "반례를 {0}에 저장했습니다."},
    {"judge.column-source", "Source", "소스"},
    {"judge.column-verdict", "Verdict", "결과"},
    {"judge.column-runs", "Runs", "실행 수"},
    {"judge.column-mistakes", "Likely mistakes", "의심되는 실수"},
    {"judge.varies", "(two results for one input)", "(같은 입력에 다른 결과)"},
    {"judge.passed", "{0} of {1} passed.", "{1}개 중 {0}개가 통과했습니다."},

    {"judge.likely", "Likely mistake: {0}", "의심되는 실수: {0}"},
    {"judge.alternative", "Or, with the same answers: {0}", "같은 답을 내는 다른 가능성: {0}"},
    {"judge.evidence",
     "Your program answers as this predicts on {0} of the {1} cases tried where it matters.",
     "이 실수로 답이 달라지는 케이스 {1}개 중 {0}개에서 예상과 같은 답을 냈습니다."},
    {"judge.matters-in-right-play", "Here it matters at move {0} of the right play:",
     "이 반례에서는 올바른 진행의 {0}번째 이동에서 차이가 납니다:"},
    {"judge.matters-in-other-play",
     "Here it matters at move {0} of another play, which by the rules goes:",
     "이 반례에서는 다른 진행의 {0}번째 이동에서 차이가 납니다. 규칙대로라면 이렇습니다:"},
    {"judge.game-over", "The game is over, so this throw cannot be played",
     "경기가 이미 끝나서 이 결과는 쓸 수 없습니다"},
    {"judge.unexplained",
     "There may be another mistake too. Answers that this does not explain: {0}.",
     "이것으로 설명되지 않는 답이 {0}개 있어서, 다른 실수가 더 있을 수 있습니다."},
    {"judge.place", "square {0}", "{0}번 칸"},
    {"judge.place-twin", "square {0} on the route from 10", "10번에서 오는 길의 {0}번 칸"},
    {"judge.place-waiting", "the start", "출발 전"},
    {"judge.place-finished", "the finish", "나는 곳"},

    /* {0} is the square, {1} the wrong value and {2} the steps. */
    {"mistake.wrong-arrow", "the step after {0} leads to {1}. Check that entry in your routes.",
     "{0}의 다음이 {1}(으)로 되어 있습니다. 경로 표의 그 항목을 확인하세요."},
    {"mistake.wrong-jump", "a move that starts on {0} goes first to {1}, not along its shortcut.",
     "{0}에서 출발하는 말이 지름길이 아니라 {1}(으)로 갑니다."},
    {"mistake.wrong-move", "a move of {2} from {0} ends on {1}. Check that entry in your table.",
     "{0}에서 {2}칸 가면 {1}에 도착합니다. 이동 표의 그 항목을 확인하세요."},
    {"mistake.wrong-score", "{0} scores {1}. Check that entry in your scores.",
     "{0}의 점수가 {1}점으로 되어 있습니다. 점수 표의 그 항목을 확인하세요."},
    {"mistake.turns-when-passing",
     "a piece turns at {0} when only passing through. It should turn only if its move starts there.",
     "{0}을(를) 지나가기만 하는 말이 방향을 꺾습니다. 그 칸에서 출발할 때만 꺾어야 합니다."},
    {"mistake.route-misses-centre",
     "the route from 10 misses the centre, as if steps were added to the square's number. It should run 25, 26, 22, 27.",
     "칸 번호에 걸음 수를 더한 것처럼, 10번에서 가는 길이 가운데 칸을 건너뜁니다. 25, 26, 22, 27 순서입니다."},
    {"mistake.ring-runs-into-20",
     "19 leads to 20, as if steps were added to the square's number. It should lead to 0.",
     "칸 번호에 걸음 수를 더한 것처럼 19번 다음이 20번입니다. 19번 다음은 0번입니다."},
    {"mistake.centre-has-two-numbers",
     "the centre is a separate square on each route, so pieces that came by different routes do not meet there.",
     "가운데 칸을 길마다 따로 두어서, 서로 다른 길로 온 말이 그 칸에서 만나지 못합니다."},
    {"mistake.centre-goes-straight",
     "a piece that came from 5 and stopped on the centre goes on to 23. Any move from 22 should go to 27.",
     "5번에서 와서 가운데 칸에 멈춘 말이 23번으로 갑니다. 22번에서 출발하면 언제나 27번으로 갑니다."},
    {"mistake.zero-is-finished",
     "a piece finishes on reaching 0. Square 0 is on the board, and a piece must pass it.",
     "0번 칸에 닿은 말을 난 것으로 봅니다. 0번도 판 위의 칸이고, 지나쳐야 납니다."},
    {"mistake.zero-is-waiting", "square 0 is taken for waiting. They need different values.",
     "0번 칸을 출발 전과 같은 것으로 봅니다. 둘은 다른 값으로 나타내야 합니다."},
    {"mistake.zero-is-off-board",
     "a piece on 0 counts as off the board when the boards are compared.",
     "판을 비교할 때 0번 칸의 말을 판 밖에 있는 것으로 봅니다."},
    {"mistake.zero-does-not-finish",
     "a piece on 0 starts another lap. Any move from 0 should finish.",
     "0번 칸의 말이 한 바퀴를 더 돕니다. 0번에서는 무엇이 나와도 납니다."},
    {"mistake.ignores-throws-after-win",
     "throws left after a win are ignored. A game that ends early should not count.",
     "한 팀이 이긴 뒤에 남은 결과를 무시합니다. 결과를 다 쓰기 전에 끝난 경기는 인정되지 않습니다."},
    {"mistake.plays-on-after-win",
     "play goes on after a team has won. The game should stop when its last piece finishes.",
     "한 팀이 이긴 뒤에도 경기를 계속합니다. 마지막 말이 나면 경기는 끝납니다."},
    {"mistake.rejects-final-win",
     "a game that is won on the very last throw is refused. It should count.",
     "마지막 결과로 이기는 경기를 불가능하다고 봅니다. 이런 경기는 인정됩니다."},
    {"mistake.first-finish-ends-game",
     "the game ends when the first piece finishes. It should end only with a team's last piece.",
     "말이 하나만 나도 경기를 끝냅니다. 한 팀의 말이 모두 나야 끝납니다."},
    {"mistake.unlisted-means-waiting",
     "a piece that is not listed is taken to be waiting. It may have finished.",
     "판에 없는 말을 모두 출발 전으로 봅니다. 이미 난 말일 수도 있습니다."},
    {"mistake.never-captures", "no piece is ever captured.", "말을 전혀 잡지 않습니다."},
    {"mistake.missed-capture", "captures on {0} are missed.", "{0}에서는 말을 잡지 않습니다."},
    {"mistake.no-capture-with-yut-or-mo", "Yut and Mo do not capture. Any throw should be able to.",
     "윷이나 모로는 말을 잡지 않습니다. 어떤 결과로도 잡을 수 있습니다."},
    {"mistake.captures-one-of-stack",
     "a capture sends back one piece of a stack. They should all go back.",
     "업힌 말을 잡을 때 하나만 되돌립니다. 모두 되돌려야 합니다."},
    {"mistake.captures-finished",
     "finishing captures the other team's finished pieces. Those are off the board.",
     "말이 날 때 상대 팀의 이미 난 말을 잡습니다. 난 말은 판 위에 없습니다."},
    {"mistake.two-extra-throws",
     "a capture with Yut or Mo gives two extra throws. It should give one.",
     "윷이나 모로 잡으면 두 번을 더 던집니다. 한 번만 더 던져야 합니다."},
    {"mistake.no-throw-after-capture",
     "a capture gives no extra throw. The same team should throw again.",
     "말을 잡은 뒤에 차례가 넘어갑니다. 같은 팀이 한 번 더 던져야 합니다."},
    {"mistake.no-throw-after-yut", "Yut gives no extra throw. The same team should throw again.",
     "윷이 나온 뒤에 차례가 넘어갑니다. 같은 팀이 한 번 더 던져야 합니다."},
    {"mistake.no-throw-after-mo", "Mo gives no extra throw. The same team should throw again.",
     "모가 나온 뒤에 차례가 넘어갑니다. 같은 팀이 한 번 더 던져야 합니다."},
    {"mistake.never-stacks",
     "pieces that meet do not stack. They should move together from then on.",
     "같은 칸에서 만난 말을 업지 않습니다. 만난 뒤에는 함께 움직여야 합니다."},
    {"mistake.missed-stack", "pieces that meet on {0} do not move on together.",
     "{0}에서 만난 말이 함께 움직이지 않습니다."},
    {"mistake.waiting-enter-together",
     "waiting pieces enter as a stack. They should enter one at a time.",
     "출발 전인 말들이 업힌 것처럼 함께 나갑니다. 하나씩 나가야 합니다."},
    {"mistake.compares-as-sets", "boards are compared as sets, so a stack of two equals one piece.",
     "판을 집합으로 비교해서 업힌 말 두 개와 말 한 개를 구별하지 못합니다."},
    {"mistake.assumes-sorted",
     "the listed squares are taken to be in rising order. They can come in any order.",
     "입력의 칸들이 오름차순이라고 가정합니다. 순서는 정해져 있지 않습니다."},
    {"mistake.accepts-swapped-teams",
     "a board with the teams swapped is accepted. A always throws first.",
     "두 팀이 뒤바뀐 판도 맞다고 봅니다. 언제나 A 팀이 먼저 던집니다."},
    {"mistake.memo-without-index", "the memo's key leaves out how many throws have been played.",
     "메모이제이션의 키에 몇 번째 결과인지가 빠져 있습니다."},
    {"mistake.memo-without-turn", "the memo's key leaves out whose turn it is.",
     "메모이제이션의 키에 누구 차례인지가 빠져 있습니다."},
    {"mistake.never-collides",
     "pieces may stop on an occupied square. Only Goal should hold more than one.",
     "다른 말이 있는 칸에도 멈춥니다. 말이 여럿 있을 수 있는 곳은 도착 칸뿐입니다."},
    {"mistake.missed-collision", "two pieces may stand on {0} at once.",
     "{0}에 말 두 개가 함께 설 수 있습니다."},
    {"mistake.home-stored-per-lane",
     "each lane has its own copy of the squares from 25 on, so pieces from different lanes do not collide there.",
     "25부터의 칸을 길마다 따로 두어서, 서로 다른 길로 온 말이 겹치는 것을 놓칩니다."},
    {"mistake.square-stored-per-lane",
     "each lane has its own copy of {0}, so pieces from different lanes do not collide there.",
     "{0}을(를) 길마다 따로 두어서, 서로 다른 길로 온 말이 그 칸에서 겹치는 것을 놓칩니다."},
    {"mistake.labels-as-squares",
     "squares with the same score are taken for one. 16, 22, 24, 26, 28 and 30 each label two squares.",
     "점수가 같은 칸을 같은 칸으로 봅니다. 16, 22, 24, 26, 28, 30은 두 칸씩 있습니다."},
    {"mistake.label-as-square", "{0} is taken for the outer square with the same score.",
     "{0}을(를) 점수가 같은 바깥길 칸과 같은 칸으로 봅니다."},
    {"mistake.home-30-is-junction",
     "the 30 between 25 and 35 is taken for the junction. Only the outer 30 is one.",
     "25와 35 사이의 30을 갈림길로 봅니다. 갈림길은 바깥길의 30뿐입니다."},
    {"mistake.blocked-move-passes",
     "a blocked move uses up its roll, as a pass. Such a move is not available: another piece must move.",
     "갈 수 없는 이동을 고르면 그 눈을 그냥 넘깁니다. 그런 이동은 고를 수 없고, 다른 말을 움직여야 합니다."},
    {"mistake.finished-piece-passes",
     "a piece on Goal can use up a roll, as a pass. It should never be chosen.",
     "도착한 말을 골라서 눈을 그냥 넘길 수 있습니다. 도착한 말은 고를 수 없습니다."},
    {"mistake.goal-holds-one", "Goal holds only one piece. It should hold any number.",
     "도착 칸에 말이 하나만 들어갑니다. 도착 칸에는 몇 개든 들어갈 수 있습니다."},
    {"mistake.three-pieces", "only three pieces are used. There are four.",
     "말을 세 개만 씁니다. 말은 네 개입니다."},
    {"mistake.stops-at-blocked-piece",
     "when one piece is blocked, the pieces after it are not tried. Look for a return or break that should be a continue.",
     "한 말이 막히면 그 뒤의 말들은 살펴보지 않습니다. continue여야 할 return이나 break가 없는지 확인하세요."},
    {"mistake.occupancy-not-restored",
     "the marks of occupied squares are not put back when the search backtracks.",
     "탐색에서 되돌아올 때 칸에 말이 있다는 표시를 원래대로 돌려놓지 않습니다."},
    {"mistake.prunes-on-score",
     "the search is pruned on the turn and the score. What is still to come depends on where the pieces stand.",
     "차례와 점수만 보고 가지치기를 합니다. 앞으로 얻을 점수는 말의 위치에 따라 달라집니다."},
    {"mistake.tries-every-line",
     "the time grows much faster than the number of positions, as when all 2^N lines of play are tried. Remember each throw's index, turn and position, and visit it once.",
     "2^N가지 수순을 다 살필 때처럼, 시간이 국면의 수보다 훨씬 빨리 늘어납니다. (몇 번째 결과, 차례, 말의 위치)를 기억해 두고 한 번씩만 방문하세요."},
    {"mistake.breaks-on-empty-line",
     "an empty list is misread. A team with no piece on the board still has its line, and that line is empty.",
     "빈 목록을 잘못 읽습니다. 판 위에 말이 없는 팀도 한 줄을 차지하며, 그 줄은 비어 있습니다."},
    {"mistake.state-left-over",
     "something is left over from one case to the next: each of these is answered rightly alone. Reset every variable and memo.",
     "앞 케이스의 상태가 다음 케이스에 남습니다. 따로 넣으면 모두 맞힙니다. 변수와 메모를 케이스마다 초기화하세요."},
    {0},
};
