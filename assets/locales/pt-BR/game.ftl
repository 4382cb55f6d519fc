### A game's rules, rivals, tips and notices.

## Times

game-seconds = { $seconds } s
game-turns =
    { $count ->
        [0] { $count } turnos
        [one] { $count } turno
       *[other] { $count } turnos
    }
game-ticks =
    { $count ->
        [0] { $count } tiques
        [one] { $count } tique
       *[other] { $count } tiques
    }

## Agents' default names

game-name-player = Jogador
game-name-scout = Batedor
game-name-ranger = Guarda
game-name-imp = Diabrete
game-name-slime = Gosma
game-name-ghost = Fantasma
game-name-robot = Robô
game-name-fox = Raposa
game-name-owl = Coruja
game-name-numbered = { $name } { $number }

## How each rival chooses its treasure

game-rule-hunter = { $name } vai ao tesouro mais próximo que nenhum outro caçador escolheu.
game-rule-nearest = { $name } vai ao tesouro mais próximo.
game-rule-richest = { $name } vai ao tesouro que vale mais.
game-rule-thief = { $name } vai ao tesouro do qual você se aproximou no último passo.
game-rule-planner = { $name } planeja a rota de menor custo pelos seis tesouros mais próximos.
game-rule-explorer = { $name } vai ao tesouro mais próximo, mas só conhece as paredes que já viu.
game-rule-unknown = { $name } tem ideias próprias.

## The solver's tips, for a level with no hints of its own

game-tip-walls =
    { $walls ->
        [one] Daqui dá para vencer até o turno { $turn }, com uma parede.
       *[other] Daqui dá para vencer até o turno { $turn }, com { $walls } paredes.
    }
game-tip-bomb = Daqui dá para vencer até o turno { $turn }, com uma bomba.
game-tip-waiting = Daqui dá para vencer até o turno { $turn }, esperando um pouco.
game-tip-order = Daqui dá para vencer até o turno { $turn }, só com a ordem certa.
game-tip-no-steps = Um jeito: deixar os rivais terminarem o jogo.
game-tip-steps = Um jeito: { $steps }.
game-tip-then = { $earlier }, depois { $next }
game-step-take = pegar { $thing }
game-step-plate = pisar numa placa no turno { $turn }
game-step-wall = erguer uma parede no turno { $turn }
game-step-bomb = pôr uma bomba no turno { $turn }

## The daily puzzle

game-daily-name = Enigma { $date }
game-daily-hint =
    Faça { $goal } pontos, ou lidere quando não sobrar nada. { $control } mira uma parede, que dura { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
game-daily-making =
    { $day ->
        [Monday] Criando o enigma de segunda…
        [Tuesday] Criando o enigma de terça…
        [Wednesday] Criando o enigma de quarta…
        [Thursday] Criando o enigma de quinta…
        [Friday] Criando o enigma de sexta…
        [Saturday] Criando o enigma de sábado…
       *[Sunday] Criando o enigma de domingo…
    }
game-daily-share = Starhoard, enigma de { $date }
game-daily-share-win =
    Starhoard, enigma de { $date } { $awards } { $turns } turnos, par { $par }, sequência { $streak }

## Where points in the dungeon came from

game-points-from-treasure = { $points } por tesouros
game-points-from-soft-blocks = { $points } por caixotes
game-points-from-ore = { $points } por minério
game-points-from-hits = { $points } por acertos

## Why a wall cannot go on a cell

game-wall-none-left = as paredes acabaram
game-wall-out-of-reach = longe demais
game-wall-not-bare-floor = não é chão livre

## Why a game cannot start

game-setup-board-too-large = O tabuleiro de um jogo tem até { $most } células de lado, e este tem { $size }
game-setup-too-many-agents = Um jogo tem no máximo { $most } agentes, e este teria { $count }
game-setup-too-little-floor =
    { $count ->
        [one] O tabuleiro não tem chão onde { $count } agente possa começar
       *[other] O tabuleiro tem pouco chão para { $count } agentes começarem
    }
game-setup-board-too-small =
    Um tabuleiro de { $size } é pequeno demais. Itens a espalhar: { $needed }. Células livres: { $free }.
game-setup-too-many-explorers =
    Num tabuleiro de { $size }, o limite de exploradores ou agentes no escuro é { $most }, e não { $count }

## Notices

game-board-too-large-to-draw = Este aparelho não consegue desenhar um tabuleiro de { $size }
game-too-long-to-keep = Este jogo foi longo demais para ser guardado.
game-too-long-use-record = Este jogo foi longo demais para ser guardado. Inicie com --record ARQUIVO para gravar tudo.
game-cannot-save-replay = Não foi possível salvar o replay em { $path }: { $error }
game-link-does-not-win = As jogadas deste link não levam a uma vitória, mas você pode jogar a fase.
game-cannot-watch-level = Salvar a fase não vai recarregá-la: { $error }
game-level-reloaded = Fase recarregada
game-reload-failed =
    { $fault }
    O jogo segue com a última versão válida.

## Solid agents

game-setup-too-few-goals = A fase não tem tesouro, e só tem objetivos para { $goals } dos { $count } agentes
game-setup-end-not-floor =
    { $end ->
        [start] O início do agente { $agent }, { $cell }, é parede ou fica fora do tabuleiro; escolha uma célula de chão
       *[goal] O objetivo do agente { $agent }, { $cell }, é parede ou fica fora do tabuleiro; escolha uma célula de chão
    }
game-setup-end-shared =
    { $end ->
        [start] Os agentes { $first } e { $agent } se bloqueiam, e não podem ter o mesmo início, { $cell }
       *[goal] Os agentes { $first } e { $agent } se bloqueiam, e não podem ter o mesmo objetivo, { $cell }
    }
game-rule-goal = { $name } não quer tesouro, só chegar à sua célula.
