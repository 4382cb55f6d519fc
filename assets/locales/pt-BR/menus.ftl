menus-motto = Seus rivais nunca erram o caminho. Seja mais esperto.
menus-start = Começar
menus-continue = Continuar
menus-play = Jogar
menus-play-note = Enigmas e corridas
menus-watch = Assistir
menus-watch-note = Agentes em ação
menus-learn = Aprender
menus-learn-note = Como o A* pensa
menus-make = Criar
menus-make-note = Suas fases
menus-settings = Opções
menus-open-file = Abrir arquivo
menus-quit = Sair
menus-back = Voltar
menus-back-arrow = ◀ Voltar

menus-campaign = Campanha
menus-daily = Enigma do dia
menus-daily-note = um novo por dia
menus-daily-streak = sequência { $streak }
menus-daily-streak-done = ✓ sequência { $streak }
menus-endless = Sem fim
menus-endless-note = cada vez mais difícil
menus-endless-best = recorde { $round }
menus-custom = Jogo livre
menus-custom-note = para um ou dois
menus-dungeon = Masmorra
menus-duel-note = duelo com bombas
menus-levels = Fases
menus-levels-play-note = as do jogo e as suas
menus-levels-make-note = edite ou compartilhe
menus-ending = O final
menus-ending-note = veja de novo
menus-hunt = Uma caçada
menus-hunt-note = mexa no labirinto
menus-swarm = O enxame
menus-swarm-note = dez mil agentes
menus-the-champion = O campeão
menus-replays = Replays
menus-replays-note = suas partidas
menus-lessons = Lições
menus-lessons-note = o A* desde o começo
menus-lab = Laboratório
menus-lab-note = buscas passo a passo
menus-editor = Editor
menus-editor-note = comece do zero

menus-campaign-puzzle = Enigma: por turnos, dá para desfazer
menus-campaign-arcade = Arcade: em tempo real
menus-campaign-three-stars = ★★★ em { $time }
menus-campaign-medal = Medalha em { $count }
menus-campaign-best = Seu recorde: { $time }
menus-campaign-locked = Vença mais fases para liberar
menus-campaign-locked-notice = Vença mais fases para liberar esta

menus-ending-next = Seguir
menus-ending-clock = O relógio para
menus-ending-clock-words = A última engrenagem descansa. Pela primeira vez, ninguém está a caminho de lugar nenhum.
menus-ending-imp = O Diabrete
menus-ending-imp-words = "Sempre peguei o caminho mais curto até o que estava mais perto. Nunca pensei que outra pessoa decidia o que era perto."
menus-ending-slime = A Gosma
menus-ending-slime-words = "Eu vi a coroa, e mais nada. Dizem que havia outras coisas."
menus-ending-fox = A Raposa
menus-ending-fox-words = "Acreditei em cada passo seu. Ainda acho que fui muito esperta."
menus-ending-owl = A Coruja
menus-ending-owl-words = "Todos os meus planos eram perfeitos, para um labirinto que você ainda não tinha mudado."
menus-ending-robot = O Robô
menus-ending-robot-words = "Meu mapa acertou tudo, menos as paredes."
menus-ending-ghost = O Fantasma
menus-ending-ghost-words = "O A* acha o melhor caminho no mundo como ele é. Você achou o melhor mundo para ele."
menus-ending-hoard = O tesouro é seu
menus-ending-tally = Você tem { $stars } de { $most_stars } estrelas e { $medals } de { $most_medals } medalhas. Todo dia há um enigma novo, e o editor espera por você.

menus-custom-difficulty = Dificuldade
menus-custom-players = Jogadores
menus-custom-rivals = Rivais
menus-custom-size = Tamanho
menus-custom-maze = Labirinto
menus-custom-loops = Ciclos
menus-custom-share = Compartilhar labirinto
menus-custom-heading = Corrida ao tesouro
menus-custom-rules =
    { $walls ->
        [one] Vence quem fizer { $goal } pontos, e você tem { $walls } parede para atrapalhar.
       *[other] Vence quem fizer { $goal } pontos, e você tem { $walls } paredes para atrapalhar.
    }
menus-custom-easy-rivals = Os rivais andam na metade da sua velocidade e demoram a sair.
menus-custom-normal-rivals = Os rivais são um pouco mais lentos que você.
menus-custom-hard-rivals = Os rivais são tão rápidos quanto você e mal esperam.
menus-easy-game = Jogo fácil
menus-normal-game = Jogo normal
menus-hard-game = Jogo difícil

menus-value-on = sim
menus-value-off = não
menus-value-light = claro
menus-value-dark = escuro
menus-value-colour-blind = daltonismo
menus-value-usual-colours = normais
menus-value-reduced-motion = reduzida
menus-value-full-motion = completa
menus-value-one-player = um
menus-value-two-players = dois
menus-value-easy = fácil
menus-value-normal = normal
menus-value-hard = difícil
menus-value-backtracker = retrocesso
menus-value-prim = Prim
menus-value-kruskal = Kruskal
menus-value-wilson = Wilson
menus-value-rooms = salas
menus-value-caves = cavernas

menus-endless-round = Sem fim: rodada { $round }
menus-upgrade-more-walls = Mais 2 paredes
menus-upgrade-more-walls-note = para erguer a cada rodada
menus-upgrade-longer-walls = Paredes firmes
menus-upgrade-longer-walls-note = suas paredes duram mais
menus-upgrade-head-start = Mais vantagem
menus-upgrade-head-start-note = os rivais saem mais tarde
menus-upgrade-notice = Aviso mais cedo
menus-upgrade-notice-note = veja antes o próximo tesouro
menus-upgrade-tired-rivals = Rivais cansados
menus-upgrade-tired-rivals-note = eles descansam mais vezes
menus-upgrade-slower-clock = Relógio lento
menus-upgrade-slower-clock-note = mais tempo para pensar
menus-upgrade-lower-goal = Corrida curta
menus-upgrade-lower-goal-note = menos pontos para vencer

menus-dungeon-heading = A masmorra
menus-dungeon-rules = Exploda caixotes e minério para pontuar e fuja das explosões.
menus-novice = Novato
menus-novice-note = lento, e deixa você em paz
menus-adept = Perito
menus-adept-note = minera bem e desvia
menus-champion = Campeão
menus-champion-note = encurrala você
menus-watch-champion = Ver o campeão
menus-watch-champion-note = com o plano dele

menus-browser-place = { $number } de { $count }
menus-browser-opened-files = Arquivos abertos
menus-browser-newest-first = Mais recentes
menus-browser-listed-level = { $name } agora está em Fases, na tela inicial
menus-browser-listed-replay = { $name } agora está em Replays, na tela inicial
menus-browser-no-replays = Ainda não há replays
menus-browser-no-replays-note = Cada partida que você termina fica guardada aqui. Um arquivo de replay que você abrir ou soltar na janela também aparece.
menus-browser-legend-note = Para abrir, diga o que os caracteres ou as cores significam.
menus-browser-warning = Aviso: { $warning }.

menus-browser-play = Jogar
menus-browser-two-players = Em dupla
menus-browser-watch = Assistir
menus-browser-lab = Laboratório
menus-browser-edit = Editar
menus-browser-share = Compartilhar
menus-browser-legend = Legenda
menus-browser-download = Baixar
menus-browser-choose = Escolher

menus-browser-key-up = subir
menus-browser-key-down = descer
menus-browser-key-theme = tema
menus-browser-key-back = voltar

menus-browser-bombs = bombas
menus-browser-generated = sempre nova
menus-browser-drawn = desenhada
menus-browser-needs-legend = precisa de legenda
menus-browser-unreadable = ilegível
menus-browser-unfinished = inacabado
menus-browser-draw = empate
menus-browser-won = vitória
menus-browser-lost = derrota
menus-browser-winner = { $name } venceu

## Solid agents

menus-warehouse = O armazém
menus-warehouse-note = corredores estreitos
menus-ant-hill = O formigueiro
menus-ant-hill-note = túneis e nichos
menus-rush-hour = Hora do rush
menus-rush-hour-note = três pontes
