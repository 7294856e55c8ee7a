own-board-link = -# A partida está em { $link }
button-own-board = Voltar ao tabuleiro
button-next-game = Próxima partida
button-your-games = Suas partidas
button-stop-messages = Parar estas mensagens
games-waiting =
    { $count ->
        [0] Nenhuma outra partida está esperando você.
        [one] Outra partida está esperando você.
       *[other] Outras { $count } partidas estão esperando você.
    }
messages-stopped = Não vou mais mandar mensagens diretas. Suas partidas continuam avisando você nos canais delas. Para voltar a receber, use `/fasttrack settings`.
messages-refused = O Discord não me deixou enviar uma mensagem direta para você, então desativei essas mensagens e o resumo diário. Para recebê-las de novo, permita mensagens diretas de membros deste servidor e ative-as em `/fasttrack settings`.

left-server = Você não está mais no servidor dessa partida, então não pode participar dela.
shut-out = Você está sem acesso ao canal dessa partida, então também não pode participar por aqui.
channel-lost = Não consigo mais ver o canal dessa partida, então não posso mostrá-la. Ela continua salva, e a moderação pode me dar acesso de novo.
server-unreachable = Não consigo acessar o servidor dessa partida, então nada aconteceu. Tente de novo no canal dela.
only-in-server = Isso precisa da lista de membros do servidor, então faça no canal da partida.
needs-server = Isso precisa de um servidor, então faça em um canal dele.
