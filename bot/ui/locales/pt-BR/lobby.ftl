lobby-opened = Sua sala está aberta, e você já está nela.
lobby-opened-in = Sua sala está aberta em { $thread }, e você já está nela.
game-opened = Sua partida está começando neste canal.
game-opened-in = Sua partida está começando em { $thread }.
rules-given-twice = `rules` e `house` indicam modos de jogo diferentes. Informe só um dos dois.
thread-name = Fast Track com { $name }
thread-plain-name = Fast Track
thread-is-slow = O Discord está me fazendo esperar para abrir um tópico, o que pode levar alguns minutos. Eu aviso quando estiver pronto.
button-open-in-thread = Abrir a minha em um tópico
button-open-lobby = Abrir uma sala
lobby-waiting =
    { $live ->
        [yes] { $creator } procura gente para jogar agora em { $channel }. Regras: { $rules }.
       *[no] { $creator } procura gente para jogar em vários dias em { $channel }. Regras: { $rules }.
    }
button-join-listed = Jogar com { $creator }
stepped-aside = A partida de Fast Track de { $people } deu lugar a outra. Ela está salva, e continua em `/fasttrack games`.
button-go-on = Voltar à partida

## The lobby

lobby-title =
    { $kind ->
        [rematch] ### Fast Track: revanche?
        [next] ### Fast Track: a próxima partida
       *[new] ### Fast Track: quem vai jogar?
    }
lobby-begins = ### Começa a partida { $game } de Fast Track
lobby-person =
    { $guest ->
        [yes] { $who } (carona)
       *[no] { $who }
    }
lobby-team = Time { $team }
lobby-invited = Convite enviado a { $people }.
lobby-free-seat = Livre
lobby-needs =
    { $count ->
        [1] Começa quando entrar mais um jogador.
       *[other] Começa quando entrarem mais { $count } jogadores.
    }
lobby-or-computers =
    { $count ->
        [one] Espere seus amigos tocarem em **Participar**, ou toque em **Jogar agora** para começar com um computador.
       *[other] Espere seus amigos tocarem em **Participar**, ou toque em **Jogar agora** para começar com { $count } computadores.
    }
lobby-rematch = Começa quando todos tiverem entrado, ou quando { $creator } tocar em **Começar**.
lobby-deals = Começa sozinha { $at }. Toque em **Participar** ou **Ficar de fora**. As partidas continuam enquanto duas pessoas jogarem.
lobby-last-time = Da última vez: { $options }
lobby-mercy =
    { $cards ->
       *[yes] Com tantos jogadores, é comum alguém ficar muito tempo na base. Toque em **Dar colher de chá**, e { $count } cartas seguidas sem jogada tiram uma peça de lá.
        [no] Com tantos jogadores, é comum alguém ficar muito tempo na base. Toque em **Dar colher de chá**, e { $count } rolagens seguidas sem jogada tiram uma peça de lá.
    }
lobby-endless = ⚠️ Partidas com estas regras não terminam, então esta não pode começar. A causa provável é **{ $change }**.
lobby-overfull = Estes times só têm { $seats } vagas.
lobby-ready = { $creator } toca em **Começar** quando todos tiverem entrado.
lobby-or-fill =
    { $count ->
        [one] **Jogar agora** adiciona um computador e começa.
       *[other] **Jogar agora** adiciona { $count } computadores e começa.
    }
length-live = uns { $minutes } minutos
length-days =
    { $count ->
        [one] cerca de um dia
       *[other] uns { $count } dias
    }
lobby-rated = -# Ranqueada.
lobby-unrated =
    { $shared ->
        [yes] -# Não ranqueada: duas pessoas dividem um celular.
       *[no] -# Não ranqueada: precisa ter gente jogando contra gente.
    }
lobby-fingerprint = -# Impressão digital da partida, para conferir depois se os sorteios foram justos: `{ $fingerprint }`
lobby-ended =
    { $cause ->
        [by] { $by } fechou esta sala de Fast Track.
        [unused] Esta sala de Fast Track fechou por falta de uso.
       *[other] Esta sala de Fast Track foi fechada.
    } Abra outra com `/fasttrack new`.
button-join = Participar
button-leave = Sair
button-sit-out = Ficar de fora
button-add-player = + Jogador
button-instead =
    { $pace ->
        [live] Prefiro ao vivo
       *[days] Prefiro em vários dias
    }
button-options = Opções
button-start = Começar
button-play-now = Jogar agora
button-last-options = Como da última vez
button-add-mercy = Dar colher de chá
done-leave = Você saiu da sala.
done-sit-out = Você fica de fora desta partida. Vou convidar você para a próxima.
done-join = Você entrou. A partida é em { $channel }.
add-player = **Quem mais vai jogar?**
button-guests = Mais alguém no meu celular
field-guest = Nome de quem joga de carona
field-guest-note =
    { $seated ->
        [yes] Apague o nome para liberar esta vaga.
       *[no] A pessoa ganha uma vaga própria e joga a vez dela no seu celular.
    }
button-computer =
    { $level ->
        [easy] Computador fácil
        [hard] Computador difícil
       *[normal] Computador normal
    }
button-own-seat =
    { $teams ->
        [yes] Meu time e minha cor
       *[no] Minha cor
    }

## Your seat

join-to-choose = Só quem está na sala tem uma cor. Toque em **Participar** primeiro.
which-own-seat = Para quem?
field-team = Time
field-any-team = Qualquer time
field-team-note = Com { $people }
field-colour = Cor
field-any-colour = Qualquer cor
field-colour-note =
    { $teams ->
        [yes] Se a cor não for do seu time, você recebe uma que seja.
       *[no] As cores livres em uma partida para { $count }. O jogo segue no sentido horário.
    }
team-came-first = { $colour } não é uma cor do time { $team }, então você ficou com uma que é.
team-taken = Esse time não tem mais vaga. Escolha de novo.
colour-taken = { $colour } não está mais livre. Escolha de novo.

## Options

options-not-yours = Só { $creator }, que comanda esta sala, pode mudar isto.
form-pace = Ritmo e dicas
field-pace = Ritmo
field-pace-note = Se não marcar nada, é ao vivo: Rápido, se um computador jogar, ou então a primeira opção.
field-hints = Dicas ou ranking
field-hints-name =
    { $on ->
       *[yes] Com dicas
        [no] Ranqueada, sem dicas
    }
field-hints-note =
    { $on ->
       *[yes] Qualquer um pode ver, em particular, o que o computador difícil jogaria.
        [no] Para valer no ranking, precisa ter gente jogando contra gente.
    }
field-clock = Tempo por escolha (em vários dias)
field-clock-note = Depois disso, o computador escolhe.
field-keep-playing = Depois da partida
field-keep-playing-note = A próxima partida começa sozinha um dia depois e é jogada em vários dias.
form-board = Peças e tabuleiro
field-switches = Também
form-seats = Times e vagas
field-teams = Times
field-teams-note = Depois, cada jogador escolhe um time em Opções.
field-remove = Remover da sala
field-level = Computadores
computer =
    { $level ->
        [easy] { $name } (computador, fácil)
       *[normal] { $name } (computador, normal)
        [hard] { $name } (computador, difícil)
    }
menu-invite = Convidar pessoas pelo nome
invitations-sent = Convite enviado a { $people }. Quem está no horário de silêncio recebe o aviso depois.
button-close-lobby = Fechar a sala
close-question =
    { $count ->
        [one] { $people } já entrou. Fechar a sala mesmo assim?
       *[other] { $people } já entraram. Fechar a sala mesmo assim?
    }
button-yes-close = Sim, fechar
lobby-is-closed = A sala foi fechada.

## Values

rule-set-magnetic = Virar uma carta
rule-set-dice = Rolar dois dados
rule-set-classic = Mão de cinco cartas
teams-none = Sem times
teams-2v2 = 2 x 2
teams-3v3 = 3 x 3
teams-2v2v2 = 2 x 2 x 2
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
clock-none = Sem relógio
summary-no-hints = Sem dicas
summary-level =
    { $level ->
        [easy] Computadores fáceis
       *[hard] Computadores difíceis
    }
summary-clock = { $time } por escolha
summary-teams = Times, { $teams }

## House rules

house-arms-title = Braços do tabuleiro
house-arms =
    { $value ->
        [0] Conforme o número de jogadores
       *[other] { $value } braços
    }
house-arms-meaning = Braços a mais deixam a volta mais longa.
house-marbles-title = Peças por cor
house-marbles =
    { $value ->
        [one] { $value } peça
       *[other] { $value } peças
    }
house-marbles-meaning = Para uma partida curta, experimente duas peças e largada rápida.
house-centre =
    { $value ->
       *[yes] Com centro
        [no] Sem centro
    }
house-centre-meaning = O centro é um atalho a partir de qualquer estrela.
house-head_start =
    { $value ->
        [yes] Largada rápida
       *[no] Sem largada rápida
    }
house-head_start-meaning = Na largada rápida, uma peça de cada cor já começa na casa de saída.

## Time

seconds =
    { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [1] { $count } hora
       *[other] { $count } horas
    }
days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
