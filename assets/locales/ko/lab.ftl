lab-back = ← 뒤로
lab-back-to-game = ← 게임으로
lab-lessons = 강의 ▼
lab-tools = 도구 ▼
lab-playground = 놀이터
lab-last-search = { $name }의 마지막 탐색
lab-compare = + 비교
lab-block = 블록
lab-thin-wall = 얇은 벽
lab-mud = 진흙
lab-undo = 되돌리기
lab-redo = 다시 실행
lab-save = 저장
lab-save-tip = 이 보드를 레벨로 저장합니다. Ctrl+S
lab-xy-tip = 열과 행, 0부터
lab-row-column = (행, 열)
lab-row-column-tip = pyamaze처럼 1부터

lab-step-of = { $step } / { $last }단계
lab-speed-unit = 단계/초
lab-keys = ← → 단계   ·   스페이스 재생   ·   주인공이나 깃발 끌기   ·   클릭 칠하기, 우클릭 지우기   ·   휠 확대, 가운데 버튼이나 Shift+방향키 이동, F 맞춤   ·   T 테마
lab-keys-fixed-board = ← → 단계   ·   스페이스 재생   ·   휠 확대, 가운데 버튼이나 Shift+방향키 이동, F 맞춤   ·   T 테마
lab-fingers = 주인공이나 깃발 끌기   ·   탭하면 칠하기, 다시 탭하면 지우기   ·   두 손가락으로 확대와 이동

lab-weight-tip = 휴리스틱의 가중치입니다. 끌거나, 클릭해서 입력하세요
lab-four-ways = 4방향
lab-eight-ways = 8방향
lab-ways-tip = 대각선 이동을 허용하거나 금지합니다
lab-remove-search = 이 탐색 제거

lab-work-brief = 분석한 칸 { $analysed }
lab-work = { $cells }칸 중 { $analysed }칸 분석, { $taken }칸 꺼냄
lab-work-among-fixtures = { $analysed }칸 분석(상태마다 한 번), { $taken }칸 꺼냄
lab-stopped = 중단: { $reason }.
lab-program-note = 칸의 벽을 처음 읽을 때 그 칸을 꺼낸 것으로 봅니다.

lab-algorithm = 알고리즘
lab-on-the-board = 범례
lab-early = 초반
lab-late = 후반
lab-hatched = 빗금: 열렸거나 닫힌 진흙 칸
lab-other-state = 다른 열쇠나 창살 상태로 도달
lab-numbers = 왼쪽 위는 f = g + h, 왼쪽 아래는 지금까지의 비용 g, 오른쪽 아래는 목표까지의 추정치 h입니다. 화살표는 부모를 가리킵니다. 확대하면 보입니다.

lab-this-step = 이번 단계
lab-start-queued = 시작 칸인 { $cell } 칸을 큐에 넣습니다.
lab-start-queued-with-f = 시작 칸인 { $cell } 칸을 큐에 넣습니다. f = g + h = 0 + { $h } = { $h }입니다.
lab-which-is-next = 다음은 어느 칸입니까?
lab-path-complete = 이로써 경로가 완성됩니다.
lab-tracing = 목표에서 화살표를 거슬러 따라가면 경로가 나옵니다.
lab-walking = 경로를 찾았고, 에이전트가 그 길을 걷습니다.
lab-refused = 이 탐색은 이 보드를 다룰 수 없어서 멈춥니다.
lab-queue-empty = 큐가 비었습니다. 도달할 수 있는 칸을 모두 꺼냈지만 목표는 없었습니다.

lab-queue = 큐 ({ $length })
lab-priority-queue = 우선순위 큐 ({ $length })
lab-queue-hidden = 고르는 동안에는 가려집니다.
lab-queue-cell = 칸
lab-queue-next = 다음
lab-queue-more = 외 { $count }개
lab-with-state = 상태: { $state }
lab-route = 경로
lab-route-plain = 최소 비용 경로는 열쇠, 문, 발판, 일방통행로, 포털을 지나지 않습니다.

lab-side-by-side = 나란히 비교
lab-column-analysed = 분석
lab-column-taken = 꺼냄
lab-column-cost = 비용
lab-no-cost = 없음
lab-first-difference = 처음 달라지는 곳으로: { $step }단계
lab-no-difference = 같은 칸을 같은 순서로 꺼냅니다.
lab-plot = 단계별로 분석한 칸
lab-plot-cells = { $count }칸
lab-plot-steps = { $count }단계
lab-path-cost = 경로 비용
lab-bar-no-path = 경로 없음

lab-page = { $page } / { $pages }쪽
lab-page-brief = { $page } / { $pages }
lab-previous = ← 이전
lab-next = 다음 →
lab-next-lesson = 다음 강의 →
lab-to-playground = 놀이터 →
lab-right = 정답입니다.
lab-wrong-not-queued = 아닙니다. { $cell } 칸은 아직 큐에 없습니다. 열린 칸만 꺼낼 수 있습니다.
lab-wrong-closed = 아닙니다. { $cell } 칸은 이미 꺼내서 닫혔습니다.
lab-wrong-not-first = 아닙니다. 먼저 꺼낼 열린 칸이 따로 있습니다: { $reason }.

lab-lesson-reloaded = 강의를 다시 불러왔어요
lab-lesson-not-watched = 강의를 저장해도 다시 불러오지 않아요: { $error }
lab-lesson-kept = 문제가 없던 마지막 버전을 그대로 열어 둘게요.
lab-saved-and-downloaded = 내 레벨에 저장하고 다운로드했어요
lab-saved-as = 내 레벨에 저장했어요: { $path }
lab-cannot-save = { $path } 파일을 저장할 수 없어요: { $error }

## Solid agents

lab-watch-meeting = ▶ 만나는 모습 보기
