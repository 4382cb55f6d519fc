picture-step = Passo { $step }
picture-stopped = Parou
picture-work = células analisadas: { $analysed } de { $cells }
picture-work-among-fixtures = analisadas (uma vez por estado): { $analysed }

picture-mud = lama, custo { $cost }
picture-costly-ground = terreno custoso
picture-in-queue = na fila (lista aberta)
picture-just-taken = recém-retirada
picture-looked-at = células examinadas: { $count }

picture-more-fixtures =
    { $count ->
        [one] O caminho passa por mais { $count } mecanismo.
       *[other] O caminho passa por mais { $count } mecanismos.
    }
picture-task = { $search }, de S em { $from } até G em { $to }.
picture-each-cell = Em cada célula: f no alto à esquerda, g embaixo à esquerda, h embaixo à direita, a ordem de retirada no alto à direita e uma seta para o pai.
picture-each-cell-without-h = Em cada célula: g embaixo à esquerda, a ordem de retirada no alto à direita e uma seta para o pai.
picture-before-first-step = Antes do primeiro passo.
picture-after-step = Depois do passo { $step }.
picture-finished =
    { $steps ->
        [0] Terminou no passo { $step }. O caminho tem { $steps } passos e custa { $cost }.
        [one] Terminou no passo { $step }. O caminho tem { $steps } passo e custa { $cost }.
       *[other] Terminou no passo { $step }. O caminho tem { $steps } passos e custa { $cost }.
    }
picture-finished-with-no-path = Terminou no passo { $step }, sem caminho.
picture-states = A busca revisita cada célula para cada combinação de chaves e grades. Ela mostra os números mais recentes.

picture-key-step = passo
picture-key-cell = célula
picture-key-parent = pai
picture-key-queue = fila
