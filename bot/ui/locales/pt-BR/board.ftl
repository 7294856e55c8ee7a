former-player = alguém que saiu
unnamed-player = alguém

## The first line

head-waiting = A partida está esperando { $who }.
head-stake =
    { $named ->
       *[yes] { $who }, sua vez contra { $rivals }: { $stake }.
        [no] { $who }, sua vez: { $stake }.
    }
head-others = mais { $count }
head-due = { $line } O prazo acaba { $due }.
head-nudge = Ainda está aí? { $line }
head-reminder = Lembrete: { $line }
head-computer = Agora é a vez de { $colours }: o computador joga.
head-paused = ⏸️ { $colour } pausou a partida { $game } de Fast Track, e o relógio está parado. Qualquer jogador pode retomá-la.
head-deserted = ⏸️ A partida { $game } de Fast Track está pausada e será encerrada { $closing } se ninguém tocar em **Voltei**.
ping-more-news = Há mais novidades para você em `/fasttrack games`.

## At stake

stake-win =
    { $drawn ->
        [yes] { $draw } pode dar a vitória
       *[no] { $draw } daria a vitória
    }
stake-capture =
    { $drawn ->
        [yes] { $draw } pode capturar { $victims }
       *[no] { $draw } capturaria { $victims }
    }
stake-home =
    { $drawn ->
        [yes] { $draw } pode levar uma peça à reta final
       *[no] { $draw } levaria uma peça à reta final
    }
stake-centre =
    { $drawn ->
        [yes] { $draw } pode levar ao centro
       *[no] { $draw } levaria ao centro
    }
stake-ride =
    { $drawn ->
        [yes] { $draw } permite saltar pelo Fast Track
       *[no] { $draw } permitiria saltar pelo Fast Track
    }
stake-enter =
    { $drawn ->
        [yes] { $draw } pode tirar uma peça da base
       *[no] { $draw } tiraria uma peça da base
    }
threat-win = { $rival } pode vencer na próxima jogada
threat-capture = { $rival } ameaça capturar você
stake-ahead = você está na frente
stake-behind =
    { $count ->
        [one] { $leaders } está na frente
       *[other] { $leaders } estão na frente
    }
stake-level = ninguém está na frente

## What to do

demand-throw = escolha pedra, papel ou tesoura para ver quem começa. É segredo até todos escolherem.
demand-start =
    { $cards ->
        [yes] vire uma carta para ver quem começa.
       *[no] role para ver quem começa.
    }
demand-help =
    { $cards ->
       *[yes] todas as suas peças chegaram, então a próxima carta é para alguém do seu time.
        [no] todas as suas peças chegaram, então a próxima rolagem é para alguém do seu time.
    }
demand-play =
    { $again ->
        [yes] abra **Suas cartas** e jogue outra.
       *[no] abra **Suas cartas** e jogue uma.
    }
demand-flip =
    { $again ->
        [yes] vire outra carta.
       *[no] sua vez: vire uma carta.
    }
demand-roll =
    { $again ->
        [yes] role de novo.
       *[no] { $dice ->
            [1] sua vez: role o dado.
           *[other] sua vez: role os dados.
        }
    }
demand-move =
    { $cards ->
       *[yes] você tirou **{ $draw }**. { $question }
        [no] você tirou **{ $draw }**. { $question }
    }
demand-move-for =
    { $cards ->
       *[yes] você tirou **{ $draw }** para { $teammate }. { $question }
        [no] você tirou **{ $draw }** para { $teammate }. { $question }
    }
ask-move = Escolha uma jogada.
ask-marble = Qual peça?
ask-marble-to-split = Você pode dividir as { $steps } casas entre duas peças. Qual anda primeiro?
ask-marble-to-swap = Você pode trocar duas peças de lugar. Qual peça?
ask-how-far = Quantas casas anda a peça circulada?
ask-what = O que a peça circulada faz?
ask-rest = Qual peça anda o resto?
ask-rest-after-capture = A primeira parte captura { $victim }. Qual peça anda o resto?

## In force

limit-forced-back = Não há jogada normal possível, então uma peça tem que recuar.
limit-discard = Nenhuma carta tem jogada, então descarte uma.
limit-star-lock = Trava da estrela: enquanto você tiver peça em uma estrela, só as peças em estrelas podem andar.
standing-away =
    { $meanwhile ->
        [computer] { $colour } está ausente e volta { $back }: o computador joga.
        [stopped] { $colour } está ausente e volta { $back }: o relógio está parado.
       *[halted] { $colour } está ausente e volta { $back }.
    }
standing-autopilot =
    { $count ->
        [one] { $colours } está no piloto automático.
       *[other] { $colours } estão no piloto automático.
    }
standing-timed-out = O tempo de { $colour } acabou, e o computador escolheu. Se acontecer de novo agora, o piloto automático assume.
standing-overdue = A partida espera esta escolha há uma semana, então qualquer jogador pode oferecer a vaga a outra pessoa em **Mais**.
standing-offer = A vaga de { $colour } foi oferecida a { $to }. A oferta expira { $lapses }.
standing-vote = { $asker } pediu para cancelar a partida. Falta a resposta de { $people }, em **Mais**.
standing-quick = ⏩ Eu viro as cartas ou rolo os dados por todos e paro quando alguém tem uma escolha. Para fazer isso por conta própria, mude o ritmo em **Mais**.
standing-claim =
    Do lado adversário, todas as pessoas desistiram. { $colours } { COUNT($colours) ->
        [one] pode
       *[other] podem
    } declarar vitória ou continuar jogando.
standing-mercy = 🍀 Colher de chá: quem fica sem jogada { $count } vezes seguidas tira uma peça da base. { $needs }.
mercy-needs = { $colour } precisa de mais { $count }
foot-more = Turnos anteriores em **Histórico**

## The end

result-won =
    🏆 { $winners } { COUNT($winners) ->
        [one] venceu
       *[other] venceram
    } a partida { $game } de Fast Track!
result-tied = 🏆 A partida { $game } de Fast Track terminou em empate entre { $winners }.
result-claimed = 🏆 Vitória de { $winners } na partida { $game } de Fast Track: do lado adversário, todas as pessoas desistiram.
result-blocked = A partida { $game } de Fast Track terminou sem vencedor: nenhuma peça tinha mais como andar.
result-aborted = A partida { $game } de Fast Track foi cancelada.
result-moderator = A partida { $game } de Fast Track foi cancelada por { $by }, da moderação.
result-nobody-left = A partida { $game } de Fast Track terminou: todas as pessoas saíram.
result-endless = A partida { $game } de Fast Track foi interrompida: com estas regras, ela poderia não terminar nunca.
result-seed-shown = A partida { $game } de Fast Track foi interrompida: ela foi restaurada de um backup, e alguém pode conhecer os sorteios.
result-unused = A partida { $game } de Fast Track foi encerrada, pois todos ficaram ausentes por 30 dias.
result-unreachable = A partida { $game } de Fast Track foi encerrada, pois não consegui acessar o canal dela.
result-with-thanks = { $result } Valeu pela partida, { $people }.
result-conceded =
    { $people } { COUNT($people) ->
        [one] abandonou
       *[other] abandonaram
    } a partida, o que conta como derrota.
result-last-standing = Com isso, a vitória é de { $people }.
result-home-first = Primeiro na chegada: { $colours }. Mas quem desistiu não pode vencer.
result-first-player = -# Nas estatísticas deste servidor, o resultado de { $colour } vai para { $person }, que começou a partida nessa vaga.
result-place =
    { $place ->
        [1] 🥇 { $colours }
        [2] 🥈 { $colours }
        [3] 🥉 { $colours }
       *[other] { $place }º { $colours }
    }
score = Vitórias até agora: { $scores }
score-computers = computadores
table-has-stopped = Menos de duas pessoas fizeram alguma jogada, então não haverá próxima partida.

## Buttons

button-flip = Virar carta
button-roll = Rolar
button-draw-for =
    { $how ->
       *[flip] Virar por { $teammate }
        [roll] Rolar por { $teammate }
        [play] Jogar por { $teammate }
    }
button-take-back = Desfazer
button-hint = Dica
button-back = Voltar
button-other-choices = Outras opções ({ $page } de { $pages })
button-your-hand = Suas cartas
button-resume = Retomar
button-come-back = Voltei
button-skip = Deixar o computador jogar desta vez
button-accept = Aceitar a vaga
button-decline = Recusar
button-claim = Declarar vitória
button-rematch = Revanche
button-keep-playing = Continuar jogando
button-history = Histórico
button-more = Mais
button-confirm = Confirmar
button-play-it = Fazer essa jogada
button-refresh = Atualizar
button-share = Compartilhar

## Private answers

board-is-below = O tabuleiro está logo abaixo.
board-is-coming = Ainda não consegui postar o tabuleiro. `/fasttrack games` mostra como está a partida.
you-threw = Você escolheu { $shape } para { $colour }.
confirm-move = **{ $draw }**: { $move }. O tabuleiro ficaria assim.
confirm-by-typing = Nada se moveu ainda. Toque em **{ $button }** ou envie `{ $button }` com `/fasttrack play`.
answer-by-typing = Toque em **{ $button }** ou envie `{ $button }` com `/fasttrack play`.
typed-hint = dicas, uma dica, sugestão, conselho
typed-pause = pausa, pause, pausar partida, pausar a partida, pausar o jogo
typed-resign = desisto, eu desisto, abandonar, me rendo, render-se
typed-rematch = de novo, jogar de novo, jogar novamente, outra partida, mais uma
hint =
    Dica para **{ $draw }**: { $move }.
    Motivo: { $why }.
shared-by = -# Compartilhado por { $person }

## A hand of cards

hand = Cartas de { $colour }: { $cards }.
hand-discards = Descartes seguidos: { $count }. Se chegar a { $needed }, uma peça sai da base.
hand-pick = Escolha uma carta.
hand-idle =
    { $paused ->
        [yes] A partida está pausada.
       *[no] Você não tem nada para jogar agora.
    }
hand-playing =
    { $helping ->
        [yes] Jogando a carta **{ $card }** para { $teammate }. { $question }
       *[no] Jogando a carta **{ $card }**. { $question }
    }
card-for = { $card } para { $teammate }
card-has-moves = Escolher jogada…

## The picture's bar

task-throw = pedra, papel ou tesoura
task-play =
    { $again ->
        [yes] jogar de novo
       *[no] jogar
    }
task-flip =
    { $again ->
        [yes] virar outra carta
       *[no] virar a carta
    }
task-roll =
    { $again ->
        [yes] rolar de novo
       *[no] rolar
    }
task-move-for =
    { $back ->
        [yes] recuar por { $teammate }
       *[no] mover por { $teammate }
    }
task-pick-marble = escolher a peça
task-pick-how-far = escolher até onde
task-pick-swap = escolher a troca
task-finish-split = andar o resto
task-confirm = confirmar
task-could-play = jogada sugerida
task-moved = jogada feita
banner-paused = Pausada
banner-ended =
    { $how ->
        [won] Empate
        [expired] Encerrada
        [blocked] Ninguém pode jogar
       *[aborted] Cancelada
    }

## For a screen reader

alt-board = Tabuleiro de Fast Track.
alt-won = Vitória de { $colours }.
alt-turn = { $colours }: { $task }.
alt-draw = Saiu { $draw }.
alt-hand = Suas cartas: { $cards }.
alt-card =
    { $playable ->
       *[yes] { $card }
        [no] { $card } (sem jogada)
    }
alt-teams =
    { $count ->
        [3] Times: { $first } contra { $second } contra { $third }.
       *[2] Times: { $first } contra { $second }.
    }
alt-star-lock = Trava da estrela: só as peças em estrelas podem andar.
alt-choices = Opções: { $choices }.
count-in-home = { $count } na reta final
count-in-pen = { $count } na base
count-in-centre = { $count } no centro
count-on-track = na pista, casas até a chegada: { $steps }
place-of-marble =
    { $mark ->
        [may] { $marble } { $place }, pode saltar
        [must] { $marble } { $place }, deve saltar
       *[none] { $marble } { $place }
    }
place-centre = no centro
place-home = na casa { $hole }
place-track =
    { $past ->
        [0] na estrela de { $arm }
        [1] uma casa depois da estrela de { $arm }
       *[other] { $past } casas depois da estrela de { $arm }
    }, { $steps ->
        [one] a { $steps } casa da chegada
       *[other] a { $steps } casas da chegada
    }
words-lately = **Últimas jogadas**
words-computers = Também na mesa: { $computers }.
words-marbles = **Peças**
    No sentido horário, as estrelas são { $stars }, a cada 14 casas. Contando da estrela de cada cor, a entrada da reta final fica 7 casas adiante, e a casa de saída, 9.
words-choices = **Suas opções**, com `/fasttrack play`
words-more-choices = -# E mais { $count }. `/fasttrack board text:True` mostra todas.

## History and the record

history-title =
    { $count ->
        [0] O início
        [1] Turno { $first } de { $turns }
       *[other] Turnos { $first } a { $last } de { $turns }
    }
button-first = Início
button-step-back = Anterior
button-forward = Próximo
button-latest = Fim
button-next-highlight = Próxima captura ou chegada
button-replay = Replay
replay-making = Preparando o replay. Uma partida longa demora um pouquinho…
replay-ready = O replay da partida { $game }.
alt-replay = A partida, animada jogada a jogada.
record-ready =
    { $over ->
       *[yes] O registro da partida { $game }.
        [no] O registro da partida { $game } até agora.
    }
alt-record = O registro da partida
fair-seed-secret = secreta até o fim da partida
fair-no-salt = só existe depois do início
fair-draws =
    Antes de a partida começar, eu crio um número secreto, a **semente**, e mostro a impressão digital dele: a primeira metade do **hash** abaixo. Todo sorteio vem dessa semente e de um **sal**: o ID que o Discord deu à mensagem que anunciou o início. Assim, não tenho como escolher uma semente que favoreça alguém, e jogar, desfazer ou reiniciar não muda nenhum sorteio.

    Quando a partida termina, eu revelo a semente. Aí qualquer pessoa pode rodar `fasttrack verify` no registro exportado, para conferi-lo com o hash e refazer todos os sorteios.

    Isso não prova que ninguém espiou antes: quem mantém este bot consegue ler a semente.

    {""}**Hash:** `{ $hash }`
    {""}**Sal:** { $salt }
    {""}**Semente:** { $seed }
luck-heading =
    { $cards ->
       *[yes] **Cartas que podiam tirar uma peça da base**
        [no] **Rolagens que podiam tirar uma peça da base**
    }
luck-line = { $colour } teve { $starters }, e o normal seria { $expected }.
