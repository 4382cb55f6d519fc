### The screen that asks what the characters or colours of a maze from elsewhere mean.

## The top bar, which has to fit a phone

import-back = 뒤로
import-play = 플레이
import-lab = 실험실
import-save = 레벨로 저장

## The pickers

import-shortest-path = 최단 경로는 { $steps }걸음이에요.
import-no-ends = 시작과 목표가 없어서 게임이 정해요.
import-no-start = 시작이 없어서 게임이 정해요.
import-no-goal = 목표가 없어서 게임이 정해요.
import-no-path = 시작에서 목표로 가는 경로가 없어요. 벽과 바닥이 뒤바뀌지 않았나요?
import-ask-colours = 각 색은 무엇을 뜻하나요?
import-ask-characters = 각 문자는 무엇을 뜻하나요?
import-space = 공백
import-colour =
    { $colour ->
        [black] 검정
        [white] 하양
        [dark] 어두운 색
        [light] 밝은 색
        [red] 빨강
        [orange] 주황
        [yellow] 노랑
        [green] 초록
        [cyan] 청록
        [blue] 파랑
        [purple] 보라
       *[other] { $colour }
    }
import-times = { $count }개
import-start = 시작
import-goal = 목표

## How the file was read

import-read = { $size }칸으로 읽었어요.
import-read-with-thin-walls = 얇은 벽이 있는 { $size }칸으로 읽었어요.
import-from-lists = 칸은 중첩 리스트에서 가져왔어요.
import-separated =
    { $separator ->
        [spaces] 칸은 공백으로 구분돼요.
        [tabs] 칸은 탭으로 구분돼요.
        [semicolons] 칸은 세미콜론으로 구분돼요.
        [bars] 칸은 세로줄로 구분돼요.
       *[commas] 칸은 쉼표로 구분돼요.
    }
import-pixels = 한 칸의 너비는 { $pixels }픽셀이에요.
import-ignored-lines = 미로가 아닌 { $lines }줄은 건너뛰었어요.

## Notices

import-no-symbols = { $path }: 고를 문자나 색이 없어요
import-saved = 내 레벨에 저장했어요: { $name }
import-cannot-save = { $path } 파일을 저장할 수 없어요: { $why }
