### What is shown around a game: its bars, cards, tags, menus and result.

## Buttons of the pause menu and the result

hud-resume = 계속
hud-settings = 설정
hud-restart = 처음부터
hud-new-run = 1라운드부터
hud-retry = 재도전
hud-new-map = 새 맵
hud-same-map = 같은 맵 다시
hud-new-maze = 새 미로
hud-next-level = 다음 레벨
hud-see-ending = 엔딩
hud-keep-win = 이 승리 저장
hud-undo = 되돌리기
hud-hint = 힌트
hud-watch-replay = 리플레이 보기
hud-watch-win-to-beat = 상대 기록 보기
hud-download-replay = 리플레이 받기
hud-share-day = 오늘 기록 공유
hud-share-win = 이 승리 공유
hud-share-level = 이 레벨 공유
hud-back-to-game = 게임으로
hud-back-to-editor = 편집기로
hud-back-to-list = 목록으로
hud-back-to-lesson = 강의로
hud-back-to-menu = 메뉴로

## A win that came in a link

hud-challenge-title = 기록에 도전
hud-challenge-story = 누군가 "{ $level }" 레벨을 { $time } 만에 깼어요.
hud-challenge-accept = 도전하기
hud-challenge-watch = 기록 보기
hud-shared-win-beaten = 공유된 기록({ $time })을 깼어요!
hud-shared-win-equalled = 공유된 기록과 똑같아요.
hud-shared-win-took = 공유된 기록은 { $time } 걸렸어요.

## The top bar

hud-first-to = 목표 { $score }점
hud-turn = { $turn }턴
hud-turn-of = { $turn }/{ $last }턴
hud-tick = { $tick }틱
hud-tick-of = { $tick }/{ $last }틱
hud-time-left = { $time } 남음
hud-speed-slow = 1/{ $divisor }배속
hud-speed-fast = { $factor }배속
hud-speed-flat-out = 최고 속도
hud-stake-par = ★★★ { $time } 이내  ·  기준 { $par }
hud-stake-medal = ★★★ { $time } 이내  ·  메달 { $medal }
hud-stake-three-stars = { $time } 안에 이기면 ★★★
hud-stake-two-stars = { $time } 안에 이기면 ★★☆
hud-stake-one-star = 이기면 ★☆☆
hud-seed = 시드 { $seed }
hud-analysed-and-seed = 분석한 칸 { $count }  ·  시드 { $seed }

## An agent's card

hud-card-ammo-and-hp = { $ammo } · 체력 { $hp }
hud-card-ammo-and-walls = { $ammo } · 벽 ×{ $walls }
hud-card-walled-off = 길이 막힘
hud-card-gave-up = 탐색 포기
hud-card-analysed = { $count }칸 분석
hud-brain-hunter = 사냥꾼
hud-brain-nearest = 성급이
hud-brain-richest = 욕심쟁이
hud-brain-thief = 도둑
hud-brain-planner = 설계자
hud-brain-explorer = 탐험가
hud-brain-idle = 멈춤
hud-brain-random = 무작위
hud-brain-treasure = 수집가
hud-brain-miner = 광부
hud-brain-sapper = 공병
hud-brain-vulture = 독수리
hud-brain-trapper = 함정꾼
hud-brain-novice = 초보
hud-brain-adept = 고수
hud-brain-champion = 챔피언

## Bots' errors and the replay's timeline

hud-bot-errors =
    { $name } (오류: { $errors }, 시간 초과: { $timeouts })
    { $text }
hud-bot-prints =
    { $name } 출력:
    { $text }
hud-bot-fails =
    { $name } 오류:
    { $text }
hud-bot-late = { $name }: 응답이 늦어서 이번 수를 놓쳤어요.
hud-timeline-key = 선: 점수  ·  원: 맞은 쪽  ·  빨강: 오류와 늦은 응답  ·  아래: 획득, 폭탄

## Words on the board

hud-tag-you = 나 { $ticks }
hud-tag-stands = 지속 { $ticks }
hud-tag-cut-off = 길이 막힘
hud-tag-turns-away = 목표 변경
hud-tag-then = 세우면 { $ticks }
hud-tag-for-now = 임시 목표
hud-tag-in = 등장까지 { $ticks }
hud-tag-waits = 대기 { $ticks }
hud-gained-ammo = 탄약
hud-gained-key = 열쇠
hud-speech-ammo = 탄약 줍는 중
hud-speech-treasure = 보물 줍는 중
hud-speech-mining = 채굴 중
hud-speech-trap = 함정 놓는 중
hud-speech-blocking = 퇴로 막는 중
hud-speech-holding = 자리 지키는 중
hud-speech-opening = 길 뚫는 중

## The bar under the board

hud-move-to-start = 움직이면 시작해요.
hud-move-to-start-in = 움직이면 시작해요… { $seconds }
hud-swipe-to-start = 밀거나 탭하면 시작해요.
hud-swipe-to-start-in = 밀거나 탭하면 시작해요… { $seconds }
hud-tap-to-raise-wall = 칸을 탭하고, 한 번 더 탭하면 벽을 세워요.
hud-time-stands-still = 조준하는 동안에는 시간이 멈춰요.
hud-paused = 일시 정지
hud-recording-ends = 녹화는 여기까지예요
hud-click-to-drop-more = 모두 모았어요. 클릭해서 보물을 더 놓으세요
hud-tap-to-drop-more = 모두 모았어요. 탭해서 보물을 더 놓으세요
hud-game-over = 게임이 끝났어요. 결과 보기: { $control }
hud-either-keys = { $first } 또는 { $second }
hud-swipe-or-tap = 밀기 또는 탭

## Hints

hud-hint-given = 힌트: { $hint }
hud-thinking = 생각 중…
hud-next-up = 다음: 위로 { $steps }걸음 가세요.
hud-next-right = 다음: 오른쪽으로 { $steps }걸음 가세요.
hud-next-down = 다음: 아래로 { $steps }걸음 가세요.
hud-next-left = 다음: 왼쪽으로 { $steps }걸음 가세요.
hud-next-wall = 다음: 표시된 칸에 벽을 세우세요.
hud-next-bomb = 다음: 폭탄을 놓으세요.
hud-next-wait = 다음: { $turns }턴 대기하세요.
hud-cannot-be-won = 이제는 이길 수 없어요.
hud-no-win-found = 여기서 이기는 방법을 찾지 못했어요.
hud-undo-to-winnable = { $control }: 아직 이길 수 있던 { $moves }수 전으로 되돌려요.

## A rival that is pointed at

hud-rival-search = 길 찾기에는 { $search } 알고리즘을 써요.
hud-rival-weighted = 길 찾기에는 가중치 { $weight }의 { $search } 알고리즘을 써요.
hud-rival-rests = { $steps }걸음마다 쉬어요.
hud-rival-wants = 지금은 { $treasure } 쪽으로 가고 있어요.
hud-rival-next = 다음: { $targets }.
hud-arrival = { $target }까지 { $ticks }
hud-arrival-too-late = { $target }까지 { $ticks } (종료 후)
hud-its-goal = 목표

## A wall that is aimed

hud-wall-none-left = 여기에는 벽을 세울 수 없어요. 남은 벽이 없어요.
hud-wall-not-bare-floor = 여기에는 벽을 세울 수 없어요. 빈 바닥이 아니에요.
hud-wall-out-of-reach = 여기에는 벽을 세울 수 없어요. 너무 멀어요.
hud-wall-reach = 벽은 { $cells }칸 이내에만 세울 수 있어요.
hud-wall-stands = 여기 세운 벽은 { $time } 동안 서 있어요.
hud-wall-changes-nothing = 여기 세운 벽은 { $time } 동안 서 있지만, 누구의 다음 획득도 바꾸지 못해요.
hud-wall-changes = 여기 세운 벽은 { $time } 동안 서 있어요. { $effects }.
hud-effect-cut-off = { $name }: 길이 막힘
hud-effect-delay =
    { $late ->
        [yes] { $name }: { $target }까지 { $ticks } (종료 후) ({ $delay })
       *[no] { $name }: { $target }까지 { $ticks } ({ $delay })
    }
hud-effect-other =
    { $late ->
        [yes] { $name }: 목표를 바꿔 { $target }까지 { $ticks } (종료 후)
       *[no] { $name }: 목표를 바꿔 { $target }까지 { $ticks }
    }
hud-effect-twin =
    { $late ->
        [yes] { $name }: 목표를 바꿔 다른 { $target }까지 { $ticks } (종료 후)
       *[no] { $name }: 목표를 바꿔 다른 { $target }까지 { $ticks }
    }
hud-next-treasure = 다음 보물

## A cell that is pointed at

hud-treasure = { $name }: { $points }점.
hud-treasure-landing = { $name }: { $points }점, { $time } 뒤에 떨어져요.
hud-bomb = 폭탄. { $time } 뒤에 터져요.
hud-ammo = 탄약: 폭탄이 하나 늘어요.
hud-raised-wall = 세운 벽. { $time } 뒤에 무너져요.
hud-ore = 광석. 여러 번 터뜨려야 부서져요.
hud-crate = 상자. 한 번 터뜨리면 부서져요.
hud-bars = 창살
hud-unseen-cell = 아직 보지 못한 칸이에요.
hud-added-wall = 벽: 아무도 지나갈 수 없어요.
hud-solid-ground = { $name }: 아무도 지나갈 수 없어요.
hud-cleared-floor = 바닥: 들어가는 데 { $time } 걸려요.
hud-open-ground = { $name }: 들어가는 데 { $time } 걸려요.

## Who gets to a cell first

hud-racer = { $name } { $ticks }
hud-racer-you = 나 { $ticks }
hud-race-you-first = 내가 먼저 도착해요: { $times }.
hud-race-first = { $name } 쪽이 먼저 도착해요: { $times }.
hud-race-tie = 동시에 도착해요: { $times }.
hud-race-no-way = { $times }. 나는 아직 갈 길이 없어요.

## The result's heading

hud-you-win = 승리!
hud-wins = { $name } 승리
hud-not-this-time = 아쉬워요
hud-draw = 무승부

## How the game ended

hud-end-you-took =
    { $clock ->
        [turns] { $now }턴에 { $treasure } 획득으로 목표 { $goal }점을 달성했어요.
       *[time] { $now }에 { $treasure } 획득으로 목표 { $goal }점을 달성했어요.
    }
hud-end-took =
    { $clock ->
        [turns] { $name }: { $now }턴에 { $treasure } 획득으로 목표 { $goal }점을 달성했어요.
       *[time] { $name }: { $now }에 { $treasure } 획득으로 목표 { $goal }점을 달성했어요.
    }
hud-end-you-reached =
    { $clock ->
        [turns] { $now }턴에 { $goal }점을 달성했어요.
       *[time] { $now }에 { $goal }점을 달성했어요.
    }
hud-end-reached =
    { $clock ->
        [turns] { $name }: { $now }턴에 { $goal }점을 달성했어요.
       *[time] { $name }: { $now }에 { $goal }점을 달성했어요.
    }
hud-end-reached-together =
    { $clock ->
        [turns] { $now }턴에 선두가 동시에 { $goal }점을 달성했어요.
       *[time] { $now }에 선두가 동시에 { $goal }점을 달성했어요.
    }
hud-end-you-took-last =
    { $clock ->
        [turns] { $now }턴에 마지막 보물을 주웠어요. 점수가 가장 높은 쪽이 이겨요.
       *[time] { $now }에 마지막 보물을 주웠어요. 점수가 가장 높은 쪽이 이겨요.
    }
hud-end-took-last =
    { $clock ->
        [turns] { $name }: { $now }턴에 마지막 보물을 주웠어요. 점수가 가장 높은 쪽이 이겨요.
       *[time] { $name }: { $now }에 마지막 보물을 주웠어요. 점수가 가장 높은 쪽이 이겨요.
    }
hud-end-no-treasure = 남은 보물이 없어서 점수가 가장 높은 쪽이 이겨요.
hud-end-time =
    { $clock ->
        [turns] { $now }턴에 시간이 다 됐어요.
       *[time] { $now }에 시간이 다 됐어요.
    }
hud-end-you-knocked-out =
    { $clock ->
        [turns] { $now }턴에 상대({ $loser })를 쓰러뜨렸어요.
       *[time] { $now }에 상대({ $loser })를 쓰러뜨렸어요.
    }
hud-end-knocked-you-out =
    { $clock ->
        [turns] { $now }턴에 { $name }의 폭탄에 쓰러졌어요.
       *[time] { $now }에 { $name }의 폭탄에 쓰러졌어요.
    }
hud-end-knocked-out =
    { $clock ->
        [turns] { $loser }: { $now }턴에 { $name }의 폭탄에 쓰러졌어요.
       *[time] { $loser }: { $now }에 { $name }의 폭탄에 쓰러졌어요.
    }
hud-end-your-own-bomb =
    { $clock ->
        [turns] { $now }턴에 내가 놓은 폭탄에 쓰러졌어요.
       *[time] { $now }에 내가 놓은 폭탄에 쓰러졌어요.
    }
hud-end-own-bomb =
    { $clock ->
        [turns] { $name }: { $now }턴에 자기 폭탄에 쓰러졌어요.
       *[time] { $name }: { $now }에 자기 폭탄에 쓰러졌어요.
    }
hud-end-fight =
    { $clock ->
        [turns] { $now }턴에 싸움이 끝났어요.
       *[time] { $now }에 싸움이 끝났어요.
    }
hud-haul-treasure =
    { $clock ->
        [turns] { $now }턴에 { $treasure }
       *[time] { $now }에 { $treasure }
    }
hud-haul-more = 그 외 { $count }개

## What there is still to play for

hud-new-best = 최고 기록!
hud-run-ends = { $round }라운드에서 도전이 끝났어요. 최고 기록은 { $best }라운드예요.
hud-choose-upgrade = { $round }라운드에 쓸 강화를 고르세요.
hud-par-and-streak = 기준은 { $par }턴이에요. { $days }일 연속 성공 중이에요.
hud-for-two-stars = { $time } 안에 이기면 별 두 개를 받아요.
hud-for-three-stars = { $time } 안에 이기면 별 세 개를 받아요.
hud-for-the-medal = { $time } 안에 이기면 메달을 받아요.
hud-medal-equalled = 메달 획득! 자동 풀이만큼 빨랐어요.
hud-medal-beaten = 메달 획득! 자동 풀이보다도 빨랐어요!
hud-your-best = 내 최고 기록: { $time }.
hud-last-level = 마지막 레벨이었어요. 잘했어요!

## Solid agents

hud-end-arrived = { $ticks }틱 만에 모든 에이전트가 목표에 도착했어요.
hud-all-arrived = 모두 도착
