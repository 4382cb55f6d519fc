settings-title = Opções
settings-language = Idioma
settings-sounds = Sons
settings-music = Música
settings-full-screen = Tela cheia
settings-scale = Escala
settings-theme = Tema
settings-colours = Cores
settings-motion = Animação
settings-keys = Teclas
settings-back = Voltar

settings-player-1 = JOGADOR 1
settings-player-2 = JOGADOR 2
settings-reset-keys = Restaurar
settings-press-a-key = tecle algo…
settings-both-sets = Com um jogador, valem as duas colunas.
