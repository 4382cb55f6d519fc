levels-built-in = Do jogo
levels-yours = Suas fases

levels-link = link
levels-link-cut-short = este link está cortado ou danificado; peça-o de novo e copie-o inteiro
levels-link-newer = este link é da versão { $version }; atualize o Starhoard para abri-lo
levels-link-too-large = este link passa do limite de uma fase, que é de { $megabytes } MB
levels-link-too-long = esta fase é grande demais para um link de { $length } caracteres; envie o arquivo dela
levels-link-malformed = este link não contém o que o botão Compartilhar gera: { $why }
levels-link-empty = este endereço não contém uma fase; um link do botão Compartilhar inclui #v{ $version }=
