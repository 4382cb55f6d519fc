language-name = Português
language-decimal-mark = ,
language-automatic = automático
language-faults =
    Algumas mensagens deste idioma não podem ser usadas:
    { $faults }
language-unknown = Não existe o idioma "{ $tag }". Os idiomas são: { $tags }
