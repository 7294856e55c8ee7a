ping-board-below = -# A partida está mais abaixo neste canal.

notice-invited = { $by } convidou você para jogar Fast Track. Toque em **Participar**.
notice-invited-to-rematch = { $by } quer uma revanche no Fast Track. Toque em **Participar** ou **Ficar de fora**.
notice-invited-back = Você ficou de fora da última partida de Fast Track. Toque em **Participar** para jogar a próxima.
notice-kept-playing = Você já está na próxima partida de Fast Track. Toque em **Ficar de fora** para não jogar.
notice-joined = { $person } entrou na sua sala de Fast Track. Toque em **Começar** quando todos tiverem entrado.
notice-still-waiting = Sua sala de Fast Track ainda espera jogadores. Toque em **Começar** para jogar com quem já entrou.
notice-kicked = Tiraram você da sala da partida { $game } de Fast Track.
notice-rules-changed = { $by } mudou as regras na sala da partida { $game } de Fast Track.
notice-lobby-passed = Agora você comanda a sala da partida { $game } de Fast Track. Toque em **Começar** quando todos tiverem entrado.
notice-lobby-closed = { $by } fechou a sala da partida { $game } de Fast Track.
notice-table-seated = Sua mesa da liga está pronta: a partida { $game } de Fast Track começou.

notice-turn-came = A partida { $game } de Fast Track precisa da sua escolha.
notice-nudged = A partida { $game } de Fast Track está esperando você.
notice-reminded = A partida { $game } de Fast Track ainda está esperando você.

notice-put-on-autopilot = Seu tempo acabou duas vezes na partida { $game } de Fast Track, então o computador joga por você. Toque em **Voltei** para jogar de novo.
notice-allowance-spent = Você já parou a partida { $game } de Fast Track pelo tempo máximo, então o computador joga por { $colour } até você voltar.
notice-pace-changed = { $colour } mudou a partida { $game } de Fast Track para ao vivo.
notice-resigned = { $colour } desistiu da partida { $game } de Fast Track. Você pode declarar vitória ou continuar jogando.
notice-paused = { $colour } pausou a partida { $game } de Fast Track.
notice-resumed = A partida { $game } de Fast Track foi retomada.
notice-vote-opened = { $colour } pede para cancelar a partida { $game } de Fast Track. Responda em **Mais**.
notice-vote-failed = Nem todos aceitaram cancelar a partida { $game } de Fast Track, então ela continua.
notice-seat-offered =
    { $to_is_you ->
        [yes] { $by } oferece a você a vaga de { $colour } na partida { $game } de Fast Track. Toque em **Aceitar a vaga** ou **Recusar**.
       *[no] { $by } ofereceu sua vaga na partida { $game } de Fast Track a { $to }. Toque em **Recusar** para ficar com ela.
    }
notice-offer-not-taken = Sua oferta da vaga de { $colour } na partida { $game } de Fast Track terminou, e ninguém a aceitou.
notice-seat-lost =
    { $to_computer ->
        [yes] A moderação passou sua vaga na partida { $game } de Fast Track para um computador.
       *[no] Outra pessoa assumiu sua vaga na partida { $game } de Fast Track.
    }
notice-closing-soon = A partida { $game } de Fast Track será encerrada em breve, se ninguém tocar em **Voltei**.
notice-round-ending = A rodada da liga termina { $at }. Depois, o computador joga o que faltar da partida { $game } de Fast Track.
notice-parked = A partida { $game } de Fast Track está suspensa, pois o tabuleiro é apagado toda hora, talvez por outro bot. Resolvido isso, use `/fasttrack board`.
notice-went-back =
    { $unrated ->
        [yes] A partida { $game } de Fast Track foi restaurada de um backup, e as últimas jogadas podem ter sido desfeitas. Ela não é mais ranqueada, pois alguém pode conhecer os próximos sorteios.
       *[no] A partida { $game } de Fast Track foi restaurada de um backup, e as últimas jogadas podem ter sido desfeitas.
    }
notice-game-ended =
    { $cause ->
        [moderator] { $by }, da moderação, encerrou a partida { $game } de Fast Track.
       *[other] A partida { $game } de Fast Track terminou.
    }

## Among the turns

note-resigned = { $colour } desistiu e deixou a vaga para um computador.
note-substituted = Outra pessoa assumiu a vaga de { $colour }.
note-replaced = A moderação passou a vaga de { $colour } para um computador.
note-put-on-autopilot = { $colour } estourou o tempo duas vezes seguidas e entrou no piloto automático.
note-went-idle = { $colour } parou de responder, então a partida continua em vários dias. Em **Mais**, dá para voltar a jogar ao vivo.
note-pace-changed =
    { $pace ->
        [by-hand] { $colour } mudou o ritmo: agora cada um vira a própria carta ou rola os próprios dados.
        [quick] { $colour } mudou o ritmo para Rápido.
       *[days] { $colour } mudou o ritmo: agora a partida é em vários dias.
    }
note-tip-given =
    { $tip ->
        [option] 💡 Uma peça que cai na estrela de outra cor, como a de { $colour }, pode saltar pelo Fast Track ainda nessa vez ou na próxima.
        [star-lock] 💡 Sempre que { $colour } tem peça em uma estrela, só as peças em estrelas podem andar. É o preço do atalho.
        [forced-back] 💡 Sempre que { $colour } não tem jogada normal, as regras mandam uma peça recuar, em vez de ficar parada.
       *[own-capture] 💡 { $colour } pode cair em cima de uma peça do próprio lado, que volta para a base. Se essa for a única jogada, é obrigatória.
    }
