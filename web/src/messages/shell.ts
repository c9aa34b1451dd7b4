/** The words of the header, the menu, the settings and the notices. */
export const SHELL = {
  name: ["Yut Nori", "윷놀이"],
  views: ["Views", "화면 고르기"],
  "copy-link": ["Copy the link", "링크 복사"],
  address: ["the address", "주소"],
  footer: [
    "Everything is worked out and kept in your browser, and nothing is sent anywhere.",
    "계산과 저장은 모두 이 기기에서 하고, 밖으로는 아무것도 보내지 않습니다.",
  ],
  "not-saved": [
    "The browser's storage is full or refused, so your work is not being saved. Keep the link.",
    "브라우저 저장 공간이 가득 찼거나 막혀 있어 저장하지 못하고 있습니다. 링크를 복사해 두세요.",
  ],
  "new-version": [
    "A new version has arrived. Your games are kept.",
    "새 버전이 나왔습니다. 하던 판은 그대로 남습니다.",
  ],
  menu: ["Menu", "메뉴"],
  notice: ["Notice", "알림"],

  "new-version.take": ["Switch now", "지금 바꾸기"],

  "notice.dismiss": ["Dismiss", "알림 닫기"],

  "setting.language": ["Language", "언어"],
  "setting.ko": ["한국어", "한국어"],
  "setting.en": ["English", "English"],
  "setting.theme": ["Theme", "화면"],
  "setting.auto": ["Auto", "자동"],
  "setting.light": ["Light", "밝게"],
  "setting.dark": ["Dark", "어둡게"],
  "setting.sound": ["Sound", "소리"],
  "setting.vibration": ["Vibration", "진동"],
  "setting.on": ["On", "켜기"],
  "setting.off": ["Off", "끄기"],
  "setting.mute": ["Turn the sound off", "소리 끄기"],
  "setting.unmute": ["Turn the sound on", "소리 켜기"],
  "setting.pace": ["Engine's pace", "컴퓨터 속도"],
  "setting.slow": ["Slow", "느리게"],
  "setting.normal": ["Normal", "보통"],
  "setting.quick": ["Quick", "빠르게"],
  "setting.forced": ["Forced moves", "둘 수가 하나뿐일 때"],
  "setting.ask": ["I tap them", "직접 두기"],
  "setting.play": ["Automatic", "자동으로"],
  "setting.squares": ["Squares", "칸 표시"],
  "setting.numbers": ["Numbers", "번호"],
  "setting.names": ["Old names", "옛 이름"],

  "programmers.tab": ["For programmers", "프로그래머를 위한 도구"],
  "programmers.menu": ["For programmers", "프로그래머라면"],
  "programmers.about": [
    "Contest puzzles, and a test of your solution",
    "대회 문제 풀이와 내 코드 채점",
  ],
  "programmers.intro": [
    "Two programming puzzles come from Yut Nori: checking a board against its throws, and scoring most with known dice.",
    "윷놀이에서 나온 프로그래밍 문제가 둘 있습니다. 던진 결과로 말판을 검증하는 문제와, 주사위로 최고 점수를 내는 문제입니다.",
  ],
  "programmers.test": [
    "Find an input that breaks your program, and the likely mistake.",
    "내 프로그램의 반례와 틀린 까닭을 찾습니다.",
  ],
  "programmers.dice": [
    "Watch the best plan for any rolls, or try your own.",
    "주사위 눈에 따른 최고 점수를 보거나 직접 풀어 봅니다.",
  ],
  "programmers.paste": [
    "Get the answer to every case of a board check's input.",
    "말판 검증 문제의 입력을 넣으면 케이스마다 답을 알려 줍니다.",
  ],
} as const;
