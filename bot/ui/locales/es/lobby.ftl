lobby-opened = Tu sala está abierta y ya tienes asiento.
lobby-opened-in = Tu sala está abierta en { $thread } y ya tienes asiento.
game-opened = Tu partida empieza en este canal.
game-opened-in = Tu partida empieza en { $thread }.
rules-given-twice = `rules` y `house` indican modalidades distintas. Usa solo una de las dos opciones.
thread-name = Fast Track con { $name }
thread-plain-name = Fast Track
thread-is-slow = Discord me hace esperar para abrir un hilo, y puede tardar unos minutos. Te diré cuando esté listo.
button-open-in-thread = Abrir mi sala en un hilo
button-open-lobby = Abrir una sala
lobby-waiting =
    { $live ->
        [yes] { $creator } busca con quién jugar ahora en { $channel }. Reglas: { $rules }.
       *[no] { $creator } busca con quién jugar por días en { $channel }. Reglas: { $rules }.
    }
button-join-listed = Jugar con { $creator }
stepped-aside = La partida de Fast Track de { $people } cedió su lugar a otra. Está guardada, y se retoma en `/fasttrack games`.
button-go-on = Retomarla

## La sala

lobby-title =
    { $kind ->
        [rematch] ### Fast Track: ¿revancha?
        [next] ### Fast Track: la próxima partida
       *[new] ### Fast Track: ¿quién juega?
    }
lobby-begins = ### Empieza la partida { $game } de Fast Track
lobby-person =
    { $guest ->
        [yes] { $who } (acompañante)
       *[no] { $who }
    }
lobby-team = Equipo { $team }
lobby-invited = Invitación para { $people }.
lobby-free-seat = Libre
lobby-needs =
    { $count ->
        [one] Empieza cuando se una alguien más.
       *[other] Empieza cuando se unan { $count } jugadores más.
    }
lobby-or-computers =
    { $count ->
        [one] Quien quiera puede pulsar **Unirme**. Con **Jugar ya**, añado una máquina y empezamos.
       *[other] Quien quiera puede pulsar **Unirme**. Con **Jugar ya**, añado { $count } máquinas y empezamos.
    }
lobby-rematch = Empieza cuando estén todos, o cuando { $creator } pulse **Empezar**.
lobby-deals = Empieza sola { $at }. Cualquiera puede pulsar **Unirme** o **Esta vez no**, y habrá más partidas mientras jueguen dos personas.
lobby-last-time = La última vez: { $options }
lobby-mercy =
    { $cards ->
       *[yes] Con tanta gente, alguien suele tardar mucho en salir de casa. Con **Añadir rescate**, se saca ficha tras { $count } cartas seguidas sin jugada.
        [no] Con tanta gente, alguien suele tardar mucho en salir de casa. Con **Añadir rescate**, se saca ficha tras { $count } tiradas seguidas sin jugada.
    }
lobby-endless = ⚠️ Con estas reglas las partidas no terminan, así que esta no puede empezar. La causa probable es **{ $change }**.
lobby-overfull = En estos equipos solo caben { $seats }.
lobby-ready = { $creator } pulsará **Empezar** cuando estén todos.
lobby-or-fill =
    { $count ->
        [one] **Jugar ya** añade una máquina y empieza la partida.
       *[other] **Jugar ya** añade { $count } máquinas y empieza la partida.
    }
length-live = unos { $minutes } minutos
length-days =
    { $count ->
        [one] un día, más o menos
       *[other] unos { $count } días
    }
lobby-rated = -# Puntuable.
lobby-unrated =
    { $shared ->
        [yes] -# No puntuable: dos personas comparten teléfono.
       *[no] -# No puntuable: hacen falta personas en dos bandos.
    }
lobby-fingerprint = -# Huella para comprobar después que las tiradas fueron limpias: `{ $fingerprint }`
lobby-ended =
    { $cause ->
        [by] { $by } cerró esta sala de Fast Track.
        [unused] Esta sala de Fast Track se cerró por falta de uso.
       *[other] Esta sala de Fast Track se cerró.
    } Abre otra con `/fasttrack new`.
button-join = Unirme
button-leave = Salir
button-sit-out = Esta vez no
button-add-player = + Jugador
button-instead =
    { $pace ->
        [live] Mejor en vivo
       *[days] Mejor por días
    }
button-options = Opciones
button-start = Empezar
button-play-now = Jugar ya
button-last-options = Como la última vez
button-add-mercy = Añadir rescate
done-leave = Saliste de la sala.
done-sit-out = Esta partida no la juegas. Te invitaré a la siguiente.
done-join = Tienes asiento. La partida está en { $channel }.
add-player = **¿Quién más juega?**
button-guests = Acompañante en mi teléfono
field-guest = Nombre de tu acompañante
field-guest-note =
    { $seated ->
        [yes] Borra el nombre para dejar libre este asiento.
       *[no] Tendrá su propio asiento y jugará sus turnos en tu teléfono.
    }
button-computer =
    { $level ->
        [easy] Máquina fácil
        [hard] Máquina difícil
       *[normal] Máquina normal
    }
button-own-seat =
    { $teams ->
        [yes] Mi equipo y color
       *[no] Mi color
    }

## Tu asiento

join-to-choose = Solo tiene color quien está en la sala. Pulsa **Unirme** primero.
which-own-seat = ¿Para quién?
field-team = Equipo
field-any-team = Cualquier equipo
field-team-note = Con { $people }
field-colour = Color
field-any-colour = Cualquier color
field-colour-note =
    { $teams ->
        [yes] Si el color no es de tu equipo, te toca uno que sí lo sea.
       *[no] Los colores libres en una partida de { $count }. Se juega en el sentido del reloj.
    }
team-came-first = { $colour } no es un color del equipo { $team }, así que tienes uno que sí lo es.
team-taken = En ese equipo no quedan asientos. Elige otra vez.
colour-taken = { $colour } ya no está libre. Elige otra vez.

## Opciones

options-not-yours = Solo puede cambiarlas { $creator }, que dirige esta sala.
form-pace = Ritmo y pistas
field-pace = Ritmo
field-pace-note = Si no eliges, se juega en vivo: Rápido si hay máquinas, y la primera opción si no las hay.
field-hints = Pistas o puntuación
field-hints-name =
    { $on ->
       *[yes] Con pistas
        [no] Puntuable, sin pistas
    }
field-hints-note =
    { $on ->
       *[yes] Cualquiera puede ver en privado qué jugaría la máquina difícil.
        [no] Para puntuar hacen falta personas en dos bandos.
    }
field-clock = Por días: tiempo por jugada
field-clock-note = Pasado ese tiempo, elige la máquina.
field-keep-playing = Después de la partida
field-keep-playing-note = La próxima partida empieza sola un día después y se juega por días.
form-board = Fichas y tablero
field-switches = Además
form-seats = Equipos y asientos
field-teams = Equipos
field-teams-note = Luego cada persona elige equipo en Opciones.
field-remove = Quitar de la sala
field-level = Máquinas
computer =
    { $level ->
        [easy] { $name } (máquina fácil)
       *[normal] { $name } (máquina normal)
        [hard] { $name } (máquina difícil)
    }
menu-invite = Invitar por nombre
invitations-sent = Invitaste a { $people }. Quien esté en sus horas de silencio recibirá el aviso después.
button-close-lobby = Cerrar la sala
close-question =
    { $count ->
        [one] { $people } tiene asiento aquí. ¿Cerrar la sala de todos modos?
       *[other] { $people } tienen asiento aquí. ¿Cerrar la sala de todos modos?
    }
button-yes-close = Sí, cerrarla
lobby-is-closed = La sala está cerrada.

## Valores de las opciones

rule-set-magnetic = Voltear una carta
rule-set-dice = Tirar dos dados
rule-set-classic = Mano de cinco cartas
teams-none = Sin equipos
teams-2v2 = 2 contra 2
teams-3v3 = 3 contra 3
teams-2v2v2 = 2 contra 2 contra 2
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
clock-none = Sin reloj
summary-no-hints = Sin pistas
summary-level =
    { $level ->
        [easy] Máquinas fáciles
       *[hard] Máquinas difíciles
    }
summary-clock = { $time } por jugada
summary-teams = Equipos, { $teams }

## Reglas caseras

house-arms-title = Brazos del tablero
house-arms =
    { $value ->
        [0] Los que hagan falta
       *[other] { $value } brazos
    }
house-arms-meaning = Cuantos más brazos, más larga es la vuelta.
house-marbles-title = Fichas de cada color
house-marbles =
    { $value ->
        [one] { $value } ficha
       *[other] { $value } fichas
    }
house-marbles-meaning = Para una partida corta, prueba con dos fichas y ventaja inicial.
house-centre =
    { $value ->
       *[yes] Con centro
        [no] Sin centro
    }
house-centre-meaning = El centro es un atajo desde cualquier estrella.
house-head_start =
    { $value ->
        [yes] Ventaja inicial
       *[no] Sin ventaja inicial
    }
house-head_start-meaning = Con ventaja inicial, cada color empieza con una ficha en su salida.

## Duraciones

seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
