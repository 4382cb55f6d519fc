### What the editor finds out about a level. `starhoard check` prints the English, so none ends with a full stop.

## The board. The editor shows a finding, a colon, and then its help

findings-stranded-agent = o agente em { $at } não alcança nenhum tesouro
findings-no-floor = o tabuleiro não tem chão
findings-cut-off-treasure = ninguém alcança o tesouro em { $at }
findings-cut-off-treasure-help = abra um caminho de um início até ele, ou mude-o de lugar
findings-no-bombs = caixotes, minério e munição não servem de nada sem bombas
findings-no-bombs-help = marque "Bombas e pontos de vida"
findings-goal-too-high =
    { $goal ->
        [one] a meta é de { $goal } ponto, mas o tesouro ao alcance vale { $points }
       *[other] a meta é de { $goal } pontos, mas o tesouro ao alcance vale { $points }
    }
findings-goal-too-high-help = marque "Sempre surgem mais" ou reduza a meta
findings-no-plate = nenhuma placa move estas grades
findings-no-plate-help = desenhe uma placa ({ $symbol })
findings-no-key = nenhuma chave abre esta porta
findings-no-key-help = desenhe uma { $key } ({ $symbol })
findings-lone-portal = o portal { $number } não leva a lugar nenhum
findings-lone-portal-help = desenhe o número de cada portal exatamente duas vezes

## The solver. The editor gives each a capital letter

findings-cannot-be-won = não dá para vencer a fase
findings-win-unknown = com o limite de { $states } estados, não se sabe se dá para vencer a fase
findings-won-in =
    { $turns ->
        [one] dá para vencer em { $turns } turno
       *[other] dá para vencer em { $turns } turnos
    }
findings-won-in-fewest =
    { $turns ->
        [one] dá para vencer em { $turns } turno, e não menos
       *[other] dá para vencer em { $turns } turnos, e não menos
    }
findings-stars-out-of-reach =
    { $asked ->
        [one] as três estrelas são inalcançáveis: a fase pede { $asked } turno, e a vitória mais rápida leva { $turns }
       *[other] as três estrelas são inalcançáveis: a fase pede { $asked } turnos, e a vitória mais rápida leva { $turns }
    }
findings-stars-in-doubt =
    { $asked ->
        [one] as três estrelas talvez sejam inalcançáveis: a fase pede { $asked } turno, e a melhor vitória achada leva { $turns }
       *[other] as três estrelas talvez sejam inalcançáveis: a fase pede { $asked } turnos, e a melhor vitória achada leva { $turns }
    }
findings-medal-out-of-reach =
    { $asked ->
        [one] a medalha é inalcançável: a fase pede { $asked } turno, e a vitória mais rápida leva { $turns }
       *[other] a medalha é inalcançável: a fase pede { $asked } turnos, e a vitória mais rápida leva { $turns }
    }
findings-medal-in-doubt =
    { $asked ->
        [one] a medalha talvez seja inalcançável: a fase pede { $asked } turno, e a melhor vitória achada leva { $turns }
       *[other] a medalha talvez seja inalcançável: a fase pede { $asked } turnos, e a melhor vitória achada leva { $turns }
    }
findings-won-without-walls =
    { $count ->
        [one] dá para vencer sem a parede
       *[other] dá para vencer sem paredes
    }
findings-won-without-key = dá para vencer sem a { $key } em { $at }
