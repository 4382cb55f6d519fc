### A game's rules, rivals, tips and notices.

## Times

game-seconds = { $seconds }초
game-turns = { $count }턴
game-ticks = { $count }틱

## Agents' default names

game-name-player = 플레이어
game-name-scout = 정찰병
game-name-ranger = 레인저
game-name-imp = 임프
game-name-slime = 슬라임
game-name-ghost = 유령
game-name-robot = 로봇
game-name-fox = 여우
game-name-owl = 부엉이
game-name-numbered = { $name } { $number }

## How each rival chooses its treasure

game-rule-hunter = { $name }: 다른 사냥꾼이 노리지 않는 가장 가까운 보물로 가요.
game-rule-nearest = { $name }: 가장 가까운 보물로 가요.
game-rule-richest = { $name }: 가장 값진 보물로 가요.
game-rule-thief = { $name }: 플레이어가 마지막으로 다가간 보물을 노려요.
game-rule-planner = { $name }: 가까운 보물 여섯 개를 도는 최소 비용 경로를 짜요.
game-rule-explorer = { $name }: 가장 가까운 보물로 가지만, 직접 본 벽만 알아요.
game-rule-unknown = { $name }: 자기 나름대로 판단해요.

## The solver's tips, for a level with no hints of its own

game-tip-walls = 여기서 벽 { $walls }개를 쓰면 { $turn }턴까지는 이길 수 있어요.
game-tip-bomb = 여기서 폭탄을 쓰면 { $turn }턴까지는 이길 수 있어요.
game-tip-waiting = 여기서 조금 기다릴 줄만 알면 { $turn }턴까지는 이길 수 있어요.
game-tip-order = 여기서 순서만 잘 맞추면 { $turn }턴까지는 이길 수 있어요.
game-tip-no-steps = 한 가지 방법: 라이벌이 게임을 끝내게 두세요.
game-tip-steps = 한 가지 방법: { $steps }.
game-tip-then = { $earlier }, 그다음 { $next }
game-step-take = { $thing } 줍기
game-step-plate = { $turn }턴에 발판 밟기
game-step-wall = { $turn }턴에 벽 세우기
game-step-bomb = { $turn }턴에 폭탄 놓기

## The daily puzzle

game-daily-name = 오늘의 퍼즐 { $date }
game-daily-hint = { $goal }점을 모으거나, 보물이 다 떨어졌을 때 1등이면 이겨요. { $control }: { $turns }턴 동안 서 있는 벽을 조준해요.
game-daily-making =
    { $day ->
        [Monday] 월요일 퍼즐을 만드는 중…
        [Tuesday] 화요일 퍼즐을 만드는 중…
        [Wednesday] 수요일 퍼즐을 만드는 중…
        [Thursday] 목요일 퍼즐을 만드는 중…
        [Friday] 금요일 퍼즐을 만드는 중…
        [Saturday] 토요일 퍼즐을 만드는 중…
       *[Sunday] 일요일 퍼즐을 만드는 중…
    }
game-daily-share = Starhoard 오늘의 퍼즐 { $date }
game-daily-share-win = Starhoard 오늘의 퍼즐 { $date } { $awards } { $turns }턴, 기준 { $par }턴, { $streak }일 연속

## Where points in the dungeon came from

game-points-from-treasure = 보물 { $points }점
game-points-from-soft-blocks = 상자 { $points }점
game-points-from-ore = 광석 { $points }점
game-points-from-hits = 명중 { $points }점

## Why a wall cannot go on a cell

game-wall-none-left = 남은 벽 없음
game-wall-out-of-reach = 범위 밖
game-wall-not-bare-floor = 빈 바닥 아님

## Why a game cannot start

game-setup-board-too-large = 게임 보드는 한 변이 최대 { $most }칸인데, 이 보드는 { $size } 크기예요
game-setup-too-many-agents = 에이전트는 최대 { $most }명인데, 이 게임에는 { $count }명이 있어요
game-setup-too-little-floor = { $count }명이 시작하기에는 보드의 바닥이 모자라요
game-setup-board-too-small = { $size } 보드는 너무 작아요. { $needed }개를 흩어 놓아야 하는데 빈칸은 { $free }개뿐이에요
game-setup-too-many-explorers = { $size } 보드에서 탐험가나 어둠 속 에이전트는 최대 { $most }명인데, 지금은 { $count }명이에요

## Notices

game-board-too-large-to-draw = { $size } 보드는 너무 커서 이 기기에서 그릴 수 없어요
game-too-long-to-keep = 게임이 너무 길어서 보관하지 못했어요.
game-too-long-use-record = 게임이 너무 길어서 보관하지 못했어요. 전부 녹화하려면 --record FILE 옵션으로 시작하세요.
game-cannot-save-replay = { $path }에 리플레이를 저장할 수 없어요: { $error }
game-link-does-not-win = 이 링크의 수순으로는 이길 수 없지만, 레벨은 플레이할 수 있어요.
game-cannot-watch-level = 레벨을 저장해도 다시 불러오지 않아요: { $error }
game-level-reloaded = 레벨을 다시 불러왔어요
game-reload-failed =
    { $fault }
    문제가 없던 마지막 버전으로 계속해요.

## Solid agents

game-setup-too-few-goals = 이 레벨에는 보물이 없고, 에이전트 { $count }명 중 { $goals }명에게만 목표가 있어요
game-setup-end-not-floor =
    { $end ->
        [start] { $agent }번 에이전트의 시작 칸({ $cell })이 벽이거나 보드 밖이에요. 바닥 칸을 고르세요
       *[goal] { $agent }번 에이전트의 목표 칸({ $cell })이 벽이거나 보드 밖이에요. 바닥 칸을 고르세요
    }
game-setup-end-shared =
    { $end ->
        [start] { $first }번과 { $agent }번 에이전트는 서로를 막으므로 같은 시작 칸({ $cell })을 쓸 수 없어요
       *[goal] { $first }번과 { $agent }번 에이전트는 서로를 막으므로 같은 목표 칸({ $cell })을 쓸 수 없어요
    }
game-rule-goal = { $name }: 보물 대신 자기 목표 칸으로 가요.
