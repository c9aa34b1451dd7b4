/* What yut judge and yut gen say. */
#include "text/catalogue.h"

const yut_message_entry yut_judge_messages[] = {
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

    {"judge.set", "the test set", "테스트 종류"},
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
    {0},
};
