platform-link-copied = 링크를 복사했어요. 메시지에 붙여 넣어 공유하세요
platform-long-link-copied = 링크를 복사했어요. 길이가 { $length }자인데, 일부 메신저는 { $limit }자에서 잘라요
platform-cannot-share = 공유할 수 없어요: { $why }
platform-link-no-lesson = 그 번호의 강의는 없어요
platform-link-bad-date = 날짜가 YYYY-MM-DD 형식이 아니에요

platform-cannot-save = { $file } 파일을 저장할 수 없어요: { $why }
platform-save-left-alone = { $file } 파일은 그대로 두고 아무것도 저장하지 않아요: { $why }
platform-save-newer = { $file } 파일은 더 새로운 Starhoard가 만든 것이라, 그대로 두고 아무것도 저장하지 않아요
platform-save-damaged =
    손상된 파일을 따로 옮겨 뒀어요: { $file }
    { $damage }

platform-title-browser = 레벨과 리플레이
platform-title-import = 미로 열기
platform-quit = Starhoard 종료
