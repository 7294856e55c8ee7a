## Ajustes

settings =
    ## Tus ajustes
    {""}**Zona horaria:** { $zone }
    {""}**Horas de silencio:** { $quiet }
settings-no-zone = sin indicar
settings-no-quiet = ninguna
settings-quiet = { $start } a { $end }
settings-away = Estás ausente y vuelves { $back }. Para volver antes, pulsa **Ya volví** en un tablero o usa `/fasttrack away days:0`.
button-switch =
    { $on ->
        [yes] { $name }: sí
       *[no] { $name }: no
    }
switch-dms = Mensajes directos
settings-switch = **{ $name }**, si lo activas: { $meaning }
switch-dms-meaning = recibir cada aviso con el tablero, para jugar ahí mismo
switch-confirm = Confirmar jugadas
switch-confirm-meaning = ver el resultado en privado antes de mover
zone-question = Indica tu zona horaria y no te avisaré entre las 22:00 y las 08:00.
button-my-place = Indicar mi zona horaria
night-is-set = { $zone }: sin avisos ni plazos de { $start } a { $end }. Puedes cambiarlo en `/fasttrack settings`.

## Ausencias

away =
    Estás ausente y vuelves { $back }. { $computer ->
        [yes] Hasta entonces, la máquina juega por ti.
       *[no] Hasta entonces, tus relojes están detenidos. Puedes detener cada partida 30 días en total; después, la máquina juega por ti.
    } Para volver antes, pulsa **Ya volví** en un tablero o usa `/fasttrack away days:0`.
away-over = Listo: ya no estás ausente.
away-but-deserted =
    { $count ->
        [one] No queda nadie más en la partida { $games }, así que está en pausa hasta que alguien vuelva.
       *[other] No queda nadie más en las partidas { $games }, así que están en pausa hasta que alguien vuelva.
    }
away-but-autopilot =
    { $count ->
        [one] En la partida { $games } estás en piloto automático, así que la máquina sigue jugando por ti.
       *[other] En las partidas { $games } estás en piloto automático, así que la máquina sigue jugando por ti.
    }
away-but-spent =
    { $count ->
        [one] En la partida { $games } ya usaste esos 30 días, así que la máquina juega por ti.
       *[other] En las partidas { $games } ya usaste esos 30 días, así que la máquina juega por ti.
    }

## Privacidad

button-privacy = Privacidad
privacy =
    ## Privacidad
    {""}**Qué guardo.** De cada partida: su servidor y su canal, los identificadores y nombres de Discord de quienes juegan, y cada acción con su hora. De ti: tus ajustes, tus resultados y tus respuestas a los retos diarios. Nunca leo ni guardo el texto de los mensajes.

    {""}**Para qué, y quién lo ve.** Solo se usa para tus partidas y las estadísticas de este servidor. Quien administra este bot puede leerlo, y no llega a nadie más.

    {""}**Durante cuánto tiempo.** Hasta que lo borres, o hasta 30 días después de que me quiten de un servidor. Las copias de seguridad lo conservan un tiempo más. Si lo borras, conservo una versión ilegible de tu identificador, para que ninguna copia restaure tus datos. También te impide volver a una sala, partida o liga a la que ya no podías volver, y repetir los retos del día.

    {""}**Para informar de un problema,** escribe a { $operator }, que administra este bot.
button-forget = Borrar mis datos
forget-question = ¿Borrar tus ajustes y tus resultados en los retos, y quitar tu identificador y tus nombres de todas las partidas y resultados, en todos los servidores? Te rindes en tus partidas abiertas, que siguen para los demás. No se puede deshacer.
button-yes-forget = Sí, borrarlos
forgotten = Tus datos están borrados. Los mensajes ya publicados siguen en Discord.

## Tus partidas

games-heading = ## Tus partidas
games-none = No estás en ninguna partida. Abre una con `/fasttrack new`.
games-entry =
    { $count ->
        [0] - { $link } partida { $game }: { $state }
       *[other] - { $link } partida { $game } con { $people }: { $state }
    }
games-out-of-reach =
    { $lost ->
        [yes] - partida { $game }: ya no veo su canal
       *[no] - partida { $game }: no puedo acceder a su servidor
    }
games-how-to-open = -# Abre una partida para jugarla aquí o, si ya terminó, para ver su **Historial** y su **Análisis**.
games-to-join = ### Salas abiertas
button-game = Partida { $game }
button-more-games = { $count } más
state-parked = suspendida porque { $why }
state-lobby = en la sala
state-over = terminada
state-placed =
    { $shared ->
        [yes] terminada; compartiste el puesto { $place } de { $sides }
       *[no] { $place ->
            [1] terminada; **quedaste en primer lugar** de { $sides }
            [2] terminada; quedaste en segundo lugar de { $sides }
            [3] terminada; quedaste en tercer lugar de { $sides }
           *[other] terminada; quedaste en el puesto { $place } de { $sides }
        }
    }
state-paused = en pausa
state-your-turn = **te toca**
state-waiting = esperando a { $colours }
state-due = { $state }, el plazo vence { $due }

## Estadísticas

stats-heading = ## Fast Track en este servidor: { $person }
stats-no-games = Aún no hay partidas terminadas.
stats-totals = **Partidas:** { $games } · **Victorias:** { $wins } · **Fichas que comió:** { $captures }
stats-places = **Puestos:** { $places }
stats-place =
    { $place ->
        [1] 🥇 { $count }
        [2] 🥈 { $count }
        [3] 🥉 { $count }
       *[other] { $place }.º: { $count }
    }
stats-time = **Suele tardar en mover:** { $time }
stats-rival =
    { $games ->
        [one] - Contra { $rival }, en { $games } partida: { $won } por delante y { $lost } por detrás
       *[other] - Contra { $rival }, en { $games } partidas: { $won } por delante y { $lost } por detrás
    }
stats-rating = **Puntuación:** { $rating } (se empieza con 1000)
stats-on-leaderboard = **En la clasificación:** puesto { $place }
stats-leaderboard = ### Clasificación por victorias
stats-leader =
    { $person }: **{ $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }** en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
stats-leader-rating = puntuación { $rating }
stats-no-leaders = Aún no terminó ninguna partida entre miembros.

## Gestión del servidor

admin-settings =
    ## Ajustes de este servidor
    {""}**Reglas por defecto:** { $rules }
    {""}**Ritmo por defecto:** { $pace }
    {""}**Reloj por defecto:** { $clock }
    {""}**Idioma:** { $language }
    {""}**Se pueden abrir partidas en:** { $channels }
    {""}**Usar siempre hilos:** { $threads ->
        [yes] sí
       *[no] no
    }
    {""}**Tableros animados:** { $motion ->
        [yes] sí
       *[no] no
    }
    { $daily }
    -# Cámbialos con las opciones de este comando. Las partidas en curso conservan sus reglas.
admin-any-channel = cualquier canal
admin-no-games = No hay partidas abiertas en este servidor.
admin-games =
    { $count ->
        [one] ## { $count } partida abierta
       *[other] ## { $count } partidas abiertas
    }
admin-game =
    { $stage ->
        [live] - Partida { $game } en { $channel }, en vivo: { $people }
        [days] - Partida { $game } en { $channel }, por días: { $people }
       *[lobby] - Partida { $game } en { $channel }, en la sala: { $people }
    }
admin-damaged-game = - Partida { $game }, que está dañada y no se puede leer
admin-hidden-game = - Partida { $game }, en un canal que tú o yo no vemos
admin-set-aside = La partida { $game } quedó apartada y su canal está libre.
admin-not-open = La partida { $game } no está abierta en este servidor.
button-end = Terminar la partida { $game }
button-other-games = Otras
admin-end-question = ¿Terminar esta partida?
button-yes-end = Sí, terminarla
admin-ended =
    { $lost ->
        [yes] Terminaste la partida { $game }, y cuenta como derrota tuya.
       *[no] Terminaste la partida { $game }.
    }
