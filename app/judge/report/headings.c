/* The sentences of a report that the program and the page share. */
#include "judge/report/describe.h"

const yut_message_entry report_messages[] = {
    {"stage.suite", "Running the suite", "테스트 실행 중"},
    {"stage.random", "Trying random inputs", "무작위 입력을 넣는 중"},
    {"stage.repeat", "Repeating the failure", "같은 입력으로 다시 확인하는 중"},
    {"stage.survey", "Gathering answers", "답을 모으는 중"},
    {"stage.shrink", "Shrinking the input", "반례를 줄이는 중"},
    {"stage.diagnose", "Looking for the cause", "원인을 찾는 중"},
    {"judge.unstable",
     "It gave two different results for one input. Look for a variable that is never set, an\n"
     "index out of range, randomness, or the order of a hash table.",
     "같은 입력에 서로 다른 두 결과를 냈습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스,\n"
     "난수, 해시 테이블의 순서에 기대는 곳이 없는지 살펴보세요."},
    {"judge.exit-status", "It exited with status {0}, not 0.", "종료 코드가 0이 아닌 {0}입니다."},
    {"judge.dice-form", "The output must be one number and nothing else.",
     "출력은 수 하나뿐이어야 합니다."},
    {"judge.board-form",
     "The output must be \"Case #x: YES\" or \"Case #x: NO\" for each case, and nothing else.",
     "케이스마다 \"Case #x: YES\" 또는 \"Case #x: NO\"만 출력해야 합니다."},
    {"judge.likely", "Likely mistake: {0}", "의심되는 실수: {0}"},
    {"judge.alternative", "Or, with the same answers: {0}", "또는 이 실수일 수도 있습니다: {0}"},
    {"judge.guess", "This would give the same answers: {0}",
     "예를 들어 이런 실수면 같은 답이 나옵니다: {0}"},
    {"judge.placed", "Where it goes wrong: {0}", "틀리는 곳: {0}"},
    {"judge.source-line", "    line {0}: {1}", "    {0}번째 줄: {1}"},
    {"judge.matters-in-right-play", "Here it matters at move {0} of the right play:",
     "이 반례에서는 정답 수순의 {0}번째 수에서 차이가 납니다:"},
    {"judge.matters-in-other-play", "Here it matters at move {0} of another play. By the rules:",
     "이 반례에서는 다른 수순의 {0}번째 수에서 차이가 납니다. 규칙대로라면 이렇습니다:"},
    {"judge.no-cause", "Its answers point to no one move and no known mistake. They do show this:",
     "답만으로는 어느 수에서 틀리는지, 어떤 실수인지 가려내지 못했습니다. 다만 이것은 알 수 있습니다:"},
    {"judge.rare",
     "The mistake below changed the answer on {0} of {1} random cases, so this program\n"
     "may well pass another judge. It is still wrong on this input, which is valid.",
     "아래 실수로 답이 달라진 무작위 케이스는 {1}개 중 {0}개여서, 다른 채점 서버에서는\n"
     "통과할 수도 있습니다. 그래도 문제의 조건에 맞는 이 입력에서는 틀립니다."},
    {"judge.cut-short",
     "The program is slow, so the search for its mistake was cut short. Another run may differ.",
     "프로그램이 느려서 원인 찾기를 도중에 멈췄습니다. 다시 실행하면 결과가 다를 수 있습니다."},
    {"judge.unexplained",
     "There may be another mistake too. Answers that those below do not explain: {0}.",
     "아래 실수로 설명되지 않는 답이 {0}개 있어서, 다른 실수가 더 있을 수 있습니다."},
    {0},
};

const char *heading_of(const finding *one) {
    if (one->is_alternative) return one->is_guess ? "judge.guess" : "judge.alternative";
    return has_name(one) ? "judge.likely" : "judge.placed";
}

const char *heading_of_turn(const turning_point *turn) {
    return turn->is_right_play ? "judge.matters-in-right-play" : "judge.matters-in-other-play";
}
