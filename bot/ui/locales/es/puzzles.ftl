## Un reto

puzzle-drew =
    { $cards ->
        [yes] Juegas con { $colour } y te salió { $draw }. ¿Cuál es la mejor jugada?
       *[no] Juegas con { $colour } y sacaste { $draw }. ¿Cuál es la mejor jugada?
    }
puzzle-held = Juegas con { $colour } y tienes { $cards }. ¿Cuál de estas es la mejor?
puzzle-helping = Tus fichas están en la meta. ¿A quién de tu equipo conviene ayudar?
puzzle-help = Ayuda a { $teammate }
puzzle-card = { $move } (con { $card })
puzzle-answer =
    { $result ->
        [best] ### ✅ Sí, la { $best } es la mejor
        [close] ### ✅ Sí, la { $pick } es casi tan buena como la { $best }
       *[wrong] ### ❌ No, la { $best } es mejor que la { $pick }
    }
puzzle-chance =
    { $played ->
        [yes] -# { $chance }% de probabilidad de ganar. Es lo que jugaste en la partida.
       *[no] -# { $chance }% de probabilidad de ganar
    }
puzzle-why-not =
    { $played ->
        [yes] ¿Por qué no la { $other }, que es lo que jugaste? { $reason }
       *[no] ¿Por qué no la { $other }? { $reason }
    }
puzzle-reason =
    { $merit ->
        [wins] La { $best } gana la partida en este turno.
        [captures] { $both_capture ->
            [yes] Las dos comen, pero la { $best } les cuesta a tus rivales { $steps ->
                [one] un paso
               *[other] { $steps } pasos
            } más.
           *[no] La { $best } manda una ficha rival a su casa, donde tiene que esperar para salir y empezar de nuevo.
        }
        [hinders] El cambio de la { $best } deja a tus rivales { $steps ->
            [one] un paso
           *[other] { $steps } pasos
        } más lejos de la meta que la { $other }.
        [spares_own] La { $other } manda a casa una ficha de tu propio bando, y la { $best } no.
        [saves_steps] La { $best } te deja { $steps } pasos más cerca de la meta que la { $other }.
        [safer] La { $best } es más segura. Tras la { $other }, { $rival } podría comerte con { $draws }, y tras la { $best } no.
        [threatens] Tras la { $best }, podrías comer una ficha rival con { $draws }. Tras la { $other }, no.
        [short_cut] La { $best } prepara un atajo. Por ejemplo, con { $draws } podrías luego acercarte { $steps ->
            [one] un paso
           *[other] { $steps } pasos
        } a la meta ({ $detail }).
        [sets_up] La { $best } prepara mejor tu próxima jugada. Con { $draws }, por ejemplo, podrías acercarte { $steps ->
            [one] un paso
           *[other] { $steps } pasos
        } a la meta ({ $detail }).
        [avoids_centre] La { $other } deja una ficha atascada en el centro, a la espera de { $draws }.
        [home] La { $best } pone a salvo en la meta más fichas tuyas que la { $other }.
        [enters] La { $best } aprovecha para sacar ficha, y la { $other } no.
        [fewer_lost] Con la { $best } es más fácil seguir moviendo. Tras la { $other }, no tendrías jugada con { $draws }.
        [keeps_moving] Con la { $best } es más fácil seguir moviendo. Tras la { $other }, solo podrías mover con { $draws }.
        [plays_again] La { $best } te deja jugar otra carta enseguida, y la { $other } termina tu turno.
        [keeps_card] La { $best } te deja { $draws } en la mano, para más tarde ({ $detail }).
        [front_first] La { $best } mueve la ficha más cercana a la meta, que pierde más si la comen.
       *[unclear] No hay una razón sencilla. Según la máquina, la { $best } lleva a más victorias que la { $other }.
    }
puzzle-goes-again =
    { $ride ->
        [yes] Vuelves a jugar enseguida, así que el vuelo puede esperar.
       *[no] Vuelves a jugar enseguida.
    }
task-puzzle = elige
task-puzzle-answer = debería jugar { $best }

## Los retos diarios

button-daily = Retos de hoy
button-daily-next = Siguiente reto
button-daily-result = Ver tu resultado
daily-making = Preparando los cinco retos de hoy. Tarda unos segundos…
daily-over = Esos retos ya se cerraron. Los de hoy están en `/fasttrack daily`.
daily-spent = Ya hiciste los retos de hoy, y el resultado se borró con tus datos. Los próximos cinco se abren { $when }.
daily-heading = ### Reto { $number } de 5 { $squares }
daily-result =
    {""}### Retos del { $day }
    { $squares } Aciertos: { $score } de 5
    { $streak ->
        [one] 🔥 Racha: día 1
       *[other] 🔥 Racha: { $streak } días seguidos
    }
daily-more = Los próximos cinco se abren { $when }.
daily-invitation = Pruébalos con `/fasttrack daily`.
daily-post =
    {""}### Retos de hoy
    Cinco posiciones, de fácil a difícil. ¿Encuentras la mejor jugada?
daily-post-best = 🏅 Mejor resultado de ayer ({ $score } de 5): { $people }
daily-post-others = { $count } más
daily-post-streak = 🔥 Este servidor lleva { $days } días seguidos jugando.
stats-daily =
    { $streak ->
        [0] **Retos diarios:** sin racha ahora
        [one] **Retos diarios:** racha de un día
       *[other] **Retos diarios:** racha de { $streak } días
    } · { $days ->
        [one] un día jugado
       *[other] { $days } días jugados
    }
stats-daily-progress =
    { $way ->
        [up] Mejorando:
        [down] Empeorando:
       *[steady] Estable:
    } { $lately } de { $asked } en los últimos retos, y { $before } de { $asked } en los anteriores.
admin-daily-post = **Mensaje diario de retos:** en { $channel } a las { $hour }. `daily_off` lo detiene.
admin-no-daily-post = **Mensaje diario de retos:** desactivado. Indica un `daily_channel` para activarlo.
daily-cannot-post = No puedo publicar en { $channel }. Dame allí **Ver canal** y **Enviar mensajes**, o indica otro canal.
daily-on-and-off = Usa `daily_channel` para activar el mensaje o `daily_off` para detenerlo, pero no ambos.
