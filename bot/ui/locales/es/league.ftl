## Comandos

slash-league = Organiza una temporada con varias mesas y rondas
slash-league-new = Abre en este canal la inscripción de una liga, de 4 a 128 participantes
slash-league-new-name = El nombre de la liga
slash-league-new-rounds = Cuántas rondas juega cada persona: 3 si no indicas otra cosa
slash-league-new-table-size = El máximo de jugadores por mesa: 4 si no indicas otra cosa
slash-league-new-final = Que los líderes jueguen una final por el título
slash-league-new-rules = Una modalidad, una variante, reglas guardadas o un código de reglas
slash-league-new-marbles = Fichas por persona: con menos, las partidas son más cortas
slash-league-new-pace = Por días, jugada a jugada, si no indicas otra cosa
slash-league-new-clock = Cuánto puede durar cada turno
slash-league-show = Mira la liga de este canal y tu puesto en ella
slash-league-export = Descarga la liga de este canal en un archivo

## La inscripción

league-plan =
    { $rounds ->
        [one] Una ronda
       *[other] { $rounds } rondas
    } en mesas de { $size ->
        [2] 2
       *[other] hasta { $size }
    }{ $final ->
        [yes] , y luego una final
       *[no] {""}
    }. Organiza { $organiser }.
league-entrants =
    { $count ->
        [0] Aún no se ha unido nadie.
        [one] **1 participante:** { $people }
       *[other] **{ $count } participantes:** { $people }
    }
league-others = { $count } más
league-needs =
    { $count ->
        [one] Falta una persona para empezar.
       *[other] Faltan { $count } personas para empezar.
    }
league-ready =
    { $room ->
        [0] La liga está completa y { $organiser } ya puede empezarla.
       *[other] { $organiser } ya puede empezar la liga, y hay lugar para { $room } más.
    }
league-starts = 🗓️ Empieza sola el { $date }, { $at }.
league-repeats = 🔁 Las temporadas se suceden, hasta que una tenga menos de { $fewest } participantes.
league-help =
    {"### Cómo funciona esta liga"}
    { $plan }

    {"**Rondas.**"} La primera se sortea. Después juegas con gente de puntos parecidos y, si se puede, con rivales nuevos. Cada mesa es un hilo, y cada ronda empieza al acabar la anterior.

    {"**Puntos.**"} En cualquier mesa, el primer puesto da 6, el último 0, y los demás van a intervalos iguales. Quienes empatan se los reparten. Un descanso o una mesa anulada dan 3. A igualdad de puntos, va delante quien tuvo rivales con mejor media en otras mesas. { $final ->
        [yes] Luego los líderes juegan la final en una mesa, y quien la gana se lleva el título.
       *[no] Quien encabece la clasificación tras la última ronda se lleva el título.
    }

    {"**Los puntos son tuyos,**"} aunque termine la partida otra persona o la máquina. Si te rindes, ocupas el último puesto libre, y lo conservas aunque la mesa se repita o se anule.

    {"**Nadie puede frenar una ronda.**"} No hay pausas, cambios de ritmo ni pistas, y si te ausentas la máquina juega por ti. Quien organiza puede cerrar una ronda tras avisar, y la máquina juega lo que falte. La máquina elige al azar, así que te conviene jugar tú.

    {"**Entrar y salir.**"} Puedes unirte tarde, o irte y volver. Una ronda que no juegas da 0. Si no haces ninguna jugada en una ronda, quedas fuera hasta que vuelvas a unirte. { $title }
league-title-rule = No puede ganar el título quien se haya ido o no haya hecho ninguna jugada en toda la temporada.
league-opened = La inscripción está abierta. No tienes por qué jugar: pulsa **Unirme** si quieres, y **Empezar** cuando estén todos.
league-joined =
    { $late ->
        [yes] Participas desde la próxima ronda. Te avisaré cuando tu mesa esté lista.
       *[no] Ya estás dentro. Te avisaré cuando tu primera mesa esté lista.
    }
league-left =
    { $playing ->
        [yes] Quedas fuera desde la próxima ronda y no puedes ganar el título. Tu partida actual aún cuenta, así que termínala o ríndete. Para volver, pulsa **Unirme**.
       *[no]
            { $begun ->
                [yes] Saliste de la liga y no puedes ganar el título. Para volver, pulsa **Unirme**.
               *[no] Saliste de la liga. Para volver, pulsa **Unirme**.
            }
    }

## Cómo va

league-signing-up = Inscripción abierta
league-seating =
    { $final ->
        [yes] Preparando la final
       *[no] Preparando la ronda { $round }
    }
league-in-round =
    { $tables ->
        [one] Ronda { $round } de { $rounds }
       *[other] Ronda { $round } de { $rounds } · { $done } de { $tables } mesas terminadas
    }
league-in-final = Se está jugando la final
league-is-over = La temporada terminó
league-is-won =
    { $count ->
        [one]
            { $final ->
                [yes] Título para { $people }, que ganó la final
               *[no] Título para { $people }
            }
       *[other] Título compartido: { $people }
    }
league-is-cancelled = Esta liga se canceló

## La clasificación

league-champions =
    { $count ->
        [one] **{ $people } se lleva el título.**
       *[other] **{ $people } comparten el título.**
    }
league-round-ends = La ronda termina { $at }. Después, la máquina jugará lo que falte.
league-playing-out = Se acabó el tiempo y la máquina está jugando lo que falta.
league-waiting =
    { $final ->
        [yes] La final espera a que vuelva a unirse alguien que quedó fuera. Empieza como muy tarde { $at }.
       *[no] La próxima ronda espera a que vuelvan a unirse quienes quedaron fuera. Empieza como muy tarde { $at }.
    }
league-stuck =
    { $fault ->
        [passing] ⚠️ Discord no acepta ahora mis mensajes ni hilos nuevos. Seguiré intentándolo.
       *[other] ⚠️ Aquí necesito **Ver canal**, **Enviar mensajes**, **Adjuntar archivos**, **Leer el historial de mensajes** y **Crear hilos públicos**. La liga espera y no se pierde nada.
    }
league-thread-stuck =
    { $fault ->
        [locked] ⚠️ No puedo publicar en { $tables }: el hilo está bloqueado. Quien modera puede desbloquearlo. Mientras tanto, allí no corre el reloj.
        [no-permission] ⚠️ No puedo publicar en { $tables }: necesito **Enviar mensajes en hilos** y **Adjuntar archivos** en este canal. Mientras tanto, allí no corre el reloj.
       *[other] ⚠️ No puedo publicar en { $tables }: { $why }. Mientras tanto, allí no corre el reloj.
    }
league-unstuck = Ya no hay nada atascado.
league-table =
    { $final ->
        [yes] Final
       *[no] Ronda { $round } · Mesa { $table }
    }
league-table-short = Mesa { $table }
league-thread =
    { $replay ->
        [yes] { $name } · { $table } · Repetida
       *[no] { $name } · { $table }
    }
league-table-aborted = ⚠️ { $table }, cancelada: { $people }
league-table-unplayed = ➖ { $table }: nadie jugó, así que nadie puntúa ({ $people })
league-table-decided =
    { $void ->
        [yes] ➖ { $table }, anulada: { $result }
       *[no] ✅ { $table }: { $result }
    }
league-bye = ☕ { $person } descansa y suma { $points }.
league-substitute = -# { $person } sustituyó a { $player }.
league-corrected =
    { $count ->
        [one] -# Los puntos incluyen una corrección, que está en **Resultados**.
       *[other] -# Los puntos incluyen { $count } correcciones, que están en **Resultados**.
    }
league-correction =
    { $explained ->
        [yes] ✏️ { $by } corrigió los puntos de { $person } (**{ $points }**): { $reason }
       *[no] ✏️ { $by } corrigió los puntos de { $person } (**{ $points }**).
    }
league-top-shown = -# Son los { $shown } primeros de { $count }. En **Clasificación** verás tu puesto y tu mesa.
league-alt = La clasificación, con los puntos de cada participante. { $rows }
league-corrections-heading = ### Correcciones
league-round-heading =
    { $final ->
        [yes] ### Final
       *[no] ### Ronda { $round }
    }
league-own-place =
    { $final ->
        [yes] Tu puesto antes de la final: **{ $place }** de { $count }. Tus puntos: **{ $points }**.
       *[no] Tu puesto: **{ $place }** de { $count }. Tus puntos: **{ $points }**.
    }
league-own-title = 👑 El título es tuyo.
league-own-table = Juegas en { $table }.
league-own-bye = Descansas esta ronda: no juegas y sumas { $points } puntos.
league-own-no-table =
    { $final ->
        [yes] No estás en la final.
       *[no] No tienes mesa en esta ronda, y entras a partir de la próxima.
    }
league-own-absence =
    { $may_return ->
        [yes]
            { $never_moved ->
                [yes] No hiciste ninguna jugada en una ronda, así que quedas fuera hasta que pulses **Unirme**.
               *[no] Quedas fuera de la próxima ronda, a menos que pulses **Unirme**.
            }
       *[no] Quedas fuera el resto de esta temporada.
    }
league-exported = Aquí tienes **{ $name }**: todas las mesas, los resultados, las correcciones y la clasificación.
league-export-alt = La liga, en JSON

## En el hilo de una mesa

league-foot =
    { $final ->
        [yes] -# { $name } · Final · [Clasificación]({ $link })
       *[no] -# { $name } · Ronda { $round } · [Clasificación]({ $link })
    }
league-table-points =
    { $unplayed ->
        [yes] Nadie jugó, así que son **0** puntos por persona y no cambia ninguna puntuación.
       *[no] Puntos: { $result }.
    }
league-comes-next =
    { $what ->
        [round] La ronda { $round } empieza cuando acaben todas las mesas.
        [final] Los líderes juegan la final cuando acaben todas las mesas.
       *[title] El título se anuncia cuando acaben todas las mesas.
    }
league-after-final =
    { $unplayed ->
        [yes] Nadie jugó en la final, así que la clasificación decide el título.
       *[no] Así termina la temporada. La final da el título, pero no puntos.
    }
league-after-abort = Quien organiza decide ahora si esta mesa se repite o se anula.
league-not-counted = Esta partida no puntúa en la liga.

## En las listas y las estadísticas

league-listed =
    { $place ->
        [0] 🏆 { $name } · [{ $progress }]({ $link })
       *[other] 🏆 { $name } · [{ $progress }]({ $link }) · puesto { $place } de { $count }
    }
league-listed-more =
    { $count ->
        [one] -# Y una liga más.
       *[other] -# Y { $count } ligas más.
    }
league-titles =
    { $count ->
        [one] 👑 Un título de liga: { $names }
       *[other] 👑 { $count } títulos de liga: { $names }
    }

## Anuncios

league-news-round-ended = ### { $name }: terminó la ronda { $round }
league-leaders =
    { $count ->
        [one] Lidera { $people }, con { $points }.
       *[other] Lideran { $people }, con { $points }.
    }
league-news-bye = ☕ { $person }, descansas en la ronda { $round } de **{ $name }**: no juegas y sumas { $points } puntos.
league-news-shut-out =
    { $count ->
        [one] { $people } no puede ver este canal, y queda fuera hasta que pueda verlo y pulse **Unirme**.
       *[other] { $people } no pueden ver este canal, y quedan fuera hasta que puedan verlo y pulsen **Unirme**.
    }
league-news-champions =
    { $count ->
        [0] ## { $name } terminó sin que nadie ganara el título
        [one] ## 👑 ¡{ $people } gana el título de { $name }!
       *[other] ## 👑 ¡{ $people } comparten el título de { $name }!
    }
league-news-ended-early = La temporada terminó antes de tiempo porque no quedaba gente suficiente para otra ronda.
league-news-cancelled =
    { $begun ->
        [yes] { $by } canceló **{ $name }**. Las partidas en curso aún se pueden terminar.
       *[no] { $by } canceló **{ $name }**.
    }
league-news-called-off =
    { $missed ->
        [yes] { $organiser }, yo no tenía conexión cuando debía empezar **{ $name }**. La inscripción sigue abierta: pulsa **Empezar** cuando esté todo el mundo.
       *[no] { $organiser }, **{ $name }** no puede empezar con menos de { $fewest } participantes. La inscripción sigue abierta hasta que pulses **Empezar**.
    }
league-news-closed =
    { $lapsed ->
        [yes] Se cerró la inscripción de **{ $name }**, porque nadie se ha unido en { $days } días.
       *[no] **{ $name }** tiene menos de { $fewest } participantes, así que se cancela y no habrá más temporadas.
    }
league-news-round-ending = ⏰ { $by } cierra esta ronda { $at }. Después, la máquina jugará lo que falte.
league-news-aborted = { $organiser }, se canceló una partida: { $table }. ¿Se repite o se anula? Si no eliges, se anulará { $at }.
league-news-replayed = **{ $table }** se repite por decisión de { $by }.
league-news-voided =
    { $chosen ->
        [yes] **{ $table }** queda anulada por decisión de { $by }. Sus jugadores empatan, y quien se rindió se queda en último lugar.
       *[no] **{ $table }** acabó sin resultado y queda anulada. Sus jugadores empatan, y quien se rindió se queda en último lugar.
    }
league-news-left-out =
    { $final ->
        [yes] { $person }, no hiciste ninguna jugada en esta partida, así que quedas fuera. Para jugar la final si te alcanzan los puntos, pulsa **Volver a unirme**.
       *[no] { $person }, no hiciste ninguna jugada en esta partida, así que quedas fuera desde ahora. Para seguir con tus puntos, pulsa **Volver a unirme**.
    }
league-rejoin-by =
    { $final ->
        [yes] Si logras plaza en la final, se te guarda, pero podrá pasar a otra persona { $at }.
       *[no] La liga podrá seguir sin ti { $at }.
    }
league-news-removed = { $by } expulsó a { $person } de **{ $name }**.
league-news-readmitted = { $by } permite que { $person } vuelva a unirse a **{ $name }**.
league-news-stuck = { $organiser }, **{ $name }** está atascada.
league-invitation = Se abre una nueva temporada: **{ $name }**. { $people }: para volver a jugar, basta con pulsar **Unirme**.

## La página de quien organiza

league-organising =
    {"###"} Organización de { $name }
    -# Todo lo que hagas aquí se ve en el canal.
league-menu-correct = Corregir los puntos de alguien
league-menu-remove = Expulsar a alguien
league-menu-readmit = Deshacer una expulsión
league-end-question = ¿Cuándo termina esta ronda? Aviso ahora a quienes siguen jugando. Llegado el momento, la máquina juega lo que falte y los resultados cuentan. No se puede deshacer.
league-remove-question = ¿Expulsar a { $person } de esta liga? Se le avisará. Su partida en curso sigue, pero no podrá volver a unirse ni ganar el título, salvo que lo deshagas.
league-cancel-question = ¿Cancelar esta liga sin que nadie gane el título? No se puede deshacer.
league-cancel-done = La liga está cancelada y este canal queda libre para otra.
league-ruled = Listo. Lo anuncio en el canal.
league-form-title = Puntos de { $person }
league-form-points = Puntos que se suman
league-form-points-note = Por ejemplo, 2 o 1.5. Para restar, escribe -2.
league-form-reason = Motivo
league-form-reason-note = Lo verá todo el mundo.
league-form-day = Día
league-form-no-day = Ninguno: esperar a Empezar
league-form-hour = Hora

## Botones

button-league-standings = Clasificación
button-league-results = Resultados
button-league-export = Exportar
button-league-help = Cómo funciona
button-league-organise = Organizar
button-league-return = Volver a unirme
button-league-next = Próxima temporada
button-league-start-day = Día de inicio
switch-league-repeats = Repetir temporadas
button-league-retry = Reintentar
button-league-end-round = Cerrar la ronda
button-league-end-in = En { $time }
button-league-cancel = Cancelar la liga
button-league-remove = Sí, expulsar
button-league-replay =
    { $final ->
        [yes] Repetir la final
       *[no] Repetir la mesa { $table }
    }
button-league-void =
    { $final ->
        [yes] Anular la final
       *[no] Anular la mesa { $table }
    }

## Negativas

permission-read_message_history = **Leer el historial de mensajes**
league-needs-text-channel = Una liga necesita un canal de texto, porque cada mesa es un hilo de ese canal.
league-needs-name = Ponle un nombre a la liga.
league-channel-busy = Este canal ya tiene una liga. Puedes verla con `/fasttrack league show`.
league-server-full = Un servidor puede tener { $most } ligas a la vez. Termina o cancela alguna.
league-none-here = Este canal no tiene liga. Abre una con `/fasttrack league new`.
league-lost = No tengo registro de esa liga aquí.
league-damaged = El registro de esta liga está dañado, y ya lo anoté. `/fasttrack league new` la reemplaza.
league-over = Esta liga ya terminó.
league-you-were-removed = Estás fuera de esta liga, salvo que quien la organiza te readmita.
league-joined-already = Ya estás en esta liga.
league-too-late =
    { $final ->
        [yes] Los líderes están jugando la final, así que no queda ninguna ronda a la que unirse.
       *[no] Ya empezó la última ronda, así que es tarde para unirse.
    }
league-full = Esta liga está completa: admite { $most } participantes.
league-not-in = No estás en la próxima ronda de esta liga, así que no hace falta salir.
league-organiser-only = Solo puede hacerlo { $organiser }, que organiza la liga, o alguien de moderación.
league-started-already = Esta liga ya empezó.
league-start-has-passed = Esa hora ya pasó. Elige una posterior.
league-too-few = Una liga necesita { $fewest } participantes, y esta tiene { $count }.
league-round-not-on = Esa ronda no se está jugando.
league-round-ending-already = Esta ronda ya se está cerrando.
league-table-settled = Esa mesa ya está resuelta.
league-no-points = Esta liga no tiene clasificación.
league-not-an-entrant = { $person } no está en esta liga.
league-not-removed = Nadie ha expulsado a { $person } de esta liga.
league-pick-a-person = Elige a una persona, no a un bot.
league-points-unreadable = Escribe los puntos como un número distinto de 0, entre -{ $most } y { $most }; por ejemplo, 2 o -1.5.
league-too-many-corrections = Una liga admite hasta { $most } correcciones.
league-one-seat = { $person } ya participa en esta ronda de la liga, y nadie puede ocupar dos asientos.
