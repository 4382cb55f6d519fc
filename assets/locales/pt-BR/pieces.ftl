### The things on a board. Names are in lower case, as they stand inside a sentence.

## Ground and treasure

pieces-wall = parede
pieces-floor = chão
pieces-mud = lama
pieces-rough-ground = terreno difícil
pieces-water = água
pieces-grass = grama
pieces-sand = areia
pieces-ice = gelo
pieces-coin = moeda
pieces-gem = gema
pieces-chest = baú
pieces-crown = coroa

## Fixtures, and what each does

pieces-gold-key = chave de ouro
pieces-jade-key = chave de jade
pieces-ruby-key = chave de rubi
pieces-key-help = Quem pisar nela primeiro fica com ela e passa por todas as portas da mesma cor.
pieces-gold-door = porta de ouro
pieces-jade-door = porta de jade
pieces-ruby-door = porta de rubi
pieces-door-help = Só passa quem tem a chave da mesma cor.
pieces-plate = placa de pressão
pieces-plate-help = Sempre que alguém pisa nela, as grades fechadas abrem e as abertas fecham.
pieces-shut-bars = grades fechadas
pieces-shut-bars-help = Estão fechadas. Pisar em qualquer placa as abre.
pieces-open-bars = grades abertas
pieces-open-bars-help = Estão abertas. Pisar em qualquer placa as fecha.
pieces-gate-up = passagem de mão única para cima
pieces-gate-right = passagem de mão única para a direita
pieces-gate-down = passagem de mão única para baixo
pieces-gate-left = passagem de mão única para a esquerda
pieces-gate-help = Ninguém entra nem sai contra a seta.
pieces-portal = portal
pieces-portal-help = Quem entra nele sai no portal de mesmo formato, no mesmo tique.

## A walker's state in a search, as it follows "with" or stands in brackets

pieces-state =
    { $keys ->
        [gold] a chave de ouro
        [jade] a chave de jade
        [ruby] a chave de rubi
        [gold-jade] as chaves de ouro e de jade
        [gold-ruby] as chaves de ouro e de rubi
        [jade-ruby] as chaves de jade e de rubi
        [gold-jade-ruby] as chaves de ouro, de jade e de rubi
       *[none] as mãos vazias e as grades como no início
    }
pieces-state-flipped =
    { $keys ->
        [gold] a chave de ouro e as grades invertidas
        [jade] a chave de jade e as grades invertidas
        [ruby] a chave de rubi e as grades invertidas
        [gold-jade] as chaves de ouro e de jade e as grades invertidas
        [gold-ruby] as chaves de ouro e de rubi e as grades invertidas
        [jade-ruby] as chaves de jade e de rubi e as grades invertidas
        [gold-jade-ruby] as chaves de ouro, de jade e de rubi e as grades invertidas
       *[none] as grades invertidas
    }
