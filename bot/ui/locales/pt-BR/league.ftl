## Commands

slash-league = Organizar uma temporada com várias mesas e rodadas
slash-league-new = Abrir as inscrições de uma liga neste canal, para 4 a 128 participantes
slash-league-new-name = O nome da liga
slash-league-new-rounds = Quantas rodadas todos jogam (padrão: 3)
slash-league-new-table-size = O máximo de jogadores por mesa (padrão: 4)
slash-league-new-final = Fazer uma final entre os líderes, valendo o título
slash-league-new-rules = Um modo de jogo, uma variante, regras salvas ou um código de regras
slash-league-new-marbles = Peças por jogador: com menos, as partidas são mais curtas
slash-league-new-pace = O ritmo das partidas (padrão: em vários dias)
slash-league-new-clock = Quanto tempo cada jogada pode levar
slash-league-show = Ver a liga deste canal e sua colocação nela
slash-league-export = Baixar a liga deste canal em um arquivo

## The sign-up

league-plan =
    { $rounds ->
        [one] Uma rodada
       *[other] { $rounds } rodadas
    } em mesas de { $size ->
        [2] 2
       *[other] até { $size }
    }{ $final ->
        [yes] , e depois uma final
       *[no] {""}
    }. Quem organiza é { $organiser }.
league-entrants =
    { $count ->
        [0] Ninguém se inscreveu ainda.
        [one] **1 participante:** { $people }
       *[other] **{ $count } participantes:** { $people }
    }
league-others = mais { $count }
league-needs =
    { $count ->
        [one] Falta uma pessoa para começar.
       *[other] Faltam { $count } pessoas para começar.
    }
league-ready =
    { $room ->
        [0] A liga está cheia, e { $organiser } já pode começar.
       *[other] { $organiser } já pode começar, e ainda há vaga para mais { $room }.
    }
league-starts = 🗓️ Começa sozinha: { $date }, { $at }.
league-repeats = 🔁 As temporadas se sucedem, até que uma tenha menos de { $fewest } participantes.
league-help =
    {"### Como funciona esta liga"}
    { $plan }

    {"**Rodadas.**"} A primeira é sorteada. Depois, você joga com quem tem pontos parecidos, e com adversários novos sempre que possível. Cada mesa é um tópico, e uma rodada começa quando a anterior termina.

    {"**Pontos.**"} Em qualquer mesa, o primeiro lugar vale 6, o último vale 0, e os outros ficam a intervalos iguais. Quem empata divide os pontos. Folga ou mesa anulada dá 3. Na classificação, o desempate é pela média de pontos dos seus adversários em outras mesas. { $final ->
        [yes] Os líderes formam então a mesa da final, e quem vencer leva o título.
       *[no] Quem liderar a classificação após a última rodada leva o título.
    }

    {"**Os pontos da sua vaga são seus,**"} mesmo que outra pessoa ou o computador termine a partida. Se desistir, você fica com o último lugar disponível, mesmo que a mesa seja repetida ou anulada.

    {"**Ninguém trava a rodada.**"} Não há pausa, mudança de ritmo nem dica, e o computador joga por você nas férias. Quem organiza pode encerrar a rodada após um aviso, e o computador joga o que faltar. Ele escolhe as jogadas ao acaso, então vale a pena fazer as suas.

    {"**Entrar e sair.**"} Você pode entrar depois do início, ou sair e voltar. Rodada que você não joga vale 0. Se não fizer nenhuma jogada em uma rodada, fica de fora até se inscrever de novo. { $title }
league-title-rule = Quem saiu, ou não fez nenhuma jogada na temporada, não pode levar o título.
league-opened = As inscrições estão abertas. Você não precisa jogar: toque em **Participar** se quiser, e em **Começar** quando todos tiverem entrado.
league-joined =
    { $late ->
        [yes] Você está na liga a partir da próxima rodada. Eu aviso quando sua mesa estiver pronta.
       *[no] Você está na liga. Eu aviso quando sua primeira mesa estiver pronta.
    }
league-left =
    { $playing ->
        [yes] Você fica de fora a partir da próxima rodada e não pode levar o título. Sua partida nesta ainda conta, então termine-a ou desista. Para voltar, toque em **Participar**.
       *[no]
            { $begun ->
                [yes] Você saiu da liga e não pode levar o título. Para voltar, toque em **Participar**.
               *[no] Você saiu da liga. Para voltar, toque em **Participar**.
            }
    }

## Progress

league-signing-up = Inscrições abertas
league-seating =
    { $final ->
        [yes] Montando a mesa da final
       *[no] Montando as mesas da rodada { $round }
    }
league-in-round =
    { $tables ->
        [one] Rodada { $round } de { $rounds }
       *[other] Rodada { $round } de { $rounds } · { $done } de { $tables } mesas concluídas
    }
league-in-final = A final está em andamento
league-is-over = A temporada terminou
league-is-won =
    { $count ->
        [one]
            { $final ->
                [yes] Título: { $people }, que venceu a final
               *[no] Título: { $people }
            }
       *[other] Título dividido: { $people }
    }
league-is-cancelled = Esta liga foi cancelada

## The standings

league-champions =
    { $count ->
        [one] **{ $people } conquistou o título.**
       *[other] **{ $people } dividem o título.**
    }
league-round-ends = A rodada termina { $at }. Depois, o computador joga o que faltar.
league-playing-out = O tempo acabou, e o computador está jogando o que falta.
league-waiting =
    { $final ->
        [yes] A final espera que alguém que ficou de fora volte à liga. Começa no máximo { $at }.
       *[no] A próxima rodada espera que quem ficou de fora volte à liga. Começa no máximo { $at }.
    }
league-stuck =
    { $fault ->
        [passing] ⚠️ O Discord não está aceitando minhas mensagens nem novos tópicos agora. Vou continuar tentando.
       *[other] ⚠️ Preciso de **Ver canal**, **Enviar mensagens**, **Anexar arquivos**, **Ver histórico de mensagens** e **Criar tópicos públicos** aqui. A liga espera, e nada se perde.
    }
league-thread-stuck =
    { $fault ->
        [locked] ⚠️ Não consigo postar em { $tables }: o tópico está trancado. A moderação pode destrancá-lo. Enquanto isso, o relógio não corre lá.
        [no-permission] ⚠️ Não consigo postar em { $tables }: preciso de **Enviar mensagens em tópicos** e **Anexar arquivos** neste canal. Enquanto isso, o relógio não corre lá.
       *[other] ⚠️ Não consigo postar em { $tables }: { $why }. Enquanto isso, o relógio não corre lá.
    }
league-unstuck = Não há mais nada travado.
league-table =
    { $final ->
        [yes] Final
       *[no] Rodada { $round } · Mesa { $table }
    }
league-table-short = Mesa { $table }
league-thread =
    { $replay ->
        [yes] { $name } · { $table } · Repetição
       *[no] { $name } · { $table }
    }
league-table-aborted = ⚠️ { $table } foi cancelada: { $people }
league-table-unplayed = ➖ { $table }: ninguém jogou, então ninguém pontua ({ $people })
league-table-decided =
    { $void ->
        [yes] ➖ { $table } foi anulada: { $result }
       *[no] ✅ { $table }: { $result }
    }
league-bye = ☕ { $person } folga nesta rodada e ganha { $points } pontos.
league-substitute = -# { $person } jogou no lugar de { $player }.
league-corrected =
    { $count ->
        [one] -# Os pontos incluem uma correção, que está em **Resultados**.
       *[other] -# Os pontos incluem { $count } correções, que estão em **Resultados**.
    }
league-correction =
    { $explained ->
        [yes] ✏️ { $by } corrigiu os pontos de { $person } em **{ $points }**: { $reason }
       *[no] ✏️ { $by } corrigiu os pontos de { $person } em **{ $points }**.
    }
league-top-shown = -# Estes são os { $shown } primeiros de { $count }. **Classificação** mostra seu lugar e sua mesa.
league-alt = A classificação, com os pontos de cada participante. { $rows }
league-corrections-heading = ### Correções
league-round-heading =
    { $final ->
        [yes] ### Final
       *[no] ### Rodada { $round }
    }
league-own-place =
    { $final ->
        [yes] Sua colocação antes da final: **{ $place }º** de { $count }. Seus pontos: **{ $points }**.
       *[no] Sua colocação: **{ $place }º** de { $count }. Seus pontos: **{ $points }**.
    }
league-own-title = 👑 O título é seu.
league-own-table = Sua partida: { $table }.
league-own-bye = Você folga nesta rodada: não joga e ganha { $points } pontos.
league-own-no-table =
    { $final ->
        [yes] Você não está na final.
       *[no] Você não tem mesa nesta rodada, e entra a partir da próxima.
    }
league-own-absence =
    { $may_return ->
        [yes]
            { $never_moved ->
                [yes] Você não fez nenhuma jogada em uma rodada, então fica de fora até tocar em **Participar**.
               *[no] Você fica de fora da próxima rodada, a menos que toque em **Participar**.
            }
       *[no] Você fica de fora do resto desta temporada.
    }
league-exported = Aqui está **{ $name }**: todas as mesas, resultados e correções, e a classificação.
league-export-alt = A liga, em JSON

## No tópico de uma mesa

league-foot =
    { $final ->
        [yes] -# { $name } · Final · [Classificação]({ $link })
       *[no] -# { $name } · Rodada { $round } · [Classificação]({ $link })
    }
league-table-points =
    { $unplayed ->
        [yes] Ninguém jogou, então todos ficam com **0** e a pontuação do ranking não muda.
       *[no] Pontos: { $result }.
    }
league-comes-next =
    { $what ->
        [round] A rodada { $round } começa quando todas as mesas terminarem.
        [final] Os líderes jogam a final quando todas as mesas terminarem.
       *[title] O título sai quando todas as mesas terminarem.
    }
league-after-final =
    { $unplayed ->
        [yes] Ninguém jogou na final, então a classificação decide o título.
       *[no] Assim termina a temporada. A final dá o título, mas não dá pontos.
    }
league-after-abort = Quem organiza decide agora se esta mesa será repetida ou anulada.
league-not-counted = Esta partida não vale pontos na liga.

## In lists

league-listed =
    { $place ->
        [0] 🏆 { $name } · [{ $progress }]({ $link })
       *[other] 🏆 { $name } · [{ $progress }]({ $link }) · { $place }º de { $count }
    }
league-listed-more =
    { $count ->
        [one] -# E mais uma liga.
       *[other] -# E mais { $count } ligas.
    }
league-titles =
    { $count ->
        [one] 👑 Título de liga: { $names }
       *[other] 👑 { $count } títulos de liga: { $names }
    }

## Announcements

league-news-round-ended = ### { $name }: fim da rodada { $round }
league-leaders =
    { $count ->
        [one] { $people } lidera. Pontos: { $points }.
       *[other] { $people } lideram. Pontos: { $points }.
    }
league-news-bye = ☕ { $person }, você folga na rodada { $round } de **{ $name }**: não joga e ganha { $points } pontos.
league-news-shut-out =
    { $count ->
        [one] { $people } não vê este canal, e fica de fora até poder vê-lo e tocar em **Participar**.
       *[other] { $people } não veem este canal, e ficam de fora até poderem vê-lo e tocar em **Participar**.
    }
league-news-champions =
    { $count ->
        [0] ## { $name } terminou, e ninguém levou o título
        [one] ## 👑 { $people } conquistou o título de { $name }!
       *[other] ## 👑 { $people } dividem o título de { $name }!
    }
league-news-ended-early = A temporada terminou mais cedo, pois não sobraram jogadores suficientes para outra rodada.
league-news-cancelled =
    { $begun ->
        [yes] { $by } cancelou **{ $name }**. As partidas em andamento ainda podem ir até o fim.
       *[no] { $by } cancelou **{ $name }**.
    }
league-news-called-off =
    { $missed ->
        [yes] { $organiser }, eu estava fora do ar quando **{ $name }** ia começar. As inscrições continuam abertas: toque em **Começar** quando todos estiverem aqui.
       *[no] { $organiser }, **{ $name }** não pode começar com menos de { $fewest } participantes. As inscrições continuam abertas até você tocar em **Começar**.
    }
league-news-closed =
    { $lapsed ->
        [yes] As inscrições de **{ $name }** foram encerradas, pois ninguém entrou em { $days } dias.
       *[no] **{ $name }** tem menos de { $fewest } participantes, então foi cancelada, e as temporadas param por aqui.
    }
league-news-round-ending = ⏰ { $by } vai encerrar esta rodada { $at }. Depois, o computador joga o que faltar.
league-news-aborted = { $organiser }, uma partida foi cancelada: { $table }. Ela deve ser repetida ou anulada? Se você não escolher, será anulada { $at }.
league-news-replayed = { $by } mandou repetir **{ $table }**.
league-news-voided =
    { $chosen ->
        [yes] { $by } anulou **{ $table }**. Os jogadores empatam, e quem desistiu continua em último.
       *[no] **{ $table }** ficou sem resultado e foi anulada. Os jogadores empatam, e quem desistiu continua em último.
    }
league-news-left-out =
    { $final ->
        [yes] { $person }, você não fez nenhuma jogada nesta partida, então fica de fora. Para jogar a final, se os seus pontos bastarem, toque em **Voltar à liga**.
       *[no] { $person }, você não fez nenhuma jogada nesta partida, então fica de fora daqui em diante. Para continuar com seus pontos, toque em **Voltar à liga**.
    }
league-rejoin-by =
    { $final ->
        [yes] Se tiver vaga na final, ela fica guardada, mas poderá passar a outra pessoa { $at }.
       *[no] A liga poderá seguir sem você { $at }.
    }
league-news-removed = { $by } removeu { $person } de **{ $name }**.
league-news-readmitted = { $by } permitiu que { $person } voltasse a participar de **{ $name }**.
league-news-stuck = { $organiser }, **{ $name }** está travada.
league-invitation = Uma nova temporada está aberta: **{ $name }**. { $people }: para jogar de novo, é só tocar em **Participar**.

## Organising

league-organising =
    {"###"} Organização de { $name }
    -# Tudo o que você fizer aqui aparece no canal.
league-menu-correct = Corrigir os pontos de alguém
league-menu-remove = Remover participante
league-menu-readmit = Desfazer uma remoção
league-end-question = Quando esta rodada deve terminar? Quem ainda está jogando recebe um aviso agora. Na hora marcada, o computador joga o que faltar, e os resultados valem. Não dá para desfazer.
league-remove-question = Remover { $person } desta liga? A pessoa será avisada. A partida em andamento continua, mas ela não poderá voltar nem levar o título, a menos que você desfaça a remoção.
league-cancel-question = Cancelar esta liga, sem dar o título a ninguém? Não dá para desfazer.
league-cancel-done = A liga foi cancelada, e este canal está livre para outra.
league-ruled = Pronto. Vou avisar no canal.
league-form-title = Pontos de { $person }
league-form-points = Pontos a somar
league-form-points-note = Por exemplo, 2 ou 1,5. Para tirar pontos, escreva -2.
league-form-reason = Motivo
league-form-reason-note = Todos vão ver isto.
league-form-day = Dia
league-form-no-day = Nenhum: só ao tocar em Começar
league-form-hour = Hora

## Buttons

button-league-standings = Classificação
button-league-results = Resultados
button-league-export = Exportar
button-league-help = Como funciona
button-league-organise = Organizar
button-league-return = Voltar à liga
button-league-next = Próxima temporada
button-league-start-day = Dia de início
switch-league-repeats = Repetir temporadas
button-league-retry = Tentar de novo
button-league-end-round = Encerrar a rodada
button-league-end-in = Em { $time }
button-league-cancel = Cancelar a liga
button-league-remove = Sim, remover
button-league-replay =
    { $final ->
        [yes] Repetir a final
       *[no] Repetir a mesa { $table }
    }
button-league-void =
    { $final ->
        [yes] Anular a final
       *[no] Anular a mesa { $table }
    }

## Refusals

permission-read_message_history = **Ver histórico de mensagens**
league-needs-text-channel = Uma liga precisa de um canal de texto, pois cada mesa é um tópico nele.
league-needs-name = Dê um nome à liga.
league-channel-busy = Este canal já tem uma liga. Veja com `/fasttrack league show`.
league-server-full = Um servidor pode ter { $most } ligas ao mesmo tempo. Termine ou cancele uma.
league-none-here = Este canal não tem liga. Abra uma com `/fasttrack league new`.
league-lost = Não tenho registro dessa liga aqui.
league-damaged = O registro desta liga está corrompido, e anotei isso no log. `/fasttrack league new` cria outra no lugar.
league-over = Esta liga já terminou.
league-you-were-removed = Você está fora desta liga, a menos que a organização aceite você de volta.
league-joined-already = Você já está nesta liga.
league-too-late =
    { $final ->
        [yes] Os líderes estão jogando a final, então não há mais rodada em que entrar.
       *[no] A última rodada já começou, então não dá mais para entrar.
    }
league-full = Esta liga está cheia: cabem { $most } participantes.
league-not-in = Você não está na próxima rodada desta liga, então não precisa sair.
league-organiser-only = Só { $organiser }, que organiza a liga, ou alguém da moderação pode fazer isso.
league-started-already = Esta liga já começou.
league-start-has-passed = Esse horário já passou. Escolha um mais tarde.
league-too-few = Uma liga precisa de { $fewest } participantes, e esta tem { $count }.
league-round-not-on = Essa rodada não está em andamento.
league-round-ending-already = Esta rodada já está sendo encerrada.
league-table-settled = Essa mesa já foi resolvida.
league-no-points = Esta liga não tem classificação.
league-not-an-entrant = { $person } não está nesta liga.
league-not-removed = Ninguém removeu { $person } desta liga.
league-pick-a-person = Escolha uma pessoa, não um bot.
league-points-unreadable = Escreva os pontos como um número diferente de 0, de -{ $most } a { $most }, como 2 ou -1,5.
league-too-many-corrections = Uma liga pode ter até { $most } correções.
league-one-seat = { $person } já participa desta rodada da liga, e ninguém pode ocupar duas vagas.
