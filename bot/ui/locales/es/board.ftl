former-player = alguien que ya no juega
unnamed-player = alguien

## La primera línea

head-waiting = Se espera a { $who }.
head-stake =
    { $named ->
       *[yes] { $who }, es tu turno contra { $rivals }: { $stake }.
        [no] { $who }, te toca: { $stake }.
    }
head-others = { $count } más
head-due = { $line } El plazo vence { $due }.
head-nudge = ¿Sigues ahí? { $line }
head-reminder = Recordatorio: { $line }
head-computer = Turno de { $colours }: juega la máquina.
head-paused = ⏸️ { $colour } pausó la partida { $game } de Fast Track y el reloj está detenido. Cualquiera de la mesa puede reanudarla.
head-deserted = ⏸️ La partida { $game } de Fast Track está en pausa, y se cierra { $closing } si nadie pulsa **Ya volví**.

ping-more-news = Tienes más novedades en `/fasttrack games`.

## Lo que está en juego

stake-win =
    { $drawn ->
        [yes] con { $draw } puedes ganar la partida
       *[no] con { $draw } ganarías la partida
    }
stake-capture =
    { $drawn ->
        [yes] con { $draw } puedes comer a { $victims }
       *[no] con { $draw } comerías a { $victims }
    }
stake-home =
    { $drawn ->
        [yes] con { $draw } puedes llevar una ficha a la meta
       *[no] con { $draw } llevarías una ficha a la meta
    }
stake-centre =
    { $drawn ->
        [yes] con { $draw } puedes llegar al centro
       *[no] con { $draw } llegarías al centro
    }
stake-ride =
    { $drawn ->
        [yes] con { $draw } puedes volar por el Fast Track
       *[no] con { $draw } volarías por el Fast Track
    }
stake-enter =
    { $drawn ->
        [yes] con { $draw } puedes sacar ficha
       *[no] con { $draw } sacarías ficha
    }
threat-win = { $rival } está a una tirada de ganar
threat-capture = { $rival } amenaza con comerte una ficha
stake-ahead = vas ganando
stake-behind =
    { $count ->
        [one] va ganando { $leaders }
       *[other] van ganando { $leaders }
    }
stake-level = nadie lleva ventaja

## Lo que hay que hacer

demand-throw = elige piedra, papel o tijera para ver quién empieza. Es secreto hasta que todos elijan.
demand-start =
    { $cards ->
        [yes] voltea una carta para ver quién empieza.
       *[no] tira para ver quién empieza.
    }
demand-help =
    { $cards ->
       *[yes] tus fichas ya están en la meta, así que tu próxima carta es para alguien de tu equipo.
        [no] tus fichas ya están en la meta, así que tu próxima tirada es para alguien de tu equipo.
    }
demand-play =
    { $again ->
        [yes] juega otra carta de **Tu mano**.
       *[no] juega una carta de **Tu mano**.
    }
demand-flip =
    { $again ->
        [yes] voltea otra carta.
       *[no] es tu turno: voltea una carta.
    }
demand-roll =
    { $again ->
        [yes] tira otra vez.
       *[no] { $dice ->
            [1] es tu turno: tira el dado.
           *[other] es tu turno: tira los dados.
        }
    }
demand-move =
    { $cards ->
       *[yes] te salió **{ $draw }**. { $question }
        [no] sacaste **{ $draw }**. { $question }
    }
demand-move-for =
    { $cards ->
       *[yes] te salió **{ $draw }** para { $teammate }. { $question }
        [no] sacaste **{ $draw }** para { $teammate }. { $question }
    }

ask-move = Elige una jugada.
ask-marble = ¿Qué ficha mueves?
ask-marble-to-split = Puedes dividir los { $steps } pasos entre dos fichas. ¿Cuál mueves primero?
ask-marble-to-swap = Puedes cambiar dos fichas de lugar. ¿Qué ficha eliges?
ask-how-far = ¿Cuánto avanza la ficha marcada?
ask-what = ¿Qué hace la ficha marcada?
ask-rest = ¿Con qué ficha avanzas el resto?
ask-rest-after-capture = La primera parte come a { $victim }. ¿Con qué ficha avanzas el resto?

## Otros avisos

limit-forced-back = No hay ninguna jugada normal, así que una ficha debe retroceder.
limit-discard = Ninguna carta sirve, así que descarta una.
limit-star-lock = Bloqueo de estrella: mientras tengas fichas en alguna estrella, solo puedes mover esas.
standing-away =
    { $meanwhile ->
        [computer] { $colour } no está y vuelve { $back }: juega la máquina.
        [stopped] { $colour } no está y vuelve { $back }: su reloj está detenido.
       *[halted] { $colour } no está y vuelve { $back }.
    }
standing-autopilot =
    { $count ->
        [one] { $colours } está en piloto automático.
       *[other] { $colours } están en piloto automático.
    }
standing-timed-out = A { $colour } se le acabó el tiempo y eligió la máquina. Si se repite ahora, pasa a piloto automático.
standing-overdue = Esta jugada lleva una semana esperando, así que cualquiera de la mesa puede ofrecer el asiento a otra persona en **Más**.
standing-offer = Se ofreció el asiento de { $colour } a { $to }. La oferta vence { $lapses }.
standing-vote = { $asker } pidió cancelar la partida. Falta la respuesta de { $people }, en **Más**.
standing-quick = ⏩ Yo tiro por todos y me detengo cuando alguien tiene que elegir. Si prefieres tirar tú, cambia el ritmo en **Más**.
standing-claim =
    Todos los rivales humanos se rindieron. { $colours } { COUNT($colours) ->
        [one] puede
       *[other] pueden
    } reclamar la victoria o seguir jugando.
standing-mercy = 🍀 Rescate: se saca ficha tras { $count } tiradas perdidas seguidas. { $needs }.
mercy-needs = { $colour } necesita { $count } más
foot-more = Turnos anteriores en **Historial**

## El final

result-won =
    🏆 ¡{ $winners } { COUNT($winners) ->
        [one] ganó
       *[other] ganaron
    } la partida { $game } de Fast Track!
result-tied = 🏆 La partida { $game } de Fast Track terminó en empate entre { $winners }.
result-claimed = 🏆 La partida { $game } de Fast Track es para { $winners }: todos los rivales humanos se rindieron.
result-blocked = La partida { $game } de Fast Track terminó sin que nadie ganara: ya nadie podía mover con ninguna tirada.
result-aborted = Se canceló la partida { $game } de Fast Track.
result-moderator = { $by }, del equipo de moderación, canceló la partida { $game } de Fast Track.
result-nobody-left = La partida { $game } de Fast Track terminó: no queda ninguna persona.
result-endless = Se detuvo la partida { $game } de Fast Track: con estas reglas podría no terminar nunca.
result-seed-shown = La partida { $game } de Fast Track se detuvo: volvió a una copia de seguridad, y sus tiradas podrían conocerse.
result-unused = Se cerró la partida { $game } de Fast Track porque nadie apareció en 30 días.
result-unreachable = Se cerró la partida { $game } de Fast Track porque no pude acceder a su canal.
result-with-thanks = { $result } Gracias por jugar, { $people }.
result-conceded =
    { $people } { COUNT($people) ->
        [one] abandonó
       *[other] abandonaron
    } la partida, lo que cuenta como derrota.
result-last-standing = Así que la victoria es para { $people }.
result-home-first = Primero en la meta: { $colours }. Pero un bando que se rindió no puede ganar.
result-first-player = -# En las estadísticas del servidor, el resultado de { $colour } es para { $person }, que empezó la partida en ese asiento.
result-place =
    { $place ->
        [1] 🥇 { $colours }
        [2] 🥈 { $colours }
        [3] 🥉 { $colours }
       *[other] { $place }.º { $colours }
    }
score = Victorias hasta ahora: { $scores }
score-computers = máquinas
table-has-stopped = Movieron menos de dos personas, así que no habrá otra partida.

## Botones

button-flip = Voltear carta
button-roll = Tirar
button-draw-for =
    { $how ->
       *[flip] Voltear para { $teammate }
        [roll] Tirar para { $teammate }
        [play] Jugar para { $teammate }
    }
button-take-back = Deshacer
button-hint = Pista
button-back = Volver
button-other-choices = Otras jugadas ({ $page } de { $pages })
button-your-hand = Tu mano
button-resume = Reanudar
button-come-back = Ya volví
button-skip = Que la máquina juegue este turno
button-accept = Aceptar el asiento
button-decline = Rechazar
button-claim = Reclamar la victoria
button-rematch = Revancha
button-keep-playing = Seguir jugando
button-history = Historial
button-more = Más
button-confirm = Confirmar
button-play-it = Jugarla
button-refresh = Actualizar
button-share = Compartir

## Respuestas privadas

board-is-below = El tablero está más abajo.
board-is-coming = Aún no he podido publicar el tablero. `/fasttrack games` muestra cómo va la partida.
you-threw = Elegiste { $shape } para { $colour }.
confirm-move = **{ $draw }**: { $move }. Así quedaría el tablero.
confirm-by-typing = Aún no se ha movido nada. Pulsa **{ $button }** o envía `{ $button }` con `/fasttrack play`.
answer-by-typing = Pulsa **{ $button }** o envía `{ $button }` con `/fasttrack play`.
typed-hint = pistas, una pista, consejo, sugerencia
typed-pause = pausa, pausar partida, pausar la partida, poner en pausa
typed-resign = rendirse, rendir, me rindo, abandonar, abandono, retirarme, me retiro
typed-rematch = la revancha, otra, otra vez, otra partida, jugar de nuevo
hint =
    Pista para **{ $draw }**: { $move }.
    Motivo: { $why }.
shared-by = -# Compartido por { $person }

## La mano

hand = Mano de { $colour }: { $cards }.
hand-discards = Descartes seguidos: { $count }. Con { $needed } sacas ficha.
hand-pick = Elige una carta.
hand-idle =
    { $paused ->
        [yes] La partida está en pausa.
       *[no] Ahora no tienes nada que jugar.
    }
hand-playing =
    { $helping ->
        [yes] Juegas tu **{ $card }** para { $teammate }. { $question }
       *[no] Juegas tu **{ $card }**. { $question }
    }
card-for = { $card } para { $teammate }
card-has-moves = Elige jugada…

## La barra de la imagen

task-throw =
    { $count ->
        [one] debe elegir
       *[other] deben elegir
    }
task-play =
    { $again ->
        [yes] juega otra vez
       *[no] debe jugar
    }
task-flip =
    { $again ->
        [yes] voltea otra carta
       *[no] voltea una carta
    }
task-roll =
    { $again ->
        [yes] tira otra vez
       *[no] debe tirar
    }
task-move-for =
    { $back ->
        [yes] retrocede para { $teammate }
       *[no] mueve para { $teammate }
    }
task-pick-marble = elige ficha
task-pick-how-far = elige cuánto avanza
task-pick-swap = elige el cambio
task-finish-split = avanza el resto
task-confirm = debe confirmar
task-could-play = podría jugar así
task-moved = movió
banner-paused = En pausa
banner-ended =
    { $how ->
        [won] Empate
        [expired] Cerrada
        [blocked] Nadie puede mover
       *[aborted] Cancelada
    }

## Para lectores de pantalla

alt-board = Tablero de Fast Track.
alt-won = Victoria de { $colours }.
alt-draw = Salió { $draw }.
alt-hand = Tu mano: { $cards }.
alt-card =
    { $playable ->
       *[yes] { $card }
        [no] { $card } (no se puede jugar)
    }
alt-teams =
    { $count ->
        [3] Equipos: { $first } contra { $second } contra { $third }.
       *[2] Equipos: { $first } contra { $second }.
    }
alt-star-lock = Bloqueo de estrella: solo puede moverse una ficha que esté en una estrella.
alt-choices = Jugadas: { $choices }.
count-in-home = { $count } en la meta
count-in-pen = { $count } en casa
count-in-centre = { $count } en el centro
count-on-track = en el recorrido (pasos hasta la meta: { $steps })
place-of-marble =
    { $mark ->
        [may] { $marble } { $place }, puede volar
        [must] { $marble } { $place }, debe volar
       *[none] { $marble } { $place }
    }
place-centre = en el centro
place-home = (casilla { $hole })
place-track =
    { $past ->
        [0] en la estrella de { $arm }
        [one] { $past } casilla después de la estrella de { $arm }
       *[other] { $past } casillas después de la estrella de { $arm }
    }, { $steps ->
        [one] a { $steps } paso de la meta
       *[other] a { $steps } pasos de la meta
    }
words-lately = **Últimas jugadas**
words-computers = También en la mesa: { $computers }.
words-marbles = **Fichas**
    En el sentido del reloj, las estrellas son { $stars }, a 14 pasos una de otra. La entrada a la meta de cada color está 7 pasos después de su estrella, y su salida, 9.
words-choices = **Tus opciones**, con `/fasttrack play`
words-more-choices = -# Y { $count } más. `/fasttrack board text:True` las muestra todas.

## Historial y registro

history-title =
    { $count ->
        [0] El inicio
        [1] Turno { $first } de { $turns }
       *[other] Turnos { $first } a { $last } de { $turns }
    }
button-first = Inicio
button-step-back = Anterior
button-forward = Siguiente
button-latest = Fin
button-next-highlight = Próxima ficha comida o en la meta
button-replay = Repetición
replay-making = Estoy preparando la repetición. Si la partida es larga, tarda un poco…
replay-ready = La repetición de la partida { $game }.
alt-replay = La partida, animada jugada a jugada.
record-ready =
    { $over ->
       *[yes] El registro de la partida { $game }.
        [no] El registro de la partida { $game } hasta ahora.
    }
alt-record = El registro de la partida
fair-seed-secret = secreta hasta que termine la partida
fair-no-salt = no hay hasta que empiece
fair-draws =
    Antes de cada partida creo un número secreto, la **semilla**, y muestro su huella: la primera mitad del **hash** de abajo. Todas las tiradas salen de esa semilla y de una **sal**: el identificador que Discord dio al mensaje que anunció el inicio. Así no puedo elegir una semilla que favorezca a nadie, y las tiradas no cambian por mover, deshacer o reiniciar.

    Al terminar la partida revelo la semilla. Entonces cualquiera puede ejecutar `fasttrack verify` con el registro exportado para compararla con el hash y recalcular todas las tiradas.

    Esto no descarta que alguien las haya visto de antemano: quien administra este bot puede leer la semilla.

    {""}**Hash:** `{ $hash }`
    {""}**Sal:** { $salt }
    {""}**Semilla:** { $seed }
luck-heading =
    { $cards ->
       *[yes] **Cartas que servían para sacar ficha**
        [no] **Tiradas que servían para sacar ficha**
    }
luck-line = { $colour } tuvo { $starters }; lo normal sería { $expected }.
