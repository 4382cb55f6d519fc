search-astar = A*
search-dijkstra = 다익스트라
search-breadth-first = 너비 우선
search-depth-first = 깊이 우선
search-greedy = 탐욕 탐색
search-bidirectional = 양방향 A*
search-jump-points = 점프 포인트
search-wall-follower = 벽 따라가기
search-prepared = 전처리 탐색

search-manhattan = 맨해튼
search-euclidean = 유클리드
search-octile = 옥타일
search-chebyshev = 체비쇼프
search-zero = 항상 0

search-code-begin = 시작 칸을 큐에 넣는다
search-code-loop = 큐에 칸이 있는 동안:
search-code-take-lowest-f = f가 가장 작은 칸을 꺼낸다
search-code-take-lowest-g = g가 가장 작은 칸을 꺼낸다
search-code-take-lowest-h = h가 가장 작은 칸을 꺼낸다
search-code-take-oldest = 가장 먼저 넣은 칸을 꺼낸다
search-code-take-newest = 가장 나중에 넣은 칸을 꺼낸다
search-code-goal = 목표이면 멈춘다
search-code-each = 각 이웃 칸에 대해:
search-code-skip = 닫혔거나 이득이 없으면 건너뛴다
search-code-queue = 새 칸이면 큐에 넣는다
search-code-improve = 더 싸면 g와 부모를 갱신한다
search-code-fail = 큐가 비었으면: 경로 없음
search-code-trace-back = 부모를 따라 거슬러 간다
search-code-both-begin = 시작 칸과 목표 칸을 큐에 넣는다
search-code-both-take = 양쪽에서 번갈아 최소 f를 꺼낸다
search-code-both-goal = 만난 경로보다 작은 f가 없으면 멈춘다
search-code-jump-each = 그 칸의 각 점프 포인트에 대해:
search-code-wall-begin = 왼손을 벽에 댄다
search-code-wall-loop = 한 바퀴를 다 돌 때까지:
search-code-wall-goal = 여기가 목표이면 멈춘다
search-code-wall-take = 왼쪽, 앞, 오른쪽, 뒤 순으로 간다
search-code-wall-fail = 포기한다
search-code-wall-trace-back = 막다른 길을 잘라 낸다

search-cell-with-state = { $cell }[{ $state }]
search-open = 열림
search-closed = 닫힘
search-current = 현재
search-path = 경로

search-found = { $steps }걸음, 비용 { $cost }
search-no-path = 경로 없음

search-took = { $cell } 칸을 꺼냈습니다.
search-took-backward = 목표 쪽에서 { $cell } 칸을 꺼냈습니다.
search-took-because = { $cell } 칸을 꺼냈습니다. { $reason }.
search-took-backward-because = 목표 쪽에서 { $cell } 칸을 꺼냈습니다. { $reason }.

search-because-start = 탐색은 시작 칸에서 출발합니다
search-because-first-way = 왼쪽, 앞, 오른쪽, 뒤 순으로 보아 처음 열린 길입니다
search-because-only = 큐에 있는 유일한 칸입니다
search-because-oldest = { $other } 칸보다 오래 기다렸습니다
search-because-newest = { $other } 칸보다 나중에 들어왔고, 나중에 들어온 칸이 먼저 나갑니다
search-because-lowest = { $letter } 값({ $own })이 가장 작습니다. { $other } 칸은 { $others }입니다
search-because-lower-h = f 값({ $f })은 { $other } 칸과 동점이지만, h 값이 더 작습니다({ $own } 대 { $others })
search-because-tie =
    { $decider ->
        [state] { $letter } 값({ $own })이 { $other } 칸과 동점이고, 열쇠와 창살 상태의 순서가 앞섭니다
        [row] { $letter } 값({ $own })이 { $other } 칸과 동점이고, 더 위쪽 행에 있습니다
       *[column] { $letter } 값({ $own })이 { $other } 칸과 동점이고, 더 왼쪽에 있습니다
    }
search-because-double-tie =
    { $decider ->
        [state] f 값({ $f })과 h 값({ $h })이 { $other } 칸과 동점이고, 열쇠와 창살 상태의 순서가 앞섭니다
        [row] f 값({ $f })과 h 값({ $h })이 { $other } 칸과 동점이고, 더 위쪽 행에 있습니다
       *[column] f 값({ $f })과 h 값({ $h })이 { $other } 칸과 동점이고, 더 왼쪽에 있습니다
    }

search-note-new-h = 새 칸: 큐에 추가, h = { $h }
search-note-new-f = 새 칸: 큐에 추가, f = { $g } + { $h } = { $f }
search-note-new-g = 새 칸: 도달, g = { $g }
search-note-cheaper = 이 길이 더 쌈: g 감소, { $before } → { $g }
search-note-no-better = 이미 큐에 있음(g = { $before }), 새 값({ $g })은 이득 없음
search-note-queued = 이미 큐에 있음
search-note-visited = 이미 방문함
search-note-closed = 이미 닫힘
search-note-new-state = 상태 바뀜[{ $state }], { $note }

search-not-promised = 최적 경로가 보장되지 않습니다. { $reason }.
search-best-all-the-same = 그래도 이번에는 최적 경로를 찾았습니다.
search-costs-more = 이 경로는 최적 비용({ $best })보다 { $more }만큼 더 듭니다({ $percent }% 초과).
search-caveat-weight = 가중치가 1보다 크면 휴리스틱이 과대평가합니다
search-caveat-manhattan = 대각선 이동이 되면 맨해튼 거리는 과대평가합니다
search-caveat-diagonal = 너비 우선 탐색은 대각선도 한 걸음으로 셉니다
search-caveat-mud = 너비 우선 탐색은 걸음 수만 세고 진흙은 무시합니다
search-caveat-depth-first = 깊이 우선 탐색은 처음 찾은 경로를 그대로 씁니다
search-caveat-greedy = 탐욕 탐색은 지금까지의 비용을 무시합니다
search-caveat-wall-follower = 벽 따라가기는 벽이 이끄는 대로 갑니다

search-refusal-uneven-costs = 점프 포인트 탐색은 모든 칸의 비용이 같아야 하는데, 이 보드에는 진흙처럼 비용이 다른 칸이 있습니다
search-refusal-diagonals = 벽 따라가기는 네 방향으로만 움직입니다
search-refusal-circled = 벽을 따라 한 바퀴를 다 돌았습니다. 이 벽은 목표로 이어지지 않습니다
search-refusal-fixtures = 열쇠, 문, 발판, 일방통행로, 포털이 있으면 한쪽에서만, 상하좌우로 한 걸음씩 탐색해야 합니다

search-route-portal = { $step }번째 걸음, { $cell }: { $fixture }에 들어가 { $exit } 칸으로 나옵니다.
search-route-picks-up = { $step }번째 걸음, { $cell }: { $fixture } 하나를 줍습니다.
search-route-flips = { $step }번째 걸음, { $cell }: { $fixture }에 올라서서 창살을 반전시킵니다.
search-route-bars = { $step }번째 걸음, { $cell }: 창살이 열려 있는 동안 지나갑니다.
search-route-passes = { $step }번째 걸음, { $cell }: { $fixture } 칸을 지나갑니다.

search-verdict = { $verdict }.
search-verdict-out-of-reach = { $verdict }. 그 목표에 닿는 경로는 없습니다.
search-verdict-shortest = { $walker }: { $steps }걸음 만에 목표에 도달합니다. 최단 경로입니다
search-verdict-cheapest = { $walker }: { $steps }걸음 만에 목표에 도달합니다. 비용은 { $cost }이며, 최소 비용입니다
search-verdict-longer = { $walker }: { $steps }걸음 만에 목표에 도달하지만, { $best }걸음이면 충분합니다. { $from }에서 { $to } 칸으로 가면서 모든 최단 경로를 벗어납니다
search-verdict-costlier = { $walker }: { $steps }걸음 만에 목표에 도달합니다. 비용은 { $cost }인데, 최소 비용은 { $best }입니다. { $from }에서 { $to } 칸으로 가면서 모든 최소 비용 경로를 벗어납니다
search-verdict-visits = { $walker }: 탐색 순서를 { $steps }단계로 보여 줍니다
search-verdict-never-leaves = { $walker }: { $cell }에서 움직이지 않습니다. 목표는 { $goal }입니다
search-verdict-stops-short = { $walker }: { $steps }걸음을 간 뒤 { $cell }에서 멈춥니다. 목표는 { $goal }입니다
search-verdict-circles = { $walker }: 제자리를 맴돕니다. { $steps }걸음 뒤 { $cell } 칸으로 돌아오고, { $goal }에는 도달하지 못합니다
search-verdict-starts-outside = { $walker }: 미로 밖인 { $from }에서 시작합니다
search-verdict-leaves-maze = { $walker }: { $from }에서 { $to } 칸으로 가면서 미로를 벗어납니다
search-verdict-jumps = { $walker }: { $from }에서 한 걸음 거리가 아닌 { $to } 칸으로 건너뜁니다
search-verdict-cannot-pass = { $walker }: { $fixture } 때문에 { $from }에서 { $to } 칸으로 갈 수 없습니다
search-verdict-through-wall = { $walker }: { $from } 칸과 { $to } 칸 사이의 벽을 뚫고 지나갑니다
