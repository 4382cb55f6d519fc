script-close = Fechar
script-close-tip = O programa continua depois de run()
script-compare = Comparar a busca com A*
script-never-searched = O programa nunca leu maze_map
script-search-number = Busca { $number }
script-step-of = Passo { $step } de { $last }
script-slower = Lento
script-faster = Rápido
script-keys = { $step_keys } passo   ·   Espaço reproduz   ·   { $speed_keys } velocidade   ·   Home volta ao início   ·   roda dá zoom, arrastar move, F enquadra   ·   T tema

script-labels = Rótulos
script-paths = Caminhos
script-no-paths = O programa não passou nenhum a tracePath.
script-reached-goal =
    { $steps ->
        [0] Você chegou ao objetivo em { $steps } passos.
        [one] Você chegou ao objetivo em { $steps } passo.
       *[other] Você chegou ao objetivo em { $steps } passos.
    }
script-steer-arrows = Controle com as setas. Passos até agora: { $steps }.
script-steer-letters = Controle com { $keys }. Passos até agora: { $steps }.
script-steer-either = Controle com as setas ou { $keys }. Passos até agora: { $steps }.
script-program = O programa
script-looked-at =
    { $cells ->
        [one] Examinou { $count } de { $cells } célula.
       *[other] Examinou { $count } de { $cells } células.
    }
script-running = Executando de novo…
script-save-to-run = Salve o arquivo para executar de novo.
script-seed = Semente { $seed }.

script-ran-again = Executado de novo
script-not-watched = Salvar o programa não vai executá-lo de novo: { $error }
script-could-not-run = Não foi possível executá-lo.
script-no-maze = Agora ele não cria nenhum labirinto.
script-last-good-run = O traceback está no terminal. Esta é a última versão que funcionou.

script-square =
    { $colour ->
        [dark] O quadrado escuro
        [light] O quadrado claro
        [black] O quadrado preto
        [red] O quadrado vermelho
        [cyan] O quadrado ciano
        [green] O quadrado verde
        [yellow] O quadrado amarelo
       *[blue] O quadrado azul
    }
script-arrow =
    { $colour ->
        [dark] A seta escura
        [light] A seta clara
        [black] A seta preta
        [red] A seta vermelha
        [cyan] A seta ciano
        [green] A seta verde
        [yellow] A seta amarela
       *[blue] A seta azul
    }

script-cause-markers = Se os marcadores têm custos, isso pode ser intencional.
script-cause-reversed-dictionary = O dicionário leva do objetivo ao início; inverta-o.
script-cause-reversed-list = A lista vai do objetivo ao início; inverta-a.
script-cause-swapped = Estaria certo com linhas e colunas trocadas: uma célula é (linha, coluna).
script-cause-not-a-key = A célula do agente não é uma chave do dicionário.
