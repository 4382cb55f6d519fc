### The level editor.

## The top bar

editor-back = ← 타이틀
editor-file-menu = 파일 ▼
editor-file-new = 새 레벨…
editor-file-open = 열기…
editor-file-save-as = 다른 이름으로…
editor-file-pack = 팩 만들기…
editor-save = 저장
editor-download = 다운로드
editor-undo = 되돌리기 ({ $key })
editor-redo = 다시 실행 ({ $key })
editor-test = ▶ 테스트
editor-test-short = ▶ 테스트
editor-no-file = 파일 없음
editor-file-unsaved = { $file }  •  저장 안 됨

## Tools and paints. Each button has room for about 12 letters

editor-tab-paint = 칠하기
editor-tab-settings = 레벨 설정
editor-tools = 도구
editor-tool-brush = 붓
editor-tool-line = 직선
editor-tool-rectangle = 사각형
editor-tool-fill = 채우기
editor-paints = 칠하기
editor-paint-block = 블록
editor-paint-thin-wall = 얇은 벽
editor-paint-mud = 진흙
editor-paint-player = 플레이어
editor-paint-agent = 에이전트
editor-paint-treasure = 보물
editor-paint-soft-block = 상자
editor-paint-ore = 광석
editor-paint-ammo = 탄약
editor-paint-eraser = 지우개

## The status line

editor-ready = ✓ 플레이할 수 있어요
editor-solving = 이기는 방법을 찾는 중…
editor-generated-board = 이 레벨은 게임마다 새 보드를 만들어요. 여기에 칠하면 이 보드로 고정돼요.
editor-more-faults = { $fault }  (외 { $more }건)
editor-help-mouse = 드래그로 칠하기   ·   오른쪽 드래그로 지우기   ·   Shift 사각형 채우기   ·   빨간 바닥은 갈 수 없는 곳   ·   휠 확대, 가운데 드래그나 Shift+방향키 이동, F 맞춤   ·   T 테마
editor-help-touch = 드래그로 칠하기   ·   빨간 바닥은 갈 수 없는 곳   ·   두 손가락으로 확대와 이동

## The level's settings. A caption before a field has room for about 15 letters, or 12 after a check box

editor-section-level = 레벨
editor-level-name = 이름
editor-level-description = 한 줄 소개
editor-size = 크기
editor-generator = 생성기
editor-generator-backtracker = 백트래킹
editor-generator-prim = 프림
editor-generator-kruskal = 크루스칼
editor-generator-wilson = 윌슨
editor-generator-rooms = 방
editor-generator-caves = 동굴
editor-loops = 순환로
editor-bias = 선호 방향
editor-bias-unset = 없음
editor-bias-horizontal = 가로
editor-bias-vertical = 세로
editor-mud = 진흙
editor-pace = 속도
editor-head-start = 먼저 출발
editor-goal-score = 목표 점수
editor-goal-ticks = 제한 시간
editor-solid-agents = 에이전트 충돌
editor-solid-agents-help = 에이전트끼리 서로 통과할 수 없어요

editor-section-player = 플레이어 설정
editor-hint = 항상 표시: {"{"}wall{"}"} 키로 벽 세우기
editor-hint-nudge = 요청 시: 가벼운 힌트
editor-hint-idea = 요청 시: 핵심 아이디어
editor-turn-based = 턴제 (되돌리기 가능)
editor-darkness = 어둠
editor-walls = 임시 벽
editor-walls-count = 개수
editor-walls-ticks = 유지 시간
editor-walls-reach = 설치 거리
editor-stars = 빨리 이기면 별 주기
editor-stars-two = ★★ 기준
editor-stars-three = ★★★ 기준
editor-stars-medal = 메달 기준
editor-no-win = 테스트에서 이기면 레벨에 기록돼요.
editor-forget-win = 기록된 승리 삭제

editor-section-solver = 자동 풀이
editor-finding = { $finding }.
editor-adopt-win = 이 풀이로 별과 승리 설정

editor-section-treasure = 보물
editor-spawn = 계속 나타나기
editor-spawn-keep = 유지
editor-spawn-every = 등장 간격
editor-range-to = ~
editor-spawn-total = 총 개수
editor-spawn-notice = 예고
editor-spawn-values = 점수
editor-spawn-values-help = 새 보물의 점수는 이 중 하나이고, 없으면 1점이에요

editor-section-agents = 에이전트
editor-add-agent = + 무작위 칸에 에이전트
editor-remove = 삭제
editor-name = 이름
editor-look = 외형
editor-look-unset = 순서대로
editor-brain = 두뇌
editor-brain-unset = 기본
editor-brain-name =
    { $brain ->
        [hunter] 사냥꾼
        [nearest] 성급이
        [richest] 욕심쟁이
        [thief] 도둑
        [planner] 설계자
        [explorer] 탐험가
       *[other] { $brain }
    }
editor-search = 탐색
editor-rest = 휴식 간격
editor-heuristic = 휴리스틱
editor-heuristic-unset = 기본
editor-weight = 가중치

editor-section-dungeon = 던전
editor-dungeon = 폭탄과 체력
editor-dungeon-numbers = 수치
editor-dungeon-hearts = 하트
editor-dungeon-ammo = 탄약
editor-dungeon-blast = 폭발 범위
editor-dungeon-fuse = 도화선
editor-dungeon-ammo-delay = 탄약 재생성
editor-dungeon-ammo-lifetime = 탄약 유지
editor-dungeon-hurt = 라이벌 타격
editor-scatter = 시작할 때 무작위 배치
editor-scatter-blocks = 블록
editor-scatter-soft = 상자
editor-scatter-ore = 광석
editor-scatter-ammo = 탄약

editor-section-tiles = 나만의 타일
editor-add-tile = + 타일
editor-sprite = 그림
editor-sprite-unset = 없음
editor-tile-colour = 색
editor-tile-solid = 통과 불가
editor-tile-cost = 비용
editor-tile-treasure = 보물

## Numbers to drag. Every form must have { $count } in it, once, because the number is drawn there

editor-unit-ticks = { $count }틱
editor-unit-ticks-a-second = 초당 { $count }틱
editor-unit-ticks-ahead = { $count }틱 전
editor-unit-points = { $count }점
editor-unit-points-in-brief = { $count }점
editor-unit-cells = { $count }칸
editor-unit-cells-of-sight = 시야 { $count }칸
editor-unit-steps = { $count }걸음
editor-unit-hits = { $count }회
editor-unit-on-the-board = 보드에 { $count }개
editor-unit-wide = 가로 { $count }
editor-unit-high = 세로 { $count }

## Dialogs

editor-cancel = 취소
editor-new-title = 새 레벨
editor-new-empty = 빈 보드
editor-new-generated = 자동 생성 보드
editor-create = 만들기
editor-open-title = 레벨 열기
editor-open-name = 아래 목록의 이름
editor-open-name-or-path = 아래 목록의 이름 또는 레벨 파일 경로
editor-open = 열기
editor-open-from-file = 파일 선택…
editor-save-as-title = 다른 이름으로 저장
editor-save-as-browser = 이 브라우저에 저장되고 타이틀 화면의 "레벨"에 나와요. 파일로 받으려면 "다운로드"를 누르세요.
editor-save-as-folder = { $folder } 폴더의 레벨은 타이틀 화면의 "레벨"에 나와요.
editor-replace-title = 파일을 덮어쓸까요?
editor-replace-why = { $path } 파일에 다른 레벨이 있거나, 편집기 밖에서 바뀌었어요.
editor-save-elsewhere = 다른 곳에 저장
editor-replace = 덮어쓰기
editor-unsaved-title = 변경 내용을 저장할까요?
editor-unsaved-why = "{ $name }"에 저장하지 않은 변경 내용이 있어요.
editor-discard = 버리기
editor-restore-title = 작업을 복구할까요?
editor-restore-why = "{ $name }"의 변경 내용을 저장하지 않은 채 편집기가 닫혔어요.
editor-restore = 복구
editor-not-now = 나중에
editor-pack-title = 팩 만들기
editor-pack-name = 팩 이름
editor-pack-order = 넣을 순서대로 레벨을 선택하세요.
editor-pack-open-level = { $name } (편집 중)
editor-pack-make = 만들기
editor-packed-title = 팩이 완성됐어요
editor-packed-where = 타이틀 화면의 "레벨"에 있어요.
editor-packed-download = 파일 하나로 받아 친구에게 보내세요. 게임 창에 끌어다 놓으면 열려요.
editor-packed-file = 이 파일을 친구에게 보내세요. 게임 창에 끌어다 놓으면 열려요: { $path }
editor-done = 완료

## Notices. $why comes from the operating system or from reading a file, and is not translated

editor-saved = 저장했어요: { $path }
editor-win-recorded = 레벨에 승리를 기록하고 별 기준도 맞췄어요
editor-cannot-save = { $path } 파일을 저장할 수 없어요: { $why }
editor-cannot-replace =
    { $path } 파일을 저장할 수 없어요. 기존 내용을 읽을 수 없어서 그대로 두었어요. 다른 이름으로 저장하세요.
    { $why }
editor-cannot-keep-draft = 복구용 임시 파일을 저장할 수 없어요: { $why }
editor-cannot-make-pack = 팩을 만들 수 없어요: { $why }

## The names that new things start with

editor-my-level = 내 레벨
editor-my-pack = 내 팩
