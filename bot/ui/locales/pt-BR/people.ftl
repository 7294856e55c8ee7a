## Settings

settings =
    ## Suas configurações
    {""}**Fuso horário:** { $zone }
    {""}**Horário de silêncio:** { $quiet }
settings-no-zone = não definido
settings-no-quiet = nenhum
settings-quiet = { $start } até { $end }
settings-away = Você está ausente e volta { $back }. Para voltar antes, toque em **Voltei** em um tabuleiro ou use `/fasttrack away days:0`.
button-switch =
    { $on ->
        [yes] { $name }: ligado
       *[no] { $name }: desligado
    }
switch-dms = Mensagens diretas
settings-switch = **{ $name }**, se você ativar: { $meaning }
switch-dms-meaning = cada aviso, com o tabuleiro para você jogar
switch-confirm = Confirmar jogadas
switch-confirm-meaning = veja o resultado em particular antes de a jogada valer
zone-question = Defina seu fuso horário, e não mando avisos entre 22:00 e 08:00.
button-my-place = Definir meu fuso horário
night-is-set = { $zone }: sem avisos nem prazos entre { $start } e { $end }. Dá para mudar em `/fasttrack settings`.

## Holidays

away =
    Você está ausente e volta { $back }. { $computer ->
        [yes] Até lá, o computador joga por você.
       *[no] Até lá, seus relógios ficam parados. Você pode parar cada partida por 30 dias no total, e depois disso o computador joga por você.
    } Para voltar antes, toque em **Voltei** em um tabuleiro ou use `/fasttrack away days:0`.
away-over = Pronto: você não está ausente.
away-but-deserted =
    { $count ->
        [one] Não há mais ninguém presente na partida { $games }, então ela fica pausada até alguém voltar.
       *[other] Não há mais ninguém presente nas partidas { $games }, então elas ficam pausadas até alguém voltar.
    }
away-but-autopilot =
    { $count ->
        [one] Na partida { $games }, você está no piloto automático, então o computador continua jogando por você.
       *[other] Nas partidas { $games }, você está no piloto automático, então o computador continua jogando por você.
    }
away-but-spent =
    { $count ->
        [one] Na partida { $games }, você já usou esses 30 dias, então o computador joga por você.
       *[other] Nas partidas { $games }, você já usou esses 30 dias, então o computador joga por você.
    }

## Privacy

button-privacy = Privacidade
privacy =
    ## Privacidade
    {""}**O que eu guardo.** De cada partida: o servidor e o canal, os IDs do Discord e os nomes dos jogadores, e cada ação com seu horário. De você: suas configurações, seus resultados e suas respostas aos desafios diários. Nunca leio nem guardo o texto das mensagens.

    {""}**Para quê, e quem vê.** Os dados só servem para as suas partidas e as estatísticas deste servidor. Quem mantém este bot pode lê-los, e eles não vão para mais ninguém.

    {""}**Por quanto tempo.** Até você excluí-los, ou até 30 dias depois que eu for removido de um servidor. Os backups ainda os guardam por algum tempo. Se você excluí-los, guardo uma forma embaralhada do seu ID, para que nenhum backup traga seus dados de volta. Ela também impede você de voltar a uma sala, partida ou liga à qual já não podia voltar, e de refazer os desafios do dia.

    {""}**Para relatar um problema,** escreva para { $operator }, que mantém este bot.
button-forget = Excluir meus dados
forget-question = Excluir suas configurações e seus resultados nos desafios, e tirar seu ID e seus nomes de todas as partidas e resultados, em todos os servidores? Você desiste das suas partidas abertas, que continuam para os outros. Não dá para desfazer.
button-yes-forget = Sim, excluir
forgotten = Seus dados foram excluídos. As mensagens já postadas continuam no Discord.

## Your games

games-heading = ## Suas partidas
games-none = Você não está em nenhuma partida. Abra uma com `/fasttrack new`.
games-entry =
    { $count ->
        [0] - { $link } partida { $game }: { $state }
       *[other] - { $link } partida { $game } com { $people }: { $state }
    }
games-out-of-reach =
    { $lost ->
        [yes] - partida { $game }: não consigo mais ver o canal dela
       *[no] - partida { $game }: não consigo acessar o servidor dela
    }
games-how-to-open = -# Abra uma partida para jogar por aqui ou, se ela já terminou, para ver **Histórico** e **Análise**.
games-to-join = ### Salas abertas
button-game = Partida { $game }
button-more-games = Mais { $count }
state-parked = suspensa, pois { $why }
state-lobby = na sala de espera
state-over = terminou
state-placed =
    { $shared ->
        [yes] terminou, e você dividiu o { $place }º lugar entre { $sides }
       *[no] { $place ->
            [1] terminou, e **você ficou em primeiro** entre { $sides }
           *[other] terminou, e você ficou em { $place }º lugar entre { $sides }
        }
    }
state-paused = pausada
state-your-turn = **sua vez**
state-waiting = esperando { $colours }
state-due = { $state }, o prazo acaba { $due }

## Figures

stats-heading = ## Fast Track neste servidor: { $person }
stats-no-games = Nenhuma partida terminada ainda.
stats-totals = **Partidas:** { $games } · **Vitórias:** { $wins } · **Capturas:** { $captures }
stats-places = **Colocações:** { $places }
stats-place =
    { $place ->
        [1] 🥇 { $count }
        [2] 🥈 { $count }
        [3] 🥉 { $count }
       *[other] { $place }º: { $count }
    }
stats-time = **Tempo típico por jogada:** { $time }
stats-rival =
    { $games ->
        [one] - Contra { $rival }, em { $games } partida: { $won } na frente, { $lost } atrás
       *[other] - Contra { $rival }, em { $games } partidas: { $won } na frente, { $lost } atrás
    }
stats-rating = **Pontuação:** { $rating } (todos começam com 1000)
stats-on-leaderboard = **No ranking:** { $place }º lugar
stats-leaderboard = ### Ranking por vitórias
stats-leader =
    { $person }: **{ $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }** em { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }
stats-leader-rating = pontuação { $rating }
stats-no-leaders = Nenhuma partida entre membros terminou ainda.

## Managers

admin-settings =
    ## Configurações deste servidor
    {""}**Regras padrão:** { $rules }
    {""}**Ritmo padrão:** { $pace }
    {""}**Relógio padrão:** { $clock }
    {""}**Idioma:** { $language }
    {""}**Partidas podem ser abertas em:** { $channels }
    {""}**Sempre usar tópicos:** { $threads ->
        [yes] sim
       *[no] não
    }
    {""}**Imagens animadas:** { $motion ->
        [yes] sim
       *[no] não
    }
    { $daily }
    -# Para mudar, use as opções deste comando. As partidas em andamento mantêm suas regras.
admin-any-channel = qualquer canal
admin-no-games = Não há partida aberta neste servidor.
admin-games =
    { $count ->
        [one] ## { $count } partida aberta
       *[other] ## { $count } partidas abertas
    }
admin-game =
    { $stage ->
        [live] - Partida { $game } em { $channel }, ao vivo: { $people }
        [days] - Partida { $game } em { $channel }, em vários dias: { $people }
       *[lobby] - Partida { $game } em { $channel }, na sala de espera: { $people }
    }
admin-damaged-game = - Partida { $game }, que está corrompida e não pode ser lida
admin-hidden-game = - Partida { $game }, em um canal que você ou eu não vemos
admin-set-aside = A partida { $game } foi arquivada, e o canal dela está livre.
admin-not-open = A partida { $game } não está aberta neste servidor.
button-end = Encerrar a partida { $game }
button-other-games = Outras
admin-end-question = Encerrar esta partida?
button-yes-end = Sim, encerrar
admin-ended =
    { $lost ->
        [yes] Você encerrou a partida { $game }, e ela conta como derrota sua.
       *[no] Você encerrou a partida { $game }.
    }
