language-name = 한국어
language-decimal-mark = .
language-automatic = 자동
language-faults =
    이 언어의 일부 메시지를 쓸 수 없어요.
    { $faults }
language-unknown = "{ $tag }" 언어는 없어요. 쓸 수 있는 언어: { $tags }
