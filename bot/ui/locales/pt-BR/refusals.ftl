## Anywhere

sorry = Algo deu errado do meu lado, e anotei no log. Sua partida está a salvo: `/fasttrack board` mostra como ela está.
not-saved = Não consigo salvar nada agora, então nada aconteceu. Tente de novo daqui a pouco.
restarting = Estou reiniciando, então nada aconteceu. Tente de novo em um minuto.
unknown-button = Essa página está desatualizada.
no-game-here = Não há partida neste canal. Abra uma com `/fasttrack new`.
no-such-game = Essa partida não está neste canal. Abra uma com `/fasttrack new`.
game-lost = Não tenho mais essa partida. Ela foi excluída, ou é mais nova que o backup do qual fui restaurado. Abra outra com `/fasttrack new`.
game-damaged = Não consigo ler a partida { $game }. Peça a quem mantém este bot para tentar `fasttrack doctor`. A moderação pode encerrá-la para liberar este canal.
game-set-aside = A partida { $game } estava corrompida e foi encerrada. Abra outra com `/fasttrack new`.
button-set-aside = Encerrar esta partida
board-is-ahead = Esse tabuleiro está à frente da partida, que foi restaurada de um backup. `/fasttrack board` mostra como ela está agora.
too-many-requests = Convites, ofertas e pedidos notificam as pessoas, então o limite é de { $most } por hora. Tente de novo mais tarde.
cannot-share = Você não pode postar neste canal, então não posso compartilhar isso por você.
managers-only = Isso exige a permissão **Gerenciar servidor** ou **Gerenciar mensagens**.

## Posting

saved-not-posted = Está tudo salvo, mas não consigo postar aqui: { $why }. { $parked ->
        [yes] Resolva isso e use `/fasttrack board`.
       *[no] Vou tentar de novo.
    }
cannot-open-here = Não consigo abrir uma partida aqui: { $why }.
fault-no-access = não consigo ver o canal (em um tópico privado, me mencione para me adicionar; em um canal de voz, preciso de **Conectar**)
fault-no-permission = não tenho permissão para enviar mensagens com arquivos
fault-locked = o tópico está trancado
fault-deleted = meu tabuleiro é apagado toda hora, talvez por outro bot
fault-error = algo deu errado do meu lado, e anotei no log
fault-passing = o Discord não está aceitando minhas mensagens

## Opening a lobby

channel-busy = Este canal já tem uma partida. `/fasttrack board` traz o tabuleiro para cá.
channel-not-allowed = Neste servidor, as partidas são jogadas em { $channels }.
server-full = Este servidor tem { $most } partidas abertas, que é o máximo.
too-many-games = { $person } está em { $most } partidas abertas, que é o máximo por pessoa. `/fasttrack games` lista as suas.
thread-needs-text-channel = Só consigo abrir um tópico em um canal de texto. Aqui, não use `thread`.
thread-needs-permission = Para isso, você precisa da permissão **Criar tópicos públicos** aqui.
thread-refused = O Discord não me deixou abrir um tópico. Tente de novo daqui a pouco.
permissions-missing = Preciso de { $permissions } aqui. Peça à moderação para liberar e tente de novo.
permission-view_channel = **Ver canal**
permission-send_messages = **Enviar mensagens**
permission-send_messages_in_threads = **Enviar mensagens em tópicos**
permission-connect = **Conectar**
permission-attach_files = **Anexar arquivos**
permission-create_public_threads = **Criar tópicos públicos**

## In the lobby

lobby-closed = Esta sala foi fechada. Abra outra com `/fasttrack new`.
already-started = Esta partida já começou. `/fasttrack board` traz o tabuleiro até você.
creator-only = Só { $creator }, que comanda esta sala, pode fazer isso.
creator-has-left = Quem comandava esta sala saiu do servidor, então ela passou para a próxima pessoa, ou fechou se não havia ninguém. Tente de novo.
kicked-out = Tiraram você desta sala. Para voltar, peça um convite a { $creator }.
seated-already = Você já está nesta sala.
lobby-full = As { $seats } vagas já estão ocupadas.
no-seat-to-leave = Você não está nesta sala. Toque em **Participar** para entrar.
join-to-add = Só quem está na sala pode adicionar um jogador. Toque em **Participar** primeiro.
guest-name-length = O nome de quem joga de carona pode ter até { $most } caracteres.
guest-name-twice = Dois dos seus caronas têm o mesmo nome. Dê um nome diferente a cada um.
computer-added-already = Os computadores mudaram desde que esse botão apareceu, então nenhum foi adicionado. Toque de novo para adicionar mais um.
bots-not-invited = Não dá para convidar bots. Em **+ Jogador** há computadores.
invited-already = Quem você escolheu já entrou ou já recebeu convite, então ninguém recebeu aviso.
too-many-invited = Uma sala pode convidar até { $most } pessoas. Qualquer um ainda pode tocar em **Participar**.
no-such-option = Essa opção não existe.
too-few-arms = { $colours } cores precisam de pelo menos { $colours } braços.
seats-changed = As vagas mudaram nesse meio-tempo. Abra **Opções** de novo.
too-few-players = Esta partida precisa de { $needed } jogadores e tem { $seats }. Espere mais gente tocar em **Participar**, ou toque em **+ Jogador**.
too-many-players = Estes times precisam de { $needed } jogadores, e há { $seats }. Mude os times ou remova uma vaga em **Opções**.
lobby-keeps-changing = A sala não parou de mudar enquanto eu testava as regras, então a partida não começou. Toque de novo.

## Taking a turn

not-started = Esta partida ainda não começou.
game-over = Esta partida terminou. Comece outra com `/fasttrack new`.
not-playing = Você não está jogando esta partida, mas fique à vontade para assistir.
game-is-paused = Esta partida está pausada. Qualquer jogador pode tocar em **Retomar**.
game-is-deserted = Esta partida fica pausada enquanto todos estão ausentes. Toque em **Voltei** primeiro.
moved-on = A partida já andou, então esse toque não fez nada. Ela está esperando { $waiting }.
not-your-turn = Não é a sua vez. A partida está esperando { $waiting }.
not-offered = Essa não é uma das suas opções agora.
picked-already = Você já escolheu isso. O tabuleiro mostra o que vem a seguir.
throws-over = Essa disputa de pedra, papel ou tesoura já acabou. A partida está esperando { $waiting }.
not-throwing = Só quem empatou na disputa para começar joga pedra, papel ou tesoura. A partida está esperando { $waiting }.
thrown-already = Você já escolheu, e fica em segredo até todos escolherem.
move-is-final = Não dá mais para desfazer essa jogada. A partida está esperando { $waiting }.
not-your-move = Só { $colour }, que fez essa jogada, pode desfazê-la.
no-cards = Você não tem cartas na mão.
card-not-playable = Você não pode jogar essa carta agora.
hints-off = As dicas estão desligadas nesta partida.
nothing-to-hint = Você ainda não tem jogada para escolher.
nothing-to-do = Você não tem nada a fazer agora. `/fasttrack board` mostra por quê.
typed-unclear =
    { $matches ->
        [0] Isso não está entre as suas opções, então não fiz nada.
       *[other] Isso combina com { $matches } das suas opções, então não fiz nada.
    }
    { $listing }
not-this-lessons-move = Essa não é uma das jogadas desta lição.

## Round the game

reposted-often = Acabei de postar este tabuleiro várias vezes. Tente de novo em um minuto.
not-absent = Você não está ausente nem no piloto automático, então nada mudou.
nobody-to-skip = Ninguém está segurando a partida agora.
cannot-skip-yourself = É você que a partida está esperando. Esse botão é para os outros.
cannot-offer = Você só pode oferecer a sua vaga, ou a de alguém cujo tempo acabou.
bots-not-substitutes = Um bot não pode substituir ninguém. **Desistir** passa sua vaga para um computador.
has-that-seat = { $person } já está nessa vaga.
played-another-side = { $person } já jogou por outro lado, então não pode assumir esta vaga.
no-offer = Não há vaga oferecida a você.
no-offer-to-drop = Não há oferta de vaga que envolva você.
moderator-replaces = Só a moderação (Gerenciar mensagens) pode substituir um jogador.
moderator-aborts = Só a moderação (Gerenciar mensagens) pode cancelar uma partida por conta própria.
seat-is-empty = Nenhuma pessoa está nessa vaga.
same-pace = A partida já está nesse ritmo.
league-game-goes-on = Partida de liga não tem pausa nem troca entre ao vivo e em vários dias, pois as outras mesas esperam por ela.
game-is-aside = Esta partida deu lugar a outra no canal, então não pode ficar ao vivo nem passar para outra pessoa.
game-is-played-out = A rodada da liga acabou, então o computador está terminando esta partida.
paused-already = Esta partida já está pausada.
not-paused = Esta partida não está pausada.
allowance-used = Você já usou os { $days } dias que cada jogador tem para parar uma partida.
over-already = Esta partida já terminou.
cannot-claim = Só dá para declarar vitória depois que todas as pessoas do lado adversário desistirem.
no-rematch = Não há revanche disponível aqui. `/fasttrack new` abre uma sala.
rematch-is-for-players = A revanche é para quem jogou esta partida. `/fasttrack new` abre uma sala.
too-few-to-keep-playing = Menos de duas pessoas fizeram alguma jogada naquela partida. **Revanche** convida todo mundo.
no-record = Nenhuma partida começou neste canal, então ainda não há registro.

## Settings

away-too-long = Você pode ficar ausente por até { $most } dias.
too-many-channels = Cabem { $most } canais na lista. Remova um, ou permita todos.
channel-not-listed = Esse canal não está na lista. Indique os que podem ter partidas.
