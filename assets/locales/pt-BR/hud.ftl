### What is shown around a game: its bars, cards, tags, menus and result.

## Buttons of the pause menu and the result

hud-resume = Continuar
hud-settings = Opções
hud-restart = Reiniciar
hud-new-run = Recomeçar
hud-retry = Tentar de novo
hud-new-map = Novo mapa
hud-same-map = Repetir o mapa
hud-new-maze = Novo labirinto
hud-next-level = Próxima fase
hud-see-ending = Ver o final
hud-keep-win = Guardar a vitória
hud-undo = Desfazer
hud-hint = Dica
hud-watch-replay = Ver o replay
hud-watch-win-to-beat = Vitória a bater
hud-download-replay = Baixar o replay
hud-share-day = Compartilhar dia
hud-share-win = Compartilhar vitória
hud-share-level = Compartilhar fase
hud-back-to-game = Voltar ao jogo
hud-back-to-editor = Voltar ao editor
hud-back-to-list = Voltar à lista
hud-back-to-lesson = Voltar à lição
hud-back-to-menu = Voltar ao menu

## A win that came in a link

hud-challenge-title = Vitória a bater
hud-challenge-story = Alguém venceu "{ $level }" em { $time }.
hud-challenge-accept = Tentar superar
hud-challenge-watch = Assistir à vitória
hud-shared-win-beaten = Você superou a vitória compartilhada, que levou { $time }!
hud-shared-win-equalled = Você igualou o tempo da vitória compartilhada.
hud-shared-win-took = A vitória compartilhada levou { $time }.

## The top bar

hud-first-to = Meta: { $score }
hud-turn = Turno { $turn }
hud-turn-of = Turno { $turn } de { $last }
hud-tick = Tique { $tick }
hud-tick-of = Tique { $tick } de { $last }
hud-time-left = Restam { $time }
hud-speed-slow = veloc. 1/{ $divisor }
hud-speed-fast = veloc. ×{ $factor }
hud-speed-flat-out = a toda
hud-stake-par = ★★★ em até { $time }  ·  par { $par }
hud-stake-medal = ★★★ em até { $time }  ·  medalha { $medal }
hud-stake-three-stars = ★★★ se vencer em até { $time }
hud-stake-two-stars = ★★☆ se vencer em até { $time }
hud-stake-one-star = ★☆☆ se vencer
hud-seed = Semente { $seed }
hud-analysed-and-seed =
    { $count ->
        [0] { $count } analisadas  ·  semente { $seed }
        [one] { $count } analisada  ·  semente { $seed }
       *[other] { $count } analisadas  ·  semente { $seed }
    }

## An agent's card

hud-card-ammo-and-hp = { $ammo } · { $hp } PV
hud-card-ammo-and-walls = { $ammo } · par. ×{ $walls }
hud-card-walled-off = sem caminho
hud-card-gave-up = busca desistiu
hud-card-analysed = { $count } analis.
hud-brain-hunter = caçador
hud-brain-nearest = afobado
hud-brain-richest = ganancioso
hud-brain-thief = ladrão
hud-brain-planner = planejador
hud-brain-explorer = explorador
hud-brain-idle = parado
hud-brain-random = aleatório
hud-brain-treasure = coletor
hud-brain-miner = mineiro
hud-brain-sapper = sapador
hud-brain-vulture = abutre
hud-brain-trapper = emboscador
hud-brain-novice = novato
hud-brain-adept = perito
hud-brain-champion = campeão

## Bots' errors and the replay's timeline

hud-bot-errors =
    { $name } (erros: { $errors }, atrasos: { $timeouts })
    { $text }
hud-bot-prints =
    { $name } imprime:
    { $text }
hud-bot-fails =
    { $name } falha:
    { $text }
hud-bot-late = { $name } responde tarde demais e perde a jogada.
hud-timeline-key = Linhas: pontos  ·  Discos: quem é atingido  ·  Vermelho: erros e atrasos  ·  Abaixo: coletas, bombas

## Words on the board

hud-tag-you = você { $ticks }
hud-tag-stands = dura { $ticks }
hud-tag-cut-off = sem caminho
hud-tag-turns-away = muda de alvo
hud-tag-then = passa a { $ticks }
hud-tag-for-now = por ora
hud-tag-in = em { $ticks }
hud-tag-waits = espera { $ticks }
hud-gained-ammo = munição
hud-gained-key = chave
hud-speech-ammo = buscando munição
hud-speech-treasure = buscando tesouro
hud-speech-mining = minerando
hud-speech-trap = armando uma cilada
hud-speech-blocking = fechando a saída
hud-speech-holding = guardando posição
hud-speech-opening = abrindo caminho

## The bar under the board

hud-move-to-start = Mova-se para começar.
hud-move-to-start-in = Mova-se para começar… { $seconds }
hud-swipe-to-start = Deslize ou toque para começar.
hud-swipe-to-start-in = Deslize ou toque para começar… { $seconds }
hud-tap-to-raise-wall = Toque numa célula, e de novo para erguer a parede.
hud-time-stands-still = O tempo para enquanto você mira.
hud-paused = Pausado
hud-recording-ends = A gravação termina aqui
hud-click-to-drop-more = Tudo coletado. Clique para pôr mais
hud-tap-to-drop-more = Tudo coletado. Toque para pôr mais
hud-game-over = O jogo acabou. { $control } mostra o resultado.
hud-either-keys = { $first } ou { $second }
hud-swipe-or-tap = um deslize ou um toque

## Hints

hud-hint-given = Dica: { $hint }
hud-thinking = Pensando…
hud-next-up =
    { $steps ->
        [one] Agora: dê um passo para cima.
       *[other] Agora: dê { $steps } passos para cima.
    }
hud-next-right =
    { $steps ->
        [one] Agora: dê um passo para a direita.
       *[other] Agora: dê { $steps } passos para a direita.
    }
hud-next-down =
    { $steps ->
        [one] Agora: dê um passo para baixo.
       *[other] Agora: dê { $steps } passos para baixo.
    }
hud-next-left =
    { $steps ->
        [one] Agora: dê um passo para a esquerda.
       *[other] Agora: dê { $steps } passos para a esquerda.
    }
hud-next-wall = Agora: erga uma parede na célula marcada.
hud-next-bomb = Agora: ponha uma bomba.
hud-next-wait =
    { $turns ->
        [one] Agora: espere um turno.
       *[other] Agora: espere { $turns } turnos.
    }
hud-cannot-be-won = Não dá mais para vencer.
hud-no-win-found = Nenhuma vitória foi encontrada a partir daqui.
hud-undo-to-winnable =
    { $moves ->
        [one] { $control } desfaz { $moves } jogada, até onde ainda dava para vencer.
       *[other] { $control } desfaz { $moves } jogadas, até onde ainda dava para vencer.
    }

## A rival that is pointed at

hud-rival-search = Seu algoritmo é { $search }.
hud-rival-weighted = Seu algoritmo é { $search }, com peso { $weight }.
hud-rival-rests =
    { $steps ->
        [one] Descansa a cada passo.
       *[other] Descansa a cada { $steps } passos.
    }
hud-rival-wants = Alvo por ora: { $treasure }.
hud-rival-next = A seguir: { $targets }.
hud-arrival = { $target } em { $ticks }
hud-arrival-too-late = { $target } em { $ticks } (após o fim)
hud-its-goal = seu objetivo

## A wall that is aimed

hud-wall-none-left = Não dá para erguer aqui: as paredes acabaram.
hud-wall-not-bare-floor = Não dá para erguer aqui: não é chão livre.
hud-wall-out-of-reach = Não dá para erguer aqui: longe demais.
hud-wall-reach =
    { $cells ->
        [one] As paredes vão até { $cells } célula de você.
       *[other] As paredes vão até { $cells } células de você.
    }
hud-wall-stands = Uma parede aqui dura { $time }.
hud-wall-changes-nothing = Uma parede aqui dura { $time } e não muda a próxima coleta de ninguém.
hud-wall-changes = Uma parede aqui dura { $time }: { $effects }.
hud-effect-cut-off = { $name } fica sem caminho
hud-effect-delay =
    { $late ->
        [yes] { $name } pega { $target } em { $ticks } (após o fim) ({ $delay })
       *[no] { $name } pega { $target } em { $ticks } ({ $delay })
    }
hud-effect-other =
    { $late ->
        [yes] { $name } muda de alvo e pega { $target } em { $ticks } (após o fim)
       *[no] { $name } muda de alvo e pega { $target } em { $ticks }
    }
hud-effect-twin =
    { $late ->
        [yes] { $name } muda para um alvo igual e pega { $target } em { $ticks } (após o fim)
       *[no] { $name } muda para um alvo igual e pega { $target } em { $ticks }
    }
hud-next-treasure = o próximo tesouro

## A cell that is pointed at

hud-treasure =
    { $points ->
        [one] { $name }: { $points } ponto.
       *[other] { $name }: { $points } pontos.
    }
hud-treasure-landing =
    { $points ->
        [one] { $name }: { $points } ponto, cai em { $time }.
       *[other] { $name }: { $points } pontos, cai em { $time }.
    }
hud-bomb = Uma bomba. Explode em { $time }.
hud-ammo = Munição: mais uma bomba.
hud-raised-wall = Uma parede erguida. Cai em { $time }.
hud-ore = Minério. Só quebra com várias explosões.
hud-crate = Um caixote. Quebra com uma explosão.
hud-bars = Grades
hud-unseen-cell = Você ainda não viu esta célula.
hud-added-wall = Parede: ninguém passa.
hud-solid-ground = { $name }: ninguém passa.
hud-cleared-floor = Chão: { $time } para entrar.
hud-open-ground = { $name }: { $time } para entrar.

## Who gets to a cell first

hud-racer = { $name } em { $ticks }
hud-racer-you = você em { $ticks }
hud-race-you-first = Você chega antes: { $times }.
hud-race-first = { $name } chega antes: { $times }.
hud-race-tie = Empate: { $times }.
hud-race-no-way = { $times }. Você ainda não tem caminho até lá.

## The result's heading

hud-you-win = Você venceu!
hud-wins = { $name } venceu
hud-not-this-time = Não foi desta vez
hud-draw = Empate

## How the game ended

hud-end-you-took =
    { $clock ->
        [turns] Você chegou a { $goal } no turno { $now } ({ $treasure }).
       *[time] Você chegou a { $goal } em { $now } ({ $treasure }).
    }
hud-end-took =
    { $clock ->
        [turns] { $name } chegou a { $goal } no turno { $now } ({ $treasure }).
       *[time] { $name } chegou a { $goal } em { $now } ({ $treasure }).
    }
hud-end-you-reached =
    { $clock ->
        [turns] Você chegou a { $goal } no turno { $now }.
       *[time] Você chegou a { $goal } em { $now }.
    }
hud-end-reached =
    { $clock ->
        [turns] { $name } chegou a { $goal } no turno { $now }.
       *[time] { $name } chegou a { $goal } em { $now }.
    }
hud-end-reached-together =
    { $clock ->
        [turns] Os líderes chegaram juntos a { $goal } no turno { $now }.
       *[time] Os líderes chegaram juntos a { $goal } em { $now }.
    }
hud-end-you-took-last =
    { $clock ->
        [turns] Você pegou o último tesouro no turno { $now }, então vence quem tem mais pontos.
       *[time] Você pegou o último tesouro em { $now }, então vence quem tem mais pontos.
    }
hud-end-took-last =
    { $clock ->
        [turns] { $name } pegou o último tesouro no turno { $now }, então vence quem tem mais pontos.
       *[time] { $name } pegou o último tesouro em { $now }, então vence quem tem mais pontos.
    }
hud-end-no-treasure = Os tesouros acabaram, então vence quem tem mais pontos.
hud-end-time =
    { $clock ->
        [turns] O tempo acabou no turno { $now }.
       *[time] O tempo acabou em { $now }.
    }
hud-end-you-knocked-out =
    { $clock ->
        [turns] Você nocauteou { $loser } no turno { $now }.
       *[time] Você nocauteou { $loser } em { $now }.
    }
hud-end-knocked-you-out =
    { $clock ->
        [turns] { $name } nocauteou você no turno { $now }.
       *[time] { $name } nocauteou você em { $now }.
    }
hud-end-knocked-out =
    { $clock ->
        [turns] { $name } nocauteou { $loser } no turno { $now }.
       *[time] { $name } nocauteou { $loser } em { $now }.
    }
hud-end-your-own-bomb =
    { $clock ->
        [turns] Você caiu com a própria bomba no turno { $now }.
       *[time] Você caiu com a própria bomba em { $now }.
    }
hud-end-own-bomb =
    { $clock ->
        [turns] { $name } caiu com a própria bomba no turno { $now }.
       *[time] { $name } caiu com a própria bomba em { $now }.
    }
hud-end-fight =
    { $clock ->
        [turns] A luta terminou no turno { $now }.
       *[time] A luta terminou em { $now }.
    }
hud-haul-treasure =
    { $clock ->
        [turns] { $treasure } no turno { $now }
       *[time] { $treasure } em { $now }
    }
hud-haul-more = mais { $count }

## What there is still to play for

hud-new-best = Novo recorde!
hud-run-ends = A jornada termina na rodada { $round }. Seu recorde de rodadas vencidas: { $best }.
hud-choose-upgrade = Escolha uma melhoria para a rodada { $round }.
hud-par-and-streak =
    { $days ->
        [0] O par é { $par }. Sua sequência é de { $days } dias.
        [one] O par é { $par }. Sua sequência é de { $days } dia.
       *[other] O par é { $par }. Sua sequência é de { $days } dias.
    }
hud-for-two-stars = Vença em até { $time } para ganhar duas estrelas.
hud-for-three-stars = Vença em até { $time } para ganhar três estrelas.
hud-for-the-medal = Vença em até { $time } para ganhar a medalha.
hud-medal-equalled = Medalha: você igualou o solucionador.
hud-medal-beaten = Medalha, e você superou o solucionador!
hud-your-best = Seu recorde é { $time }.
hud-last-level = Essa foi a última fase. Mandou bem!

## Solid agents

hud-end-arrived =
    { $ticks ->
        [one] Todos os agentes chegaram ao objetivo em { $ticks } tique.
       *[other] Todos os agentes chegaram ao objetivo em { $ticks } tiques.
    }
hud-all-arrived = Chegaram
