/* The program's own help, and what all commands share. */
#include "cli/messages/catalogue.h"

const yut_message_entry help_messages[] = {
    {"help.yut",
     "yut: exact answers about Yut Nori\n"
     "\n"
     "Usage: yut COMMAND [OPTIONS]\n"
     "\n"
     "  play    play a game, against the engine or a friend\n"
     "  odds    the chance of winning, and the best move\n"
     "  review  luck and mistakes in a saved or typed game\n"
     "  match   rate a bot or a level over many games\n"
     "  solve   build the table of best play\n"
     "  check   could this board follow from these throws?\n"
     "  dice    the best score for known rolls in dice Yut\n"
     "  judge   find the smallest input that breaks your solution\n"
     "  gen     write test inputs and their answers\n"
     "  board   draw a numbered board\n"
     "  rules   the choices that make a rule set\n"
     "\n"
     "Example:\n"
     "  yut play --b easy\n"
     "\n"
     "`yut COMMAND --help` says more, and `yut --version` gives the version.",
     "yut: 윷놀이를 정확하게 풀어 주는 프로그램\n"
     "\n"
     "사용법: yut 명령 [옵션]\n"
     "\n"
     "  play    컴퓨터나 다른 사람과 한 판 둡니다\n"
     "  odds    승률과 가장 좋은 수를 구합니다\n"
     "  review  기보를 복기해 운과 실수를 가려냅니다\n"
     "  match   여러 판을 두어 봇의 실력을 잽니다\n"
     "  solve   모든 국면의 승률을 담은 표를 만듭니다\n"
     "  check   던진 결과대로 두어 이 말판이 나올 수 있는지 확인합니다\n"
     "  dice    주사위 윷놀이의 최고 점수를 구합니다\n"
     "  judge   내 풀이가 틀리는 가장 작은 입력을 찾습니다\n"
     "  gen     테스트 입력과 정답을 파일로 만듭니다\n"
     "  board   칸 번호가 적힌 말판을 그립니다\n"
     "  rules   고를 수 있는 규칙을 보여 줍니다\n"
     "\n"
     "예:\n"
     "  yut play --b easy\n"
     "\n"
     "자세한 설명은 `yut 명령 --help`, 버전은 `yut --version`으로 볼 수 있습니다."},
    {"help.common",
     "\n"
     "For every command:\n"
     "  --lang ko|en        the language (default: the system's)\n"
     "  --threads N         the cores to use (default: all)\n"
     "  --vectors SET       portable, avx2 or avx512 (default: the best here)\n"
     "  -h, --help          this help",
     "\n"
     "모든 명령의 옵션:\n"
     "  --lang ko|en        언어 (기본값: 시스템 언어)\n"
     "  --threads N         사용할 코어 수 (기본값: 전부)\n"
     "  --vectors SET       portable, avx2, avx512 (기본값: 가장 빠른 것)\n"
     "  -h, --help          이 도움말"},
    {"help.rule-keys",
     "\n"
     "RULES is common, family or contest, then any ,key=value. `yut rules` explains them:",
     "\n"
     "규칙은 common, family, contest 뒤에 ,키=값을 붙여 바꿉니다. 뜻은 `yut rules`로 봅니다:"},
    {"help.rules",
     "The choices that make a rule set, with those of one rule set marked\n"
     "\n"
     "Usage: yut rules [RULES]\n"
     "\n"
     "  --rules RULES       the rule set to mark (default: common)\n"
     "  --list              for scripts: a line for each name and each choice\n"
     "\n"
     "Example:\n"
     "  yut rules common,shortcuts=forced",
     "고를 수 있는 규칙을 모두 보여 주고, 지정한 규칙에 해당하는 것을 표시합니다\n"
     "\n"
     "사용법: yut rules [규칙]\n"
     "\n"
     "  --rules 규칙        표시할 규칙 (기본값: common)\n"
     "  --list              스크립트용으로 이름과 선택지를 한 줄에 하나씩 냅니다\n"
     "\n"
     "예:\n"
     "  yut rules common,shortcuts=forced"},
    {0},
};
