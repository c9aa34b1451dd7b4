/** Words that every view shares, in English and Korean. {0} to {9} are arguments. */
export const COMMON = {
  name: ["Yut Nori", "윷놀이"],
  views: ["Views", "메뉴"],
  more: ["Link, theme and language", "링크, 화면 밝기, 언어"],
  "other-language": ["한국어", "English"],
  theme: ["Switch between light and dark", "밝은 화면과 어두운 화면 바꾸기"],
  "copy-link": ["Copy a link to this", "지금 화면의 링크 복사"],
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사했습니다"],
  "copy-refused": [
    "The browser refused to copy. Copy it from here.",
    "자동으로 복사하지 못했습니다. 아래 내용을 직접 복사해 주세요.",
  ],
  address: ["the address", "주소"],
  footer: [
    "Everything is worked out and kept in your browser, and nothing is sent anywhere.",
    "계산과 저장은 모두 이 기기에서 하고, 밖으로는 아무것도 보내지 않습니다.",
  ],
  "not-saved": [
    "This browser is not keeping your work. Copy the link, and anything pasted, before you leave.",
    "이 브라우저에는 저장이 되지 않습니다. 나가기 전에 링크와 붙여 넣은 내용을 복사해 두세요.",
  ],
  "new-version": [
    "Switch to the new version (your game is kept)",
    "새 버전으로 바꾸기 (하던 판은 그대로 남습니다)",
  ],
  "pieces-a-team": ["Pieces a team", "한 팀의 말 수"],
  team: ["Team {0}", "{0} 팀"],
  erase: ["Erase one", "하나 지우기"],
  clear: ["Clear", "모두 지우기"],
  restore: ["Bring back", "되살리기"],
  undo: ["Undo", "무르기"],
  close: ["Close", "닫기"],

  "board.waiting": ["waiting", "대기"],
  "board.finished": ["finished", "난 말"],
  "board.none": ["none", "없음"],
  "board.entry": ["start", "출발"],
  "board.pieces": ["Yut board. Team A: {0}. Team B: {1}.", "말판. A 팀: {0}. B 팀: {1}."],
  "board.square": ["Square {0}, {1}", "{0}번 칸, {1}"],
  "board.square-with": ["{0}: A has {1}, B has {2}", "{0}: A 팀 말 {1}개, B 팀 말 {2}개"],

  "place.tool": ["Place", "놓을 말"],
  "place.stack": ["Stack", "업기"],
  "place.tap": [
    "Tap a square to place {0}'s piece ({1} left), or a piece to take it off.",
    "빈칸을 누르면 {0} 팀 말을 놓고({1}개 남음), 말을 누르면 치웁니다.",
  ],
  "place.tap-full": [
    "All of {0}'s pieces are placed. Tap one to take it off.",
    "{0} 팀 말을 다 놓았습니다. 말을 누르면 치웁니다.",
  ],
  "place.tap-stack": [
    "Tap a piece to stack another on it.",
    "말을 누르면 그 위에 한 동을 더 업습니다.",
  ],

  "playback.replay": ["Play", "재생"],
  "playback.pause": ["Pause", "멈춤"],
  "playback.previous": ["Previous move", "이전 수"],
  "playback.next": ["Next move", "다음 수"],
  "playback.slider": ["Move", "수순"],
  "playback.step": ["Move {0} of {1}", "모두 {1}수 중 {0}수째"],
  "playback.before-first": ["Before the first move.", "아직 말을 옮기기 전입니다."],
  "playback.moves": ["The moves", "수순 목록"],

  "work.start": ["Working", "계산 중"],
  "work.cancel": ["Cancel", "취소"],
  "work.cancelled": ["Cancelled.", "취소했습니다."],
  "work.crashed": [
    "The engine did not load, or stopped without an answer.",
    "계산을 시작하지 못했거나 도중에 멈췄습니다.",
  ],
  "work.retry": ["Try again", "다시 하기"],
  "work.memory": [
    "This needs more memory than the page may use in this browser. The yut program can use more:",
    "브라우저에서 계산하기에는 메모리가 모자랍니다. yut 프로그램으로 실행해 보세요.",
  ],
  "work.copy-command": ["Copy the command", "명령 복사"],

  "chance.about": ["about {0}%", "약 {0}%"],
  "chance.tiny": ["under 0.1%", "0.1% 미만"],
  "chance.huge": ["over 99.9%", "99.9% 이상"],
  "chance.yours": ["Your chance of winning", "내가 이길 확률"],
  "chance.of-a": ["A's chance of winning", "A 팀이 이길 확률"],
  "chance.exact": ["exact", "정확한 값"],
  "chance.estimate": ["estimate", "추정치"],
  "chance.exact-note": [
    "If both teams play perfectly from here.",
    "지금부터 두 팀 모두 가장 좋은 수만 둘 때의 확률입니다.",
  ],
  "chance.estimate-note": [
    "With three or four pieces, chances and advice are estimates. With one or two they are exact.",
    "말이 서너 개일 때의 확률과 훈수는 추정치입니다. 한두 개일 때는 정확하게 계산합니다.",
  ],
  "chance.graph": [
    "The chance after each move: {0} at the start, lowest {1}, highest {2}, now {3}.",
    "이길 확률의 흐름: 처음 {0}, 최저 {1}, 최고 {2}, 지금 {3}.",
  ],

  rules: ["Rules", "규칙"],
  "rules.family": ["Family rules", "가족 규칙"],
  "rules.contest": ["Contest rules", "대회 규칙"],
  "rules.own": ["House rules", "우리 집 규칙"],
  "rules.summary": ["{0} · pieces: {1}", "{0} · 말 {1}개"],
  "rule.backdo": ["Back-do", "빽도"],
  "rule.backdo.on": ["Yes", "있음"],
  "rule.backdo.off": ["No", "없음"],
  "rule.backdo.on.means": [
    "If the marked stick alone lands flat side up, a piece goes back one square. Where lines meet, you choose which way. From 1 it goes back to 0, and with no piece on the board the throw is lost.",
    "표시한 윷가락 하나만 젖혀지면 말이 한 칸 물러납니다. 길이 합쳐지는 칸에서는 물러날 쪽을 고릅니다. 1번 칸에서는 0번 칸으로 가고, 말판에 말이 없으면 그냥 넘어갑니다.",
  ],
  "rule.backdo.off.means": [
    "No stick is marked, and pieces never go back.",
    "표시한 윷가락이 없고, 말은 앞으로만 갑니다.",
  ],
  "rule.bank": ["Throws", "말 쓰는 때"],
  "rule.bank.on": ["Save them up", "다 던진 뒤에"],
  "rule.bank.off": ["Play at once", "던질 때마다"],
  "rule.bank.on.means": [
    "After Yut or Mo, finish throwing first. Then spend the throws in any order, on any pieces.",
    "윷이나 모가 나오면 먼저 끝까지 던집니다. 그런 다음 나온 것들을 원하는 순서로, 원하는 말에 나눠 씁니다.",
  ],
  "rule.bank.off.means": [
    "Each throw is played before the next is thrown.",
    "한 번 던질 때마다 말을 옮기고 나서 다시 던집니다.",
  ],
  "rule.freeShortcuts": ["Shortcuts", "지름길"],
  "rule.freeShortcuts.on": ["Your choice", "골라서 가기"],
  "rule.freeShortcuts.off": ["Compulsory", "꼭 가기"],
  "rule.freeShortcuts.on.means": [
    "A piece that starts on 5, 10 or 22 may take the shortcut or go straight on.",
    "5, 10, 22번 칸에 선 말은 지름길로 꺾어도 되고 가던 길로 가도 됩니다.",
  ],
  "rule.freeShortcuts.off.means": [
    "A piece that starts on 5, 10 or 22 must take the shortcut.",
    "5, 10, 22번 칸에 선 말은 반드시 지름길로 갑니다.",
  ],
  "rule.bonusTwice": ["Capture with Yut or Mo", "윷이나 모로 잡으면"],
  "rule.bonusTwice.on": ["Two more throws", "두 번 더"],
  "rule.bonusTwice.off": ["One more throw", "한 번 더"],
  "rule.bonusTwice.on.means": [
    "A capture with Yut or Mo earns one throw for the Yut or Mo, and one for the capture.",
    "윷이나 모로 잡으면 윷, 모 몫으로 한 번, 잡은 몫으로 또 한 번 던집니다.",
  ],
  "rule.bonusTwice.off.means": [
    "A capture with Yut or Mo earns no throw beyond the one for the Yut or Mo.",
    "윷이나 모로 잡았을 때는 윷, 모 몫으로 한 번만 더 던집니다.",
  ],

  "input.about": ["{0}: {1}", "{0}: {1}"],
  "input.located": ["{0}, line {1}, column {2}: {3}", "{0}, {1}번째 줄 {2}번째 글자: {3}"],
  "input.whole": [
    '{0}: found "{1}"; expected a whole number from {2} to {3}',
    '{0}: {2}부터 {3}까지의 정수를 적어 주세요 (입력: "{1}")',
  ],
  "input.choice": [
    '{0}: found "{1}"; expected one of {2}',
    '{0}: {2} 가운데 하나를 적어 주세요 (입력: "{1}")',
  ],
  "input.no-backdo": [
    'found "{0}", but these rules have no back-do. Change the rules, or the throw',
    '지금 규칙에는 빽도가 없습니다. 규칙을 바꾸거나 던진 결과를 고쳐 주세요 (입력: "{0}")',
  ],
  "input.no-nak": [
    'found "{0}", but the contest\'s rules have no Nak. Change the rules, or the throw',
    '대회 규칙에는 낙이 없습니다. 규칙을 바꾸거나 던진 결과를 고쳐 주세요 (입력: "{0}")',
  ],
} as const;
