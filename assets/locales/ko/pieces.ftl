### The things on a board. Names are in lower case, as they stand inside a sentence.

## Ground and treasure

pieces-wall = 벽
pieces-floor = 바닥
pieces-mud = 진흙
pieces-rough-ground = 험한 땅
pieces-water = 물
pieces-grass = 풀밭
pieces-sand = 모래
pieces-ice = 얼음
pieces-coin = 동전
pieces-gem = 보석
pieces-chest = 보물 상자
pieces-crown = 왕관

## Fixtures, and what each does

pieces-gold-key = 황금 열쇠
pieces-jade-key = 비취 열쇠
pieces-ruby-key = 루비 열쇠
pieces-key-help = 먼저 밟는 쪽이 가지고, 같은 색 문을 모두 지나갈 수 있어요.
pieces-gold-door = 황금 문
pieces-jade-door = 비취 문
pieces-ruby-door = 루비 문
pieces-door-help = 같은 색 열쇠가 있어야 지나갈 수 있어요.
pieces-plate = 발판
pieces-plate-help = 누구든 밟을 때마다 닫힌 창살은 모두 열리고 열린 창살은 모두 닫혀요.
pieces-shut-bars = 닫힌 창살
pieces-shut-bars-help = 지금은 닫혀 있어요. 아무 발판이나 밟으면 열려요.
pieces-open-bars = 열린 창살
pieces-open-bars-help = 지금은 열려 있어요. 아무 발판이나 밟으면 닫혀요.
pieces-gate-up = 위쪽 일방통행로
pieces-gate-right = 오른쪽 일방통행로
pieces-gate-down = 아래쪽 일방통행로
pieces-gate-left = 왼쪽 일방통행로
pieces-gate-help = 화살표 반대 방향으로는 드나들 수 없어요.
pieces-portal = 포털
pieces-portal-help = 들어가면 같은 틱에 모양이 같은 포털로 나와요.

## A walker's state in a search, as it follows "with" or stands in brackets

pieces-state =
    { $keys ->
        [gold] 황금 열쇠
        [jade] 비취 열쇠
        [ruby] 루비 열쇠
        [gold-jade] 황금·비취 열쇠
        [gold-ruby] 황금·루비 열쇠
        [jade-ruby] 비취·루비 열쇠
        [gold-jade-ruby] 황금·비취·루비 열쇠
       *[none] 열쇠 없음, 창살 그대로
    }
pieces-state-flipped =
    { $keys ->
        [gold] 황금 열쇠, 창살 반전
        [jade] 비취 열쇠, 창살 반전
        [ruby] 루비 열쇠, 창살 반전
        [gold-jade] 황금·비취 열쇠, 창살 반전
        [gold-ruby] 황금·루비 열쇠, 창살 반전
        [jade-ruby] 비취·루비 열쇠, 창살 반전
        [gold-jade-ruby] 황금·비취·루비 열쇠, 창살 반전
       *[none] 창살 반전
    }
