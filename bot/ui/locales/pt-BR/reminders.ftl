button-reminders = Lembretes e horário de silêncio
reminders-field = Lembretes
reminders-zone = Fuso horário
reminders-zone-note = Uma cidade, um país ou um fuso, como São Paulo ou UTC-3
reminders-quiet = Horário de silêncio
reminders-quiet-note = Sem avisos nem prazos nesse horário, como 22h às 8h
reminders-name =
    { $choice ->
        [never] Nunca
        [often] Com frequência
        [digest] Um resumo por dia
       *[once] Uma vez
    }
reminders-meaning =
    { $choice ->
        [never] Só o primeiro aviso, quando você tem uma escolha a fazer.
        [often] Mais um aviso a cada quarto do prazo, ou um por dia em partidas sem relógio.
        [digest] Uma mensagem direta às 9h com todas as partidas que esperam você.
       *[once] Mais um aviso antes de o seu tempo acabar.
    }
settings-reminders = **Lembretes:** { $name }. { $meaning }
digest-needs-zone = O resumo chega de manhã, então também precisa do seu fuso horário.

digest-heading =
    { $count ->
        [0] Nenhuma partida de Fast Track espera você hoje.
        [one] Uma partida de Fast Track espera a sua jogada.
       *[other] { $count } partidas de Fast Track esperam a sua jogada.
    }
digest-game = - Partida { $game } em { $channel }
digest-game-due = - Partida { $game } em { $channel }, o prazo acaba { $due }
button-play-first = Jogar
notice-no-choice-lately =
    { $place ->
        [1] Faz tempo que você não tem o que escolher na partida { $game } de Fast Track, mas ninguém está na sua frente. Ela está esperando { $awaited }.
       *[other] Faz tempo que você não tem o que escolher na partida { $game } de Fast Track. Você está em { $place }º lugar entre { $sides }, e ela está esperando { $awaited }.
    }
