own-board-link = -# La partida está en { $link }
button-own-board = Volver al tablero
button-next-game = Siguiente partida
button-your-games = Tus partidas
button-stop-messages = No recibir estos mensajes
games-waiting =
    { $count ->
        [0] No te espera ninguna otra partida.
        [one] Te espera otra partida.
       *[other] Te esperan otras { $count } partidas.
    }
messages-stopped = No te enviaré más mensajes directos. Tus partidas te seguirán avisando en sus canales. Para volver a recibirlos, usa `/fasttrack settings`.
messages-refused = Discord no me dejó enviarte un mensaje directo, así que los desactivé, y también el resumen diario. Para recibirlos de nuevo, permite los mensajes directos de los miembros de este servidor y actívalos en `/fasttrack settings`.

left-server = Ya no estás en el servidor de esa partida, así que no puedes participar.
shut-out = Ahora no puedes usar el canal de esa partida, así que tampoco puedes participar desde aquí.
channel-lost = Ya no veo el canal de esa partida, así que no puedo mostrártela. Sigue guardada, y quien modera puede volver a darme acceso.
server-unreachable = No puedo acceder al servidor de esa partida, así que el botón no hizo nada. Inténtalo en el canal de la partida.
only-in-server = Para eso hace falta la lista de miembros del servidor, así que hazlo en el canal de la partida.
needs-server = Para eso hace falta un servidor, así que hazlo en uno de sus canales.
