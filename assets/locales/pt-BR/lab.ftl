lab-back = ← Voltar
lab-back-to-game = ← Voltar ao jogo
lab-lessons = Lições ▼
lab-tools = Opções ▼
lab-playground = Área livre
lab-last-search = { $name }: última busca
lab-compare = + Comparar
lab-block = Bloco
lab-thin-wall = Parede fina
lab-mud = Lama
lab-undo = Desfazer
lab-redo = Refazer
lab-save = Salvar
lab-save-tip = Guarda este tabuleiro como uma fase. Ctrl+S
lab-xy-tip = Coluna e linha, a partir de 0
lab-row-column = (linha, coluna)
lab-row-column-tip = A partir de 1, como no pyamaze

lab-step-of = Passo { $step } de { $last }
lab-speed-unit = passos/s
lab-keys = ← → passo   ·   Espaço reproduz   ·   arraste o herói ou a bandeira   ·   clique pinta, clique direito apaga   ·   roda dá zoom, botão do meio ou Shift+setas movem, F enquadra   ·   T tema
lab-keys-fixed-board = ← → passo   ·   Espaço reproduz   ·   roda dá zoom, botão do meio ou Shift+setas movem, F enquadra   ·   T tema
lab-fingers = Arraste o herói ou a bandeira   ·   toque para pintar, e de novo para apagar   ·   dois dedos dão zoom e movem

lab-weight-tip = O peso da heurística. Arraste, ou clique para digitar
lab-four-ways = 4 direções
lab-eight-ways = 8 direções
lab-ways-tip = Permite ou proíbe passos na diagonal
lab-remove-search = Remover esta busca

lab-work-brief = analisadas: { $analysed }
lab-work = analisadas: { $analysed } de { $cells }, retiradas: { $taken }
lab-work-among-fixtures = analisadas (uma vez por estado): { $analysed }, retiradas: { $taken }
lab-stopped = Parou: { $reason }.
lab-program-note = Uma célula conta como retirada na primeira leitura de suas paredes.

lab-algorithm = O algoritmo
lab-on-the-board = No tabuleiro
lab-early = antes
lab-late = depois
lab-hatched = hachurada: lama, aberta ou fechada
lab-other-state = alcançada com outras chaves ou grades
lab-numbers = No alto, à esquerda: f = g + h. Embaixo, à esquerda: g, o custo acumulado. Embaixo, à direita: h, a estimativa até o objetivo. As setas apontam para os pais. Dê zoom para ver.

lab-this-step = Este passo
lab-start-queued = O início, { $cell }, entra na fila.
lab-start-queued-with-f = O início, { $cell }, entra na fila com f = g + h = 0 + { $h } = { $h }.
lab-which-is-next = Qual é a próxima célula?
lab-path-complete = Isso completa o caminho.
lab-tracing = Seguir as setas de volta a partir do objetivo dá o caminho.
lab-walking = O caminho é conhecido, e o agente o percorre.
lab-refused = Esta busca não consegue lidar com este tabuleiro, e por isso para.
lab-queue-empty = A fila está vazia. Todas as células alcançáveis foram retiradas, e o objetivo não estava entre elas.

lab-queue = Fila ({ $length })
lab-priority-queue = Fila de prioridade ({ $length })
lab-queue-hidden = Oculta enquanto você escolhe.
lab-queue-cell = célula
lab-queue-next = próx.
lab-queue-more = e mais { $count }
lab-with-state = Com { $state }
lab-route = A rota
lab-route-plain = O caminho de menor custo não passa por chave, porta, placa, passagem nem portal.

lab-side-by-side = Lado a lado
lab-column-analysed = analisadas
lab-column-taken = retiradas
lab-column-cost = custo
lab-no-cost = –
lab-first-difference = Ir à primeira diferença: passo { $step }
lab-no-difference = Elas retiram as mesmas células na mesma ordem.
lab-plot = Células analisadas, passo a passo
lab-plot-cells =
    { $count ->
        [one] { $count } célula
       *[other] { $count } células
    }
lab-plot-steps =
    { $count ->
        [one] { $count } passo
       *[other] { $count } passos
    }
lab-path-cost = Custo do caminho
lab-bar-no-path = sem caminho

lab-page = Página { $page } de { $pages }
lab-page-brief = { $page } de { $pages }
lab-previous = ← Anterior
lab-next = Próxima →
lab-next-lesson = Próxima lição →
lab-to-playground = Área livre →
lab-right = Certo.
lab-wrong-not-queued = Essa não: { $cell } ainda não está na fila. Só uma célula aberta pode ser retirada.
lab-wrong-closed = Essa não: { $cell } já foi retirada e está fechada.
lab-wrong-not-first = Essa não. Outra célula aberta sai antes: { $reason }.

lab-lesson-reloaded = Lição recarregada
lab-lesson-not-watched = Salvar a lição não vai recarregá-la: { $error }
lab-lesson-kept = A última versão válida continua aberta.
lab-saved-and-downloaded = Salvo entre as suas fases e baixado
lab-saved-as = Salvo entre as suas fases, como { $path }
lab-cannot-save = Não foi possível salvar { $path }: { $error }

## Solid agents

lab-watch-meeting = ▶ Ver o encontro
