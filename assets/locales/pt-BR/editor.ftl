### The level editor.

## The top bar

editor-back = ← Início
editor-file-menu = Menu ▼
editor-file-new = Nova…
editor-file-open = Abrir…
editor-file-save-as = Salvar como…
editor-file-pack = Criar pacote…
editor-save = Salvar
editor-download = Baixar
editor-undo = Desfazer ({ $key })
editor-redo = Refazer ({ $key })
editor-test = ▶ Testar
editor-test-short = ▶
editor-no-file = Sem arquivo
editor-file-unsaved = { $file }  •  não salvo

## Tools and paints. Each button has room for about 12 letters

editor-tab-paint = Pintar
editor-tab-settings = Ajustes da fase
editor-tools = Ferramenta
editor-tool-brush = Pincel
editor-tool-line = Linha
editor-tool-rectangle = Retângulo
editor-tool-fill = Preencher
editor-paints = Pintar
editor-paint-block = Bloco
editor-paint-thin-wall = Parede fina
editor-paint-mud = Lama
editor-paint-player = Jogador
editor-paint-agent = Agente
editor-paint-treasure = Tesouro
editor-paint-soft-block = Caixote
editor-paint-ore = Minério
editor-paint-ammo = Munição
editor-paint-eraser = Borracha

## The status line

editor-ready = ✓ Pronta para jogar
editor-solving = Procurando uma vitória…
editor-generated-board = Esta fase gera um tabuleiro novo a cada partida. Pintar neste o torna fixo.
editor-more-faults = { $fault }  (e mais { $more })
editor-help-mouse = Arraste para pintar   ·   botão direito apaga   ·   Shift preenche o retângulo   ·   chão vermelho é inalcançável   ·   roda dá zoom, botão do meio ou Shift+setas movem, F enquadra   ·   T tema
editor-help-touch = Arraste para pintar   ·   chão vermelho é inalcançável   ·   dois dedos dão zoom e movem

## The level's settings. A caption before a field has room for about 15 letters, or 12 after a check box

editor-section-level = Fase
editor-level-name = Nome
editor-level-description = Uma frase sobre ela
editor-size = Tamanho
editor-generator = Gerador
editor-generator-backtracker = retrocesso
editor-generator-prim = Prim
editor-generator-kruskal = Kruskal
editor-generator-wilson = Wilson
editor-generator-rooms = salas
editor-generator-caves = cavernas
editor-loops = Ciclos
editor-bias = Tendência
editor-bias-unset = nenhuma
editor-bias-horizontal = horizontal
editor-bias-vertical = vertical
editor-mud = Lama
editor-pace = Ritmo
editor-head-start = Vantagem
editor-goal-score = Vence com
editor-goal-ticks = Tempo limite
editor-solid-agents = Agentes sólidos
editor-solid-agents-help = Os agentes não passam uns pelos outros

editor-section-player = Para o jogador
editor-hint = Sempre visível: {"{"}wall{"}"} ergue parede
editor-hint-nudge = Ao pedir dica: um empurrãozinho
editor-hint-idea = Ao pedir dica: a ideia
editor-turn-based = Por turnos, com desfazer
editor-darkness = Escuridão
editor-walls = Paredes temporárias
editor-walls-count = Quantas
editor-walls-ticks = Cada uma dura
editor-walls-reach = Alcance
editor-stars = Estrelas por vitória rápida
editor-stars-two = ★★ em até
editor-stars-three = ★★★ em até
editor-stars-medal = Medalha até
editor-no-win = Vença um teste para gravar a vitória na fase.
editor-forget-win = Apagar a vitória gravada

editor-section-solver = Solucionador
editor-finding = { $finding }.
editor-adopt-win = Usar como vitória e definir estrelas

editor-section-treasure = Tesouro
editor-spawn = Sempre surgem mais
editor-spawn-keep = Manter
editor-spawn-every = Um a cada
editor-range-to = a
editor-spawn-total = Parar após
editor-spawn-notice = Avisar
editor-spawn-values = Valor
editor-spawn-values-help = Cada tesouro novo vale um destes, ou 1 se não houver nenhum

editor-section-agents = Agentes
editor-add-agent = + Agente em célula aleatória
editor-remove = remover
editor-name = Nome
editor-look = Aparência
editor-look-unset = pela ordem
editor-brain = Cérebro
editor-brain-unset = padrão
editor-brain-name =
    { $brain ->
        [hunter] caçador
        [nearest] afobado
        [richest] ganancioso
        [thief] ladrão
        [planner] planejador
        [explorer] explorador
       *[other] { $brain }
    }
editor-search = Busca
editor-rest = Pausa após
editor-heuristic = Heurística
editor-heuristic-unset = padrão
editor-weight = Peso

editor-section-dungeon = Masmorra
editor-dungeon = Bombas e pontos de vida
editor-dungeon-numbers = Números
editor-dungeon-hearts = Corações
editor-dungeon-ammo = Munição
editor-dungeon-blast = Explosão
editor-dungeon-fuse = Pavio
editor-dungeon-ammo-delay = Munição volta
editor-dungeon-ammo-lifetime = Munição dura
editor-dungeon-hurt = Ferir um rival
editor-scatter = Espalhar itens no início
editor-scatter-blocks = Blocos
editor-scatter-soft = Caixotes
editor-scatter-ore = Minério
editor-scatter-ammo = Munição

editor-section-tiles = Suas próprias peças
editor-add-tile = + Peça
editor-sprite = Imagem
editor-sprite-unset = lisa
editor-tile-colour = Cor
editor-tile-solid = Sólida
editor-tile-cost = Custo
editor-tile-treasure = Tesouro

## Numbers to drag. Every form must have { $count } in it, once, because the number is drawn there

editor-unit-ticks =
    { $count ->
        [0] { $count } tiques
        [one] { $count } tique
       *[other] { $count } tiques
    }
editor-unit-ticks-a-second =
    { $count ->
        [one] { $count } tique por seg.
       *[other] { $count } tiques por seg.
    }
editor-unit-ticks-ahead =
    { $count ->
        [0] { $count } tiques antes
        [one] { $count } tique antes
       *[other] { $count } tiques antes
    }
editor-unit-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
editor-unit-points-in-brief =
    { $count ->
        [0] { $count } pts
        [one] { $count } pt
       *[other] { $count } pts
    }
editor-unit-cells =
    { $count ->
        [0] { $count } células
        [one] { $count } célula
       *[other] { $count } células
    }
editor-unit-cells-of-sight =
    { $count ->
        [one] vê { $count } célula
       *[other] vê { $count } células
    }
editor-unit-steps =
    { $count ->
        [one] { $count } passo
       *[other] { $count } passos
    }
editor-unit-hits =
    { $count ->
        [one] { $count } golpe
       *[other] { $count } golpes
    }
editor-unit-on-the-board = { $count } no tabuleiro
editor-unit-wide = { $count } col.
editor-unit-high = { $count } lin.

## Dialogs

editor-cancel = Cancelar
editor-new-title = Nova fase
editor-new-empty = Tabuleiro vazio
editor-new-generated = Tabuleiro gerado
editor-create = Criar
editor-open-title = Abrir uma fase
editor-open-name = Um nome da lista
editor-open-name-or-path = Um nome da lista ou o caminho de um arquivo
editor-open = Abrir
editor-open-from-file = De um arquivo…
editor-save-as-title = Salvar como
editor-save-as-browser = Ela fica guardada neste navegador, em Fases, na tela inicial. Baixar gera um arquivo.
editor-save-as-folder = As fases da pasta { $folder } aparecem em Fases, na tela inicial.
editor-replace-title = Substituir o arquivo?
editor-replace-why = { $path } contém outra fase ou foi alterado fora do editor.
editor-save-elsewhere = Salvar em outro
editor-replace = Substituir
editor-unsaved-title = Salvar as alterações?
editor-unsaved-why = "{ $name }" tem alterações não salvas.
editor-discard = Descartar
editor-restore-title = Recuperar o trabalho?
editor-restore-why = O editor fechou com alterações não salvas em "{ $name }".
editor-restore = Recuperar
editor-not-now = Agora não
editor-pack-title = Criar um pacote
editor-pack-name = Nome do pacote
editor-pack-order = Marque as fases na ordem em que devem ficar.
editor-pack-open-level = { $name } (aberta agora)
editor-pack-make = Criar
editor-packed-title = O pacote está pronto
editor-packed-where = Ele está em Fases, na tela inicial.
editor-packed-download = Baixe-o em um só arquivo e mande a um amigo: basta arrastá-lo para o jogo.
editor-packed-file = Mande este arquivo a um amigo, que só precisa arrastá-lo para o jogo: { $path }
editor-done = Pronto

## Notices. $why comes from the operating system or from reading a file, and is not translated

editor-saved = Salvo em { $path }
editor-win-recorded = A fase agora guarda sua vitória, com estrelas de acordo
editor-cannot-save = Não foi possível salvar { $path }: { $why }
editor-cannot-replace =
    Não foi possível salvar { $path }: o conteúdo não pôde ser lido e ficou intacto. Salve com outro nome.
    { $why }
editor-cannot-keep-draft = Não foi possível guardar um rascunho de segurança: { $why }
editor-cannot-make-pack = Não foi possível criar o pacote: { $why }

## The names that new things start with

editor-my-level = Minha fase
editor-my-pack = Meu pacote
