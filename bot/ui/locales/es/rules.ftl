help =
    ## Fast Track
    Da la vuelta al tablero con tus fichas y llévalas a la meta. Si caes sobre una ficha, la comes, y las estrellas sirven de atajo. Solo ofrezco jugadas válidas, así que puedes aprender jugando, o pulsar **Aprender** para ver seis lecciones cortas.

    `/fasttrack new` abre una sala, para jugar ahora o por días, con amigos o máquinas
    `/fasttrack games` muestra tus partidas y las salas a las que puedes unirte
    `/fasttrack daily` trae cinco retos nuevos cada día
    `/fasttrack board` te trae el tablero (`text:True` lo describe)
    `/fasttrack play` juega tu turno sin botones
    `/fasttrack rules` dice qué hace cada carta o tirada, y te deja poner las reglas de tu familia
    `/fasttrack stats` muestra tus victorias y la clasificación
    `/fasttrack settings` ajusta horas de silencio, recordatorios y confirmación de jugadas
    `/fasttrack away` detiene tus relojes si te ausentas
    `/fasttrack export` da el registro de la partida
    `/fasttrack league new` organiza una temporada con varias mesas
button-tutorial = Aprender
button-rules = Reglas
button-rulings = Aclaraciones

## La tabla de cartas o tiradas

rule-set-die = Tirar un dado
rules-changed = { $name }, con reglas caseras
rules-played-here = -# Aquí se juega con: { $house }
effect-own-count = avanza ese número
effect-enter =
    { $brief ->
        [yes] saca ficha
       *[no] saca una ficha
    }
effect-forward = avanza { $steps }
effect-back = retrocede { $steps }
effect-leave-centre = sale del centro
effect-split = divide
effect-swap = cambia dos fichas
effect-nothing = no mueve
effect-or = { $first }, o { $second }
effect =
    { $takes_option ->
        [yes] { $powers }, y pierde toda opción de volar
       *[no] { $powers }
    }{ $again ->
        [yes] {"\u00A0"}↻
       *[no] {""}
    }
rules-again =
    { $draws ->
        [dice]
            { $ends ->
                [yes] -# ↻ significa que tiras otra vez, si moviste.
               *[no] -# ↻ significa que tiras otra vez.
            }
        [hand]
            { $ends ->
                [yes] -# ↻ significa que juegas otra carta, si moviste.
               *[no] -# ↻ significa que juegas otra carta.
            }
       *[deck]
            { $ends ->
                [yes] -# ↻ significa que volteas otra carta, si moviste.
               *[no] -# ↻ significa que volteas otra carta.
            }
    }

## Las reglas

rules-common =
    - Avanza desde tu salida en el sentido del reloj y lleva todas tus fichas a la meta, con el número exacto.
    - Si puedes mover, debes hacerlo. Puedes adelantar a cualquier ficha que no sea de tu color.
    { $teams ->
        [yes] - Si caes sobre una ficha, aunque sea de tu equipo, la comes y vuelve a su casa.
       *[no] - Si caes sobre una ficha, la comes y vuelve a su casa.
    }
rules-own = - En el recorrido también puedes caer sobre una ficha tuya, que vuelve a casa.
rules-safe =
    { $swaps ->
        [yes] - Una ficha { $places } está **a salvo**: nadie puede caer sobre ella ni cambiarla de lugar.
       *[no] - Una ficha { $places } está **a salvo**: nadie puede caer sobre ella.
    }
safe-place =
    { $place ->
        [start] en su propia salida
        [stars] en una estrella
       *[centre] en el centro
    }
rules-backing = - Si retrocedes más allá de tu puerta (la entrada a tu meta), te ahorras dar la vuelta al tablero.
rules-hand = - Tienes cinco cartas ocultas y eliges cuál jugar. Al terminar tu turno, vuelves a tener cinco.
rules-ride =
    { $value ->
        [option] - Si una ficha termina en la estrella de otro color, gana la **opción** de **volar** por el Fast Track: de estrella en estrella, un paso por estrella, hasta la tuya. Úsala antes de que acabe tu próximo turno.
        [commit] - Una ficha en la estrella de otro color puede **volar** por el Fast Track: de estrella en estrella, un paso por estrella, hasta la tuya. Si empieza a volar, debe seguir volando hasta llegar a ella.
       *[free] - Una ficha en la estrella de otro color puede **volar** hacia delante por el Fast Track, de estrella en estrella, un paso por estrella, hasta la tuya. Puede bajarse en cualquiera.
    }
rules-exit =
    { $value ->
        [own] - Con el último paso puedes ir de cualquier estrella al **centro**. De ahí sales a tu propia estrella.
       *[any] - Con el último paso puedes ir de cualquier estrella al **centro**. De ahí sales a cualquier estrella.
    }
rules-lock = - **Bloqueo de estrella:** mientras tengas fichas en alguna estrella, solo puedes mover esas.
rules-split = - **Dividir** es repartir el avance entre dos de tus fichas.
rules-swap =
    { $any ->
        [yes] - **Cambiar** es intercambiar dos fichas cualesquiera del recorrido, de distinto color.
       *[no] - **Cambiar** es intercambiar una ficha tuya del recorrido con una de otro color.
    }
rules-stuck =
    { $draws ->
        [hand] - **Retroceso forzado:** si ninguna carta tiene jugada, usa una para retroceder lo que avanzaría. Si tampoco puedes, descarta.
        [dice] - **Retroceso forzado:** si la tirada no permite otra jugada, una ficha retrocede lo que avanzaría.
       *[deck] - **Retroceso forzado:** si la carta no permite otra jugada, una ficha retrocede lo que avanzaría.
    }
rules-discard = - Si ninguna carta tiene jugada, descarta una.
rules-mercy =
    { $draws ->
        [hand] - **Rescate:** tras { $value } descartes seguidos, sacas ficha.
        [dice] - **Rescate:** tras { $value } tiradas seguidas sin jugada, sacas ficha.
       *[deck] - **Rescate:** tras { $value } cartas seguidas sin jugada, sacas ficha.
    }
rules-teams =
    { $how ->
        [shared] - Puedes mover las fichas de todo tu equipo.
        [hand] - Por equipos, cuando tus fichas están en la meta, juegas tus cartas para alguien de tu equipo.
        [dice] - Por equipos, cuando tus fichas están en la meta, eliges a alguien de tu equipo antes de cada tirada y la juegas con sus fichas.
       *[deck] - Por equipos, cuando tus fichas están en la meta, eliges a alguien de tu equipo antes de cada carta y la juegas con sus fichas.
    }
rules-hand-no-choice = - Salvo con el ritmo **Ver cada turno**, el bot juega una carta por ti cuando no tienes nada que decidir. Eso revela a los demás algo de tu mano.

## Las aclaraciones

rulings-heading =
    ## { $name }: aclaraciones
    Así juega el bot cuando las reglas impresas no dicen nada o admiten dos lecturas.
rulings-common =
    - A la meta se entra con el número exacto, y una ficha en la meta nunca retrocede.
    - En vivo, puedes deshacer una jugada hasta la siguiente tirada, aunque sea tu propia tirada extra.
ruling-contest =
    { $contest ->
        [throw] - En piedra, papel o tijera entre tres o más, una ronda solo vale si salen exactamente dos figuras.
        [roll] - Empieza quien saca el número más alto, y quienes empatan tiran otra vez.
       *[cut] - En el corte, el Jóker gana al As y el As al Rey, y quienes empatan cortan otra vez.
    }
ruling-lost =
    { $ends ->
        [yes] - La tirada extra es obligatoria. Una tirada que no se puede jugar termina el turno, aunque sea de las que dan otra.
       *[no] - La tirada extra es obligatoria, y la recibes aunque no hayas podido jugar la que te la dio.
    }
ruling-own-block = - No puedes caer sobre tu propio color.
ruling-own-capture = - Sacar ficha sobre otra tuya no cambia nada, así que no se ofrece.
ruling-steps-left = - Los pasos que sobran cuando un vuelo llega a tu estrella siguen por el recorrido.
ruling-whole-ride = - No se puede dejar un vuelo a mitad de jugada.
ruling-new-option = - La opción de volar ya se puede usar con una carta extra del mismo turno. Si no la usas entonces, la conservas.
ruling-option-taken = - Una carta que solo retrocede quita la opción de volar a todas tus fichas, y tú eliges cuál se mueve.
ruling-centre =
    { $splits ->
        [yes] - Al dividir, la primera parte no puede terminar en el centro.
       *[no] - Al centro se llega con un último paso desde cualquier estrella.
    }
ruling-lock =
    { $team ->
        [yes] - El bloqueo de estrella vale en cualquier estrella, incluso la tuya, y para todo el equipo. Mientras dura, no se saca ficha.
       *[no] - El bloqueo de estrella vale en cualquier estrella, incluso la tuya. Mientras dura, no se saca ficha.
    }
ruling-lock-split = - Al dividir, el bloqueo de estrella se comprueba de nuevo en cada parte.
ruling-swap-any = - Para hacer un cambio, tu bando necesita una ficha en el recorrido.
ruling-swap-frees = - Un cambio libera a una ficha que estaba obligada a volar.
ruling-forced-back =
    { $cards ->
        [yes] - En el retroceso forzado se retrocede lo que avanzaría la carta, y solo si no hay otra jugada.
       *[no] - En el retroceso forzado se retrocede todo lo que avanzaría la tirada, y solo si no hay otra jugada.
    }
ruling-mercy = - El rescate saca una ficha de tu color, si puede salir. Aun así, la tirada se considera perdida, y la cuenta vuelve a cero.
ruling-teams =
    { $shared ->
        [yes] - Cuando debes mover, las fichas de tu equipo cuentan como tuyas.
       *[no] - Con tus fichas en la meta, debes jugar por alguien de tu equipo, y tú eliges la jugada.
    }
rulings-hand =
    - Si te quedas sin cartas durante un turno, recibes otras en el acto. Las de tu mano no entran al volver a barajar.
    - Una jugada es definitiva si te muestra una carta nueva. Por eso la última de tu turno siempre lo es.
ruling-blocked = - Si ya nadie puede volver a mover, la partida termina con puestos, pero no gana nadie.

## Regla por regla

topic-house-rules = La partida de aquí tiene reglas caseras, que pueden ser distintas. Míralas con `/fasttrack rules`, sin indicar tema.
topic-entering-title = Sacar ficha
topic-entering-text = Una ficha pasa de casa a su salida con As, 6 o Jóker; con 6, 9 o 12 si hay dos dados; o con 1 o 6 si hay uno. Eso gasta toda la tirada, y no se puede hacer si hay una ficha de tu color en la salida.
topic-capturing-title = Comer
topic-capturing-text = Si caes sobre una ficha, la mandas a su casa, aunque sea de tu equipo y aunque esté en una salida, una estrella o el centro. Solo la meta es segura. Con dos dados, también puedes comerte las tuyas.
topic-home-title = Llegar a la meta
topic-home-text = Una ficha entra en la meta por su puerta, hacia delante y con el número exacto. Allí no puede adelantar a las de su color. Si retrocede más allá de su puerta, no necesita dar la vuelta.
topic-fast-track-title = El Fast Track
topic-fast-track-text =
    Una ficha que empieza su jugada en la estrella de otro color puede volar de estrella en estrella, un paso por estrella, hasta la suya.
    - **Voltear una carta:** solo con la opción de volar, que gana al caer ahí. La pierde al final de tu próximo turno o si te sale un 4.
    - **Tirar dos dados:** siempre, y también hacia atrás. Si empieza, debe seguir volando.
    - **Mano de cinco cartas** y **Tirar un dado:** siempre, y puede bajarse en cualquier estrella.
topic-centre-title = El centro
topic-centre-text = Salvo con dos dados, con el último paso de un avance puedes ir de cualquier estrella al centro. Solo se sale con Jota, Reina o Rey, o con un 1 si se juega con un dado. Lleva a cualquier estrella, pero con mano de cinco cartas, solo a la tuya.
topic-star-lock-title = El bloqueo de estrella
topic-star-lock-text = Con dos dados o con mano de cartas, mientras tengas fichas en alguna estrella, solo puedes mover esas y no puedes sacar ficha. Con dos dados, las fichas de tu equipo cuentan como tuyas.
topic-split-title = Dividir un 7
topic-split-text = Con dos dados o con mano de cartas, dos de tus fichas pueden repartirse un 7 y avanzar una tras otra. Cada parte puede comer, y entre las dos se comprueba de nuevo el bloqueo de estrella.
topic-swap-title = Cambiar fichas
topic-swap-text = Con un 11 en los dados puedes intercambiar dos fichas cualesquiera del recorrido, de distinto color, si tu bando tiene alguna en él. Con mano de cartas, una Jota intercambia una tuya con una de otro color.
topic-forced-back-title = Retroceso forzado
topic-forced-back-text = Con dos dados, si la tirada no permite otra jugada, una ficha debe retroceder la tirada entera. Es el precio de pasarse de la meta. Con mano de cartas, solo ocurre si no sirve ninguna.
topic-teams-title = Equipos
topic-teams-text = Los equipos se sientan alternados, y gana el que lleva todas sus fichas a la meta. Con dos dados, cada cual puede mover las de su equipo desde el principio. En las demás modalidades, quien termina sigue tirando y juega cada tirada para alguien de su equipo.
topic-take-back-title = Deshacer una jugada
topic-take-back-text = En vivo, puedes deshacer una jugada que elegiste hasta que se voltee o se juegue la siguiente carta, o se tiren los dados. Una jugada que gana la partida o que te muestra una carta nueva es definitiva.
