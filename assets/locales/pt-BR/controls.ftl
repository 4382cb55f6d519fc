controls-up = Cima
controls-right = Direita
controls-down = Baixo
controls-left = Esquerda
controls-wall = Parede
controls-bomb = Bomba
controls-wait = Esperar
controls-undo = Desfazer

controls-key-arrows = Setas
controls-key-space = Espaço
controls-key-right-shift = Shift direito
controls-key-left-shift = Shift esquerdo
controls-key-click = Clique
controls-key-right-click = Clique direito
controls-key-wheel-or-drag = Roda / arrastar
controls-key-or-click = { $key } / clique
controls-key-or-right-click = { $key } / clique direito
controls-keys-or-mouse = { $first } / { $second } / mouse
controls-key-for-wall = parede { $key }
controls-key-for-bomb = bomba { $key }
controls-key-for-wait = esperar { $key }

controls-does-back = voltar
controls-does-go-back = voltar
controls-does-hint = dica
controls-does-menu = menu
controls-does-editor = voltar ao editor
controls-does-one-tick = um tique
controls-does-pause = pausar
controls-does-move = mover
controls-does-walk = ir até lá
controls-does-wall = parede
controls-does-bomb = bomba
controls-does-wait = esperar
controls-does-undo = desfazer
controls-does-redo = refazer
controls-does-player-1 = jogador 1
controls-does-player-2 = jogador 2
controls-does-slower = mais lento
controls-does-faster = mais rápido
controls-does-rewind = voltar
controls-does-forward = avançar
controls-does-drop-treasure = pôr tesouro
controls-does-toggle-wall = pôr/tirar parede
controls-does-tick-back = voltar um tique
controls-does-routes = rotas
controls-does-footprints = pegadas
controls-does-analysed = analisadas
controls-does-pick-agent = trocar agente
controls-does-lab = busca no laboratório
controls-does-timings = tempos
controls-does-aim = mirar
controls-does-raise-wall = erguer a parede
controls-does-cancel = cancelar
controls-does-retry = repetir
controls-does-restart = reiniciar
controls-does-new-map = novo mapa
controls-does-new-maze = novo labirinto
controls-does-fit = enquadrar
controls-does-follow = seguir
controls-does-zoom-pan = zoom, mover
controls-does-theme = tema
controls-does-mute = mudo

controls-button-go-back = Voltar
controls-button-hint = Dica
controls-button-look = Olhar
controls-button-menu = Menu
controls-button-edit = Editar
controls-button-redo = Refazer
controls-button-pause = Pausa
controls-button-step = Passo
controls-button-slower = Devagar
controls-button-faster = Rápido
controls-button-tick-back = Voltar
controls-button-walls = Paredes
controls-button-analysed = Analisadas
controls-button-lab = Lab
controls-button-raise-wall = Erguer a parede
controls-button-cancel = Cancelar
controls-button-fit = Enquadrar
controls-button-follow = Seguir

controls-no-search = Este agente ainda não fez nenhuma busca. Tab escolhe outro.
controls-wall-refused = Não dá para pôr uma parede aí: { $why }
controls-sound-off = Som desligado
controls-sound-on = Som ligado
controls-timings =
    quadro { $frame } ms
    tique { $tick } ms
    { $entities ->
        [one] { $entities } entidade
       *[other] { $entities } entidades
    }
