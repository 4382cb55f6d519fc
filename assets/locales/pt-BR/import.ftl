### The screen that asks what the characters or colours of a maze from elsewhere mean.

## The top bar, which has to fit a phone

import-back = Voltar
import-play = Jogar
import-lab = Laboratório
import-save = Salvar fase

## The pickers

import-shortest-path =
    { $steps ->
        [0] O caminho mais curto tem { $steps } passos.
        [one] O caminho mais curto tem { $steps } passo.
       *[other] O caminho mais curto tem { $steps } passos.
    }
import-no-ends = Não há início nem objetivo, então o jogo vai escolhê-los.
import-no-start = Não há início, então o jogo vai escolher um.
import-no-goal = Não há objetivo, então o jogo vai escolher um.
import-no-path = Nenhum caminho leva do início ao objetivo. Parede e chão estão trocados?
import-ask-colours = O que significa cada cor?
import-ask-characters = O que significa cada caractere?
import-space = espaço
import-colour =
    { $colour ->
        [black] preto
        [white] branco
        [dark] escuro
        [light] claro
        [red] vermelho
        [orange] laranja
        [yellow] amarelo
        [green] verde
        [cyan] ciano
        [blue] azul
        [purple] roxo
       *[other] { $colour }
    }
import-times =
    { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }
import-start = início
import-goal = objetivo

## How the file was read

import-read = Lido como { $size } células.
import-read-with-thin-walls = Lido como { $size } células com paredes finas.
import-from-lists = As células vêm de uma lista de listas.
import-separated =
    { $separator ->
        [spaces] As células são separadas por espaços.
        [tabs] As células são separadas por tabulações.
        [semicolons] As células são separadas por ponto e vírgula.
        [bars] As células são separadas por barras.
       *[commas] As células são separadas por vírgulas.
    }
import-pixels =
    { $pixels ->
        [one] Cada célula tem um pixel de largura.
       *[other] Cada célula tem { $pixels } pixels de largura.
    }
import-ignored-lines =
    { $lines ->
        [one] Uma linha com outro texto foi ignorada.
       *[other] { $lines } linhas com outro texto foram ignoradas.
    }

## Notices

import-no-symbols = { $path } não tem caracteres nem cores para escolher
import-saved = Salvo nas suas fases como { $name }
import-cannot-save = Não foi possível salvar { $path }: { $why }
