search-astar = A*
search-dijkstra = Dijkstra
search-breadth-first = Largura
search-depth-first = Profundidade
search-greedy = Gulosa
search-bidirectional = A* bidirecional
search-jump-points = Pontos de salto
search-wall-follower = Seguir a parede
search-prepared = Pré-processada

search-manhattan = Manhattan
search-euclidean = euclidiana
search-octile = octil
search-chebyshev = Chebyshev
search-zero = nula

search-code-begin = ponha o início na fila
search-code-loop = enquanto houver células na fila:
search-code-take-lowest-f = retire a célula de menor f
search-code-take-lowest-g = retire a célula de menor g
search-code-take-lowest-h = retire a célula de menor h
search-code-take-oldest = retire a célula mais antiga
search-code-take-newest = retire a célula mais recente
search-code-goal = se for o objetivo, pare
search-code-each = para cada vizinha:
search-code-skip = se fechada ou sem ganho, pule
search-code-queue = se nova, ponha na fila
search-code-improve = se mais barata, atualize g e pai
search-code-fail = se a fila esvaziou: sem caminho
search-code-trace-back = volte seguindo os pais
search-code-both-begin = ponha início e objetivo na fila
search-code-both-take = troque de lado; retire o menor f
search-code-both-goal = se nenhum f vence o encontro, pare
search-code-jump-each = para cada ponto de salto dela:
search-code-wall-begin = ponha a mão esquerda na parede
search-code-wall-loop = até dar a volta completa:
search-code-wall-goal = se aqui for o objetivo, pare
search-code-wall-take = tente esquerda, frente, direita, trás
search-code-wall-fail = desista
search-code-wall-trace-back = corte os becos sem saída

search-cell-with-state = { $cell } com { $state }
search-open = aberta
search-closed = fechada
search-current = atual
search-path = caminho

search-found =
    { $steps ->
        [0] { $steps } passos, custo { $cost }
        [one] { $steps } passo, custo { $cost }
       *[other] { $steps } passos, custo { $cost }
    }
search-no-path = Sem caminho

search-took = Retirou { $cell }.
search-took-backward = Retirou { $cell } do lado do objetivo.
search-took-because = Retirou { $cell }: { $reason }.
search-took-backward-because = Retirou { $cell } do lado do objetivo: { $reason }.

search-because-start = a busca começa pelo início
search-because-first-way = é a primeira saída livre, tentando esquerda, frente, direita e trás
search-because-only = é a única célula na fila
search-because-oldest = espera há mais tempo que { $other }
search-because-newest = entrou depois de { $other }, e a mais recente sai primeiro
search-because-lowest = seu { $letter } de { $own } é o menor; { $other } tem { $others }
search-because-lower-h = f empata em { $f } com { $other }; seu h é menor, { $own } contra { $others }
search-because-tie =
    { $decider ->
        [state] { $letter } empata em { $own } com { $other }; suas chaves e grades vêm antes na ordem
        [row] { $letter } empata em { $own } com { $other }; fica em uma linha mais acima
       *[column] { $letter } empata em { $own } com { $other }; fica mais à esquerda
    }
search-because-double-tie =
    { $decider ->
        [state] f empata em { $f } e h em { $h } com { $other }; suas chaves e grades vêm antes na ordem
        [row] f empata em { $f } e h em { $h } com { $other }; fica em uma linha mais acima
       *[column] f empata em { $f } e h em { $h } com { $other }; fica mais à esquerda
    }

search-note-new-h = nova: entra na fila com h = { $h }
search-note-new-f = nova: entra na fila com f = { $g } + { $h } = { $f }
search-note-new-g = nova: alcançada com g = { $g }
search-note-cheaper = mais barata por aqui: g cai de { $before } para { $g }
search-note-no-better = já na fila com g = { $before }; { $g } não é melhor
search-note-queued = já está na fila
search-note-visited = já visitada
search-note-closed = já fechada
search-note-new-state = agora com { $state }; { $note }

search-not-promised = O caminho ótimo não é garantido: { $reason }.
search-best-all-the-same = Desta vez achou um ótimo mesmo assim.
search-costs-more = Este custa { $more } a mais que o ótimo, { $best } ({ $percent }% acima).
search-caveat-weight = um peso acima de 1 faz a heurística superestimar
search-caveat-manhattan = a distância de Manhattan superestima quando há diagonais
search-caveat-diagonal = a busca em largura conta a diagonal como um passo
search-caveat-mud = a busca em largura conta passos e ignora a lama
search-caveat-depth-first = a busca em profundidade fica com o primeiro que acha
search-caveat-greedy = a busca gulosa ignora o custo acumulado
search-caveat-wall-follower = quem segue a parede vai aonde ela levar

search-refusal-uneven-costs = a busca por pontos de salto exige células de mesmo custo, e este tabuleiro tem lama ou outros custos
search-refusal-diagonals = quem segue a parede só anda em quatro direções
search-refusal-circled = a busca deu a volta completa, e a parede não leva ao objetivo
search-refusal-fixtures = com chaves, portas, placas, passagens e portais, a busca deve ir em um só sentido, um passo reto por vez

search-route-portal = Passo { $step }, { $cell }: entra no { $fixture } e sai em { $exit }.
search-route-picks-up = Passo { $step }, { $cell }: pega a { $fixture }.
search-route-flips = Passo { $step }, { $cell }: pisa na { $fixture }, que inverte as grades.
search-route-bars = Passo { $step }, { $cell }: passa pelas grades enquanto estão abertas.
search-route-passes = Passo { $step }, { $cell }: passa pela { $fixture }.

search-verdict = { $verdict }.
search-verdict-out-of-reach = { $verdict }. Nenhum caminho chega a esse objetivo.
search-verdict-shortest =
    { $steps ->
        [0] { $walker } chega ao objetivo em { $steps } passos, pelo caminho mais curto
        [one] { $walker } chega ao objetivo em { $steps } passo, pelo caminho mais curto
       *[other] { $walker } chega ao objetivo em { $steps } passos, pelo caminho mais curto
    }
search-verdict-cheapest =
    { $steps ->
        [0] { $walker } chega ao objetivo em { $steps } passos com custo { $cost }, o menor possível
        [one] { $walker } chega ao objetivo em { $steps } passo com custo { $cost }, o menor possível
       *[other] { $walker } chega ao objetivo em { $steps } passos com custo { $cost }, o menor possível
    }
search-verdict-longer =
    { $steps ->
        [one] { $walker } chega ao objetivo em { $steps } passo, mas o mínimo é { $best }; sai de todos os caminhos mais curtos ao ir de { $from } para { $to }
       *[other] { $walker } chega ao objetivo em { $steps } passos, mas o mínimo é { $best }; sai de todos os caminhos mais curtos ao ir de { $from } para { $to }
    }
search-verdict-costlier =
    { $steps ->
        [one] { $walker } chega ao objetivo em { $steps } passo com custo { $cost }, mas o mínimo é { $best }; sai de todos os caminhos de menor custo ao ir de { $from } para { $to }
       *[other] { $walker } chega ao objetivo em { $steps } passos com custo { $cost }, mas o mínimo é { $best }; sai de todos os caminhos de menor custo ao ir de { $from } para { $to }
    }
search-verdict-visits =
    { $steps ->
        [0] { $walker } mostra a ordem de uma busca, em { $steps } passos
        [one] { $walker } mostra a ordem de uma busca, em { $steps } passo
       *[other] { $walker } mostra a ordem de uma busca, em { $steps } passos
    }
search-verdict-never-leaves = { $walker } não chega: nunca sai de { $cell }, e o objetivo é { $goal }
search-verdict-stops-short =
    { $steps ->
        [one] { $walker } para em { $cell } após { $steps } passo, e o objetivo é { $goal }
       *[other] { $walker } para em { $cell } após { $steps } passos, e o objetivo é { $goal }
    }
search-verdict-circles =
    { $steps ->
        [one] { $walker } anda em círculo: após { $steps } passo está de volta a { $cell }, sem ter chegado a { $goal }
       *[other] { $walker } anda em círculo: após { $steps } passos está de volta a { $cell }, sem ter chegado a { $goal }
    }
search-verdict-starts-outside = { $walker } começa em { $from }, que fica fora do labirinto
search-verdict-leaves-maze = { $walker } sai do labirinto, de { $from } para { $to }
search-verdict-jumps = { $walker } salta de { $from } para { $to }, que não fica a um passo
search-verdict-cannot-pass = { $walker } não consegue passar de { $from } para { $to } ({ $fixture })
search-verdict-through-wall = { $walker } atravessa a parede entre { $from } e { $to }
