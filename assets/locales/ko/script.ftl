script-close = 닫기
script-close-tip = 프로그램은 run() 다음부터 계속 실행됩니다
script-compare = 탐색을 A*와 비교
script-never-searched = 프로그램이 maze_map을 읽지 않았습니다
script-search-number = 탐색 { $number }
script-step-of = { $step } / { $last }단계
script-slower = 느리게
script-faster = 빠르게
script-keys = { $step_keys } 단계   ·   스페이스 재생   ·   { $speed_keys } 속도   ·   Home 처음으로   ·   휠 확대, 끌어서 이동, F 맞춤   ·   T 테마

script-labels = 레이블
script-paths = 경로
script-no-paths = tracePath에 넘긴 경로가 없습니다.
script-reached-goal = { $steps }걸음 만에 목표에 도달했습니다.
script-steer-arrows = 방향키로 움직이세요. 지금까지 { $steps }걸음입니다.
script-steer-letters = { $keys } 키로 움직이세요. 지금까지 { $steps }걸음입니다.
script-steer-either = 방향키나 { $keys } 키로 움직이세요. 지금까지 { $steps }걸음입니다.
script-program = 프로그램
script-looked-at = { $cells }칸 중 { $count }칸을 살펴봤습니다.
script-running = 다시 실행하는 중…
script-save-to-run = 파일을 저장하면 다시 실행합니다.
script-seed = 시드는 { $seed }입니다.

script-ran-again = 다시 실행했어요
script-not-watched = 프로그램을 저장해도 다시 실행되지 않아요: { $error }
script-could-not-run = 프로그램을 실행할 수 없었습니다.
script-no-maze = 이제 프로그램이 미로를 만들지 않습니다.
script-last-good-run = 트레이스백은 터미널에 있습니다. 지금 보이는 것은 마지막으로 실행에 성공한 버전입니다.

script-square =
    { $colour ->
        [dark] 어두운 사각형
        [light] 밝은 사각형
        [black] 검은 사각형
        [red] 빨간 사각형
        [cyan] 청록색 사각형
        [green] 초록색 사각형
        [yellow] 노란 사각형
       *[blue] 파란 사각형
    }
script-arrow =
    { $colour ->
        [dark] 어두운 화살표
        [light] 밝은 화살표
        [black] 검은 화살표
        [red] 빨간 화살표
        [cyan] 청록색 화살표
        [green] 초록색 화살표
        [yellow] 노란 화살표
       *[blue] 파란 화살표
    }

script-cause-markers = 마커에 비용이 있다면 의도한 결과일 수 있습니다.
script-cause-reversed-dictionary = 딕셔너리가 목표에서 시작 칸으로 이어집니다. 방향을 뒤집으세요.
script-cause-reversed-list = 리스트가 목표에서 시작 칸으로 이어집니다. 순서를 뒤집으세요.
script-cause-swapped = 행과 열을 맞바꾸면 맞는 경로입니다. 칸은 (행, 열) 순서입니다.
script-cause-not-a-key = 에이전트가 있는 칸이 딕셔너리의 키에 없습니다.
