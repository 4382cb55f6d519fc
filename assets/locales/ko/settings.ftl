settings-title = 설정
settings-language = 언어
settings-sounds = 효과음
settings-music = 음악
settings-full-screen = 전체 화면
settings-scale = UI 크기
settings-theme = 테마
settings-colours = 색상
settings-motion = 움직임
settings-keys = 조작 키
settings-back = 뒤로

settings-player-1 = 플레이어 1
settings-player-2 = 플레이어 2
settings-reset-keys = 모두 초기화
settings-press-a-key = 키 입력…
settings-both-sets = 혼자 할 때는 양쪽 키를 모두 쓸 수 있어요.
