### What the editor finds out about a level. `starhoard check` prints the English, so none ends with a full stop.

## The board. The editor shows a finding, a colon, and then its help

findings-stranded-agent = { $at }의 에이전트는 어떤 보물에도 갈 수 없어요
findings-no-floor = 보드에 바닥이 없어요
findings-cut-off-treasure = 아무도 { $at }의 보물에 갈 수 없어요
findings-cut-off-treasure-help = 시작 칸에서 길을 내거나 보물을 옮기세요
findings-no-bombs = 폭탄이 없으면 상자, 광석, 탄약은 쓸모가 없어요
findings-no-bombs-help = "폭탄과 체력"을 켜세요
findings-goal-too-high = 목표는 { $goal }점인데 얻을 수 있는 보물은 { $points }점뿐이에요
findings-goal-too-high-help = "계속 나타나기"를 켜거나 목표를 낮추세요
findings-no-plate = 창살을 움직일 발판이 없어요
findings-no-plate-help = 발판({ $symbol })을 그리세요
findings-no-key = 문을 열 열쇠가 없어요
findings-no-key-help = { $key }({ $symbol }) 하나를 그리세요
findings-lone-portal = { $number }번 포털은 어디로도 이어지지 않아요
findings-lone-portal-help = 포털은 번호마다 정확히 두 개씩 그리세요

## The solver. The editor gives each a capital letter

findings-cannot-be-won = 이 레벨은 이길 수 없어요
findings-win-unknown = 상태 { $states }개를 살펴봤지만 이길 수 있는지 알아내지 못했어요
findings-won-in = { $turns }턴 만에 이길 수 있어요
findings-won-in-fewest = { $turns }턴 만에 이길 수 있고, 이게 최소예요
findings-stars-out-of-reach = 별 세 개는 받을 수 없어요: 기준은 { $asked }턴인데 가장 빠른 승리는 { $turns }턴이에요
findings-stars-in-doubt = 별 세 개는 못 받을 수도 있어요: 기준은 { $asked }턴인데 찾아낸 가장 빠른 승리는 { $turns }턴이에요
findings-medal-out-of-reach = 메달은 받을 수 없어요: 기준은 { $asked }턴인데 가장 빠른 승리는 { $turns }턴이에요
findings-medal-in-doubt = 메달은 못 받을 수도 있어요: 기준은 { $asked }턴인데 찾아낸 가장 빠른 승리는 { $turns }턴이에요
findings-won-without-walls =
    { $count ->
       *[other] 벽 없이도 이길 수 있어요
    }
findings-won-without-key = { $at }의 { $key } 없이도 이길 수 있어요
