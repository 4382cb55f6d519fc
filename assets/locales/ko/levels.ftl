levels-built-in = 기본 레벨
levels-yours = 내 레벨

levels-link = 링크
levels-link-cut-short = 링크가 잘렸거나 손상됐어요. 다시 받아서 끝까지 복사해 주세요
levels-link-newer = 버전 { $version } 링크예요. 열려면 Starhoard를 업데이트해 주세요
levels-link-too-large = 링크의 내용이 레벨의 최대 크기인 { $megabytes } MB를 넘어요
levels-link-too-long = 레벨이 너무 커서 { $length }자 링크에 담을 수 없어요. 파일로 보내 주세요
levels-link-malformed = 공유 버튼으로 만든 링크가 아니에요: { $why }
levels-link-empty = 이 주소에는 레벨이 없어요. 공유 버튼으로 만든 링크에는 #v{ $version }= 부분이 있어요
