/* What yut judge and yut gen say. */
#include "cli/messages/catalogue.h"

const yut_message_entry judge_messages[] = {
    {"help.judge",
     "Find the smallest input that breaks your solution\n"
     "\n"
     "Usage: yut judge small|large|dice FILE...         sources, executables or folders\n"
     "       yut judge small|large|dice -- COMMAND...   anything else, run as given\n"
     "\n"
     "small and large are the board check (Baekjoon 12425, 12426), and dice is 17825.\n"
     "Those numbers work too. A source is .c .cc .cpp .java .kt .py .js .rs or .go.\n"
     "This runs your own code with your own rights. It is no sandbox.\n"
     "\n"
     "  --time-limit SECONDS  CPU time for a run (default: 5, or 2 for dice; Java and\n"
     "                        Kotlin get 2x + 1, Python and JavaScript 3x + 2)\n"
     "  --memory-limit SIZE   memory for a run (default: 512M; Java, Kotlin, Python,\n"
     "                        JavaScript and Go get 1G)\n"
     "  --budget SECONDS      try random inputs until this time is up (default: stop\n"
     "                        after 200 of them, or after 15 seconds)\n"
     "  --runs N              try N random inputs instead, however long they take\n"
     "  --seed S              the seed of the random inputs (default: 1)\n"
     "  --save FILE           keep the failing input, in place of the last one\n"
     "  --force               let --save replace any other file\n"
     "  --input FILE          try only this input\n"
     "  --explain             the full report, with the right play move by move\n"
     "  --json                one JSON object a program\n"
     "  --csv                 one row a program, for a spreadsheet\n"
     "\n"
     "Example:\n"
     "  yut judge small Main.java --save failing.in",
     "내 풀이가 틀리는 가장 작은 입력을 찾습니다\n"
     "\n"
     "사용법: yut judge small|large|dice 파일...      소스, 실행 파일, 폴더\n"
     "        yut judge small|large|dice -- 명령...   그 밖의 프로그램을 그대로 실행\n"
     "\n"
     "small과 large는 윷놀이(백준 12425, 12426), dice는 주사위 윷놀이(17825)입니다.\n"
     "문제 번호로 적어도 됩니다. 소스는 .c .cc .cpp .java .kt .py .js .rs .go입니다.\n"
     "코드는 내 권한으로 그대로 실행됩니다. 샌드박스가 아니니 내 코드에만 쓰세요.\n"
     "\n"
     "  --time-limit 초       실행 한 번의 CPU 시간 (기본값: 5, dice는 2. Java와\n"
     "                        Kotlin은 2배 + 1초, Python과 JavaScript는 3배 + 2초)\n"
     "  --memory-limit 크기   실행 한 번의 메모리 (기본값: 512M. Java, Kotlin,\n"
     "                        Python, JavaScript, Go는 1G)\n"
     "  --budget 초           이 시간이 될 때까지 무작위 입력을 넣습니다 (기본값:\n"
     "                        200개를 넣거나 15초가 지나면 멈춥니다)\n"
     "  --runs N              시간 대신 무작위 입력의 수를 N개로 정합니다\n"
     "  --seed S              무작위 입력의 시드 (기본값: 1)\n"
     "  --save 파일           반례를 파일에 저장합니다. 지난번 반례는 덮어씁니다\n"
     "  --force               --save가 다른 파일도 덮어쓰게 합니다\n"
     "  --input 파일          이 입력 하나만 넣어 봅니다\n"
     "  --explain             정답 수순까지 한 수씩 자세히 보여 줍니다\n"
     "  --json                프로그램마다 JSON 객체를 하나씩 출력합니다\n"
     "  --csv                 스프레드시트용으로 프로그램마다 한 줄씩 출력합니다\n"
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
     "  --force             replace an earlier suite in DIR\n"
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
     "  --runs N            무작위 입력 N개를 더합니다 (9000개까지, 기본값: 없음)\n"
     "  --seed S            무작위 입력의 시드 (기본값: 1)\n"
     "  --force             폴더에 전에 만든 파일을 지우고 새로 만듭니다\n"
     "\n"
     "예:\n"
     "  yut gen dice tests --runs 20"},
    {"gen.no-folder", "found no folder; expected one to write the files in",
     "파일을 만들 폴더를 적어 주세요"},
    {"gen.not-folder", "{0} is not a folder", "{0}: 폴더가 아닙니다"},
    {"gen.exists", "{0} exists, so nothing was written; --force replaces the earlier suite",
     "{0} 파일이 이미 있어서 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요"},
    {"gen.wrote", "Wrote {0} inputs and their answers in {1}",
     "입력 {0}개와 그 정답을 {1} 폴더에 만들었습니다"},
    {"stage.gen", "Writing files", "파일을 만드는 중"},

    {"judge.unknown-set",
     "the test set: found \"{0}\"; expected small, large, dice, 12425, 12426 or 17825",
     "테스트 종류는 small, large, dice나 문제 번호 12425, 12426, 17825로 적어 주세요 (입력: \"{0}\")"},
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
    {"judge.not-a-program",
     "{0} has no #! line, so the system cannot run it; name its interpreter after --, as in: -- ruby {0}",
     "{0}: 첫 줄에 #!가 없어 바로 실행할 수 없습니다. -- ruby {0}처럼 -- 뒤에 인터프리터와 함께 적어 주세요"},
    {"judge.empty-folder", "found no file in {0}", "{0} 폴더에 파일이 없습니다"},
    {"judge.not-judged", "not judged: {0}", "채점하지 못함: {0}"},
    {"judge.left-out", "Files that could not be judged: {0}.",
     "채점하지 못한 파일이 {0}개 있습니다."},
    {"judge.java-class", "Baekjoon would refuse this source: name its class Main.",
     "백준에서는 이대로 채점되지 않습니다. 클래스 이름을 Main으로 바꾸세요."},
    {"judge.java-package", "Baekjoon would refuse this source: remove its package line.",
     "백준에서는 이대로 채점되지 않습니다. package 줄을 지우세요."},
    {"judge.bare-command", "{0} is a command, and a command goes after --. Type:",
     "{0} 같은 명령은 -- 뒤에 적어야 합니다. 이렇게 입력하세요:"},
    {"judge.type-command", "    yut judge{0} --{1}", "    yut judge{0} --{1}"},
    {"judge.type-source",
     "Or give only the source, which also gets its language's extra time:\n    yut judge{0} {1}",
     "소스만 적어도 됩니다. 그러면 언어별 추가 시간도 적용됩니다:\n    yut judge{0} {1}"},
    {"judge.utf16", "{0} is saved as UTF-16, which compilers do not read. Save it as UTF-8",
     "{0}: UTF-16으로 저장되어 있어 컴파일할 수 없습니다. UTF-8로 다시 저장해 주세요"},
    {"judge.source-size", "{0} is larger than {1} MiB, the most for a source",
     "{0}: 소스 파일은 {1} MiB까지입니다"},
    {"judge.tiny-memory", "--memory-limit: found \"{0}\"; expected at least 1M, such as 512M",
     "--memory-limit: 512M처럼 1M 이상의 크기를 적어 주세요 (입력: \"{0}\")"},
    {"judge.save-source", "--save: {0} is the program being judged, so it will not be written over",
     "--save: {0} 파일은 채점할 프로그램이라 덮어쓰지 않습니다"},
    {"judge.save-one", "--save keeps one input, so it needs a single program",
     "--save는 입력 하나만 저장하므로 프로그램도 하나만 적어야 합니다"},
    {"judge.missing-tool", "{0} needs {1}, which is not on the PATH; install it and try again",
     "{0}: 이 소스에 필요한 {1} 명령이 PATH에 없습니다. 설치한 뒤 다시 실행하세요"},
    {"judge.cannot-run", "cannot run {0}: {1}", "{0}: 실행할 수 없습니다 ({1})"},

    {"stage.judge", "Judging", "채점 중"},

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
    {"judge.signal", "It was ended by signal {0} ({1}).", "{0}번 시그널({1})을 받고 끝났습니다."},
    {"judge.why", "Why case {0} is {1}:", "{0}번째 케이스가 {1}인 이유:"},
    {"judge.saved", "The input is saved in {0}.", "반례를 {0}에 저장했습니다."},
    {"judge.column-source", "Source", "소스"},
    {"judge.column-verdict", "Verdict", "결과"},
    {"judge.column-runs", "Runs", "실행 수"},
    {"judge.column-time", "Time", "시간"},
    {"judge.column-memory", "Memory", "메모리"},
    {"judge.column-mistakes", "Likely mistakes", "의심되는 실수"},
    {"judge.varies", "two results for one input", "같은 입력에 다른 결과"},
    {"judge.passed", "{0} of {1} passed.", "{1}개 중 {0}개가 통과했습니다."},

    {"judge.evidence",
     "Your program answers as this predicts on {0} of the {1} cases tried where it matters.",
     "이 실수로 답이 달라지는 케이스 {1}개 중 {0}개에서 예상과 같은 답을 냈습니다."},
    {"judge.game-over", "The game is over, so this throw cannot be played",
     "판이 이미 끝나서 이번에 던진 결과는 쓸 수 없습니다"},
    {"judge.see-explain", "It failed on run {0}. --explain gives the full report.",
     "{0}번째 실행에서 실패했습니다. 자세한 내용은 --explain으로 볼 수 있습니다."},
    {"judge.more-findings", "Further possible mistakes, which --explain lists: {0}.",
     "의심되는 실수가 {0}개 더 있습니다. --explain을 붙이면 모두 나옵니다."},
    {"judge.one-case", "Case {0} of the input, shown alone:", "입력의 {0}번째 케이스만 떼어 보면:"},
    {0},
};
