picture-step = { $step }단계
picture-stopped = 중단
picture-work = { $cells }칸 중 { $analysed }칸 분석
picture-work-among-fixtures = { $analysed }칸 분석(상태마다 한 번)

picture-mud = 진흙, 비용 { $cost }
picture-costly-ground = 비용이 큰 지형
picture-in-queue = 큐(열린 목록)에 있음
picture-just-taken = 방금 꺼냄
picture-looked-at = 살펴본 칸: { $count }개

picture-more-fixtures = 이 밖에 장치 { $count }개를 더 지납니다.
picture-task = { $search }: S { $from }에서 G { $to }까지.
picture-each-cell = 각 칸의 왼쪽 위에 f, 왼쪽 아래에 g, 오른쪽 아래에 h, 오른쪽 위에 꺼낸 순서를 적고, 부모를 향하는 화살표를 그립니다.
picture-each-cell-without-h = 각 칸의 왼쪽 아래에 g, 오른쪽 위에 꺼낸 순서를 적고, 부모를 향하는 화살표를 그립니다.
picture-before-first-step = 첫 단계 전입니다.
picture-after-step = { $step }단계를 마친 뒤입니다.
picture-finished = { $step }단계에서 끝났습니다. 경로는 { $steps }걸음이고 비용은 { $cost }입니다.
picture-finished-with-no-path = { $step }단계에서 끝났고, 경로는 없습니다.
picture-states = 열쇠와 창살 상태가 다르면 같은 칸을 다시 탐색합니다. 칸에는 가장 최근의 값을 표시합니다.

picture-key-step = 단계
picture-key-cell = 칸
picture-key-parent = 부모
picture-key-queue = 큐
