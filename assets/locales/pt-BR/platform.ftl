platform-link-copied = Link copiado. Cole em uma mensagem para compartilhar
platform-long-link-copied = Link copiado. Ele tem { $length } caracteres, e alguns aplicativos de conversa cortam em { $limit }
platform-cannot-share = Não dá para compartilhar: { $why }
platform-link-no-lesson = não há lição com esse número
platform-link-bad-date = a data não está no formato AAAA-MM-DD

platform-cannot-save = Não foi possível salvar { $file }: { $why }
platform-save-left-alone = { $file } fica como está, e nada será salvo nele: { $why }
platform-save-newer = { $file } fica como está, e nada será salvo nele: foi gravado por um Starhoard mais novo
platform-save-damaged =
    Um arquivo danificado foi guardado como { $file }
    { $damage }

platform-title-browser = Fases e replays
platform-title-import = Abrir um labirinto
platform-quit = Encerrar Starhoard
