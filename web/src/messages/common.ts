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
  "board.memory": ["A back-do from {0} goes to {1}.", "{0}번 칸 말은 빽도면 {1}번 칸으로 갑니다."],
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
  "rules.common": ["Common rules", "일반 규칙"],
  "rules.family": ["Family rules", "가족 규칙"],
  "rules.contest": ["Contest rules", "대회 규칙"],
  "rules.own": ["House rules", "우리 집 규칙"],
  "rules.one-by-one": ["Set each rule", "규칙 하나하나 정하기"],
  "rules.summary": ["{0} · pieces: {1}", "{0} · 말 {1}개"],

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
  "input.teams": [
    "This is a game of more than two teams, and this page shows only two. The yut program and its packages take three or four. Your link or record is unchanged.",
    "셋 이상의 팀이 하는 판인데, 이 화면에서는 두 팀까지만 볼 수 있습니다. 서너 팀이 하는 판은 yut 프로그램이나 패키지로 열어 주세요. 링크와 기보는 그대로 남아 있습니다.",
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
