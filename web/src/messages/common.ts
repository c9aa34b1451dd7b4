/** Words that every view shares, in English and Korean. {0} to {9} are arguments. */
export const COMMON = {
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사했습니다"],
  "copy-refused": [
    "The browser refused to copy. Copy it from here.",
    "자동으로 복사하지 못했습니다. 아래 내용을 직접 복사해 주세요.",
  ],
  "pieces-a-team": ["Pieces a team", "한 팀의 말 수"],
  team: ["Team {0}", "{0} 팀"],
  erase: ["Erase one", "하나 지우기"],
  clear: ["Clear", "모두 지우기"],
  restore: ["Bring back", "되살리기"],
  undo: ["Undo", "무르기"],
  close: ["Close", "닫기"],
  rules: ["Rules", "규칙"],
  redo: ["Redo", "다시 두기"],
  hint: ["Hint", "훈수"],
  "team-count": ["{0} teams", "{0}팀"],

  "board.waiting": ["waiting", "대기"],
  "board.finished": ["finished", "난 말"],
  "board.none": ["none", "없음"],
  "board.entry": ["start", "출발"],
  "board.memory": ["A back-do from {0} goes to {1}.", "{0}번 칸 말은 빽도면 {1}번 칸으로 갑니다."],
  "board.square": ["Square {0}, {1}", "{0}번 칸, {1}"],
  "board.numbered": ["{0}", "{0}번 칸"],
  "board.named": ["{0}", "{0} 자리"],
  "board.yut": ["Yut board.", "말판."],
  "board.holds": ["{0} has {1}", "{0} 팀 말 {1}개"],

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
  "chance.exact": ["exact", "정확한 값"],
  "chance.estimate": ["estimate", "추정치"],
  "chance.exact-note": [
    "If both teams play perfectly from here.",
    "지금부터 두 팀 모두 가장 좋은 수만 둘 때의 확률입니다.",
  ],
  "chance.estimate-note": [
    "Chances are exact only for two teams of one or two pieces, once the page has solved that game.",
    "두 팀이 말 한두 개로 놀 때만, 계산이 끝나는 대로 정확한 값을 보여 줍니다.",
  ],
  "chance.title": ["Chance of winning", "이길 확률"],

  "rules.common": ["Common", "일반"],
  "rules.family": ["Family", "가족"],
  "rules.contest": ["Contest", "대회"],
  "rules.own": ["House", "우리 집"],
  "rules.one-by-one": ["How does your house play?", "우리 집 규칙 정하기"],
  "rules.summary": ["{0} · pieces: {1}", "{0} · 말 {1}개"],
  "rules.named": ["{0} rules", "{0} 규칙"],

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
