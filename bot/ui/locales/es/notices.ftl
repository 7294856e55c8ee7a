ping-board-below = -# La partida está más abajo en este canal.

notice-invited = { $by } te invita a jugar a Fast Track. Pulsa **Unirme**.
notice-invited-to-rematch = { $by } quiere la revancha en Fast Track. Pulsa **Unirme** o **Esta vez no**.
notice-invited-back = No jugaste la última partida de Fast Track. Pulsa **Unirme** para jugar la próxima.
notice-kept-playing = Tienes asiento en la próxima partida de Fast Track. Pulsa **Esta vez no** para saltártela.
notice-joined = { $person } se unió a tu sala de Fast Track. Pulsa **Empezar** cuando estén todos.
notice-still-waiting = Tu sala de Fast Track sigue esperando jugadores. Pulsa **Empezar** para jugar con quienes ya están.
notice-kicked = Te quitaron de la sala de la partida { $game } de Fast Track.
notice-rules-changed = { $by } cambió las reglas en la sala de la partida { $game } de Fast Track.
notice-lobby-passed = Ahora diriges la sala de la partida { $game } de Fast Track. Pulsa **Empezar** cuando estén todos.
notice-lobby-closed = { $by } cerró la sala de la partida { $game } de Fast Track.
notice-table-seated = Tu mesa de la liga está lista: empezó la partida { $game } de Fast Track.

notice-turn-came = Te toca elegir en la partida { $game } de Fast Track.
notice-nudged = La partida { $game } de Fast Track te espera.
notice-reminded = La partida { $game } de Fast Track te sigue esperando.

notice-put-on-autopilot = Se te acabó el tiempo dos veces en la partida { $game } de Fast Track, así que la máquina juega por ti. Pulsa **Ya volví** para seguir tú.
notice-allowance-spent = Ya detuviste la partida { $game } de Fast Track todo el tiempo permitido, así que la máquina juega por { $colour } hasta que vuelvas.
notice-pace-changed = { $colour } cambió el ritmo: la partida { $game } de Fast Track ahora es en vivo.
notice-resigned = { $colour } se rindió en la partida { $game } de Fast Track. Puedes reclamar la victoria o seguir jugando.
notice-paused = { $colour } pausó la partida { $game } de Fast Track.
notice-resumed = La partida { $game } de Fast Track ya no está en pausa.
notice-vote-opened = { $colour } pide cancelar la partida { $game } de Fast Track. Responde en **Más**.
notice-vote-failed = No todos aceptaron cancelar la partida { $game } de Fast Track, así que continúa.
notice-seat-offered =
    { $to_is_you ->
        [yes] { $by } te ofrece el asiento de { $colour } en la partida { $game } de Fast Track. Pulsa **Aceptar el asiento** o **Rechazar**.
       *[no] { $by } le ofreció a { $to } tu asiento en la partida { $game } de Fast Track. Pulsa **Rechazar** para conservarlo.
    }
notice-offer-not-taken = Nadie aceptó el asiento de { $colour } que ofreciste en la partida { $game } de Fast Track, y la oferta terminó.
notice-seat-lost =
    { $to_computer ->
        [yes] Alguien de moderación le dio a una máquina tu asiento en la partida { $game } de Fast Track.
       *[no] Otra persona ocupó tu asiento en la partida { $game } de Fast Track.
    }
notice-closing-soon = La partida { $game } de Fast Track se cerrará pronto si nadie pulsa **Ya volví**.
notice-round-ending = La ronda de la liga termina { $at }. Después, la máquina jugará lo que falte de la partida { $game } de Fast Track.
notice-parked = La partida { $game } de Fast Track está suspendida porque su tablero se borra una y otra vez, quizá por otro bot. Cuando esté resuelto, usa `/fasttrack board`.
notice-went-back =
    { $unrated ->
        [yes] La partida { $game } de Fast Track volvió a una copia de seguridad y puede haber perdido sus últimas jugadas. Ya no es puntuable, porque podrían conocerse las próximas tiradas.
       *[no] La partida { $game } de Fast Track volvió a una copia de seguridad y puede haber perdido sus últimas jugadas.
    }
notice-game-ended =
    { $cause ->
        [moderator] { $by }, del equipo de moderación, terminó la partida { $game } de Fast Track.
       *[other] Terminó la partida { $game } de Fast Track.
    }

## Notas entre los turnos

note-resigned = { $colour } se rindió y dejó su asiento a una máquina.
note-substituted = Otra persona ocupó el asiento de { $colour }.
note-replaced = Alguien de moderación le dio el asiento de { $colour } a una máquina.
note-put-on-autopilot = A { $colour } se le acabó el tiempo dos veces seguidas y pasó a piloto automático.
note-went-idle = { $colour } dejó de responder, así que la partida sigue por días. En **Más** se puede volver a jugar en vivo.
note-pace-changed =
    { $pace ->
        [by-hand] { $colour } cambió el ritmo: ahora cada quien hace sus tiradas.
        [quick] { $colour } cambió el ritmo a Rápido.
       *[days] { $colour } cambió el ritmo: ahora se juega por días.
    }
note-tip-given =
    { $tip ->
        [option] 💡 Una ficha que cae en la estrella de otro color, como hizo la de { $colour }, puede volar por el Fast Track en ese turno o en el siguiente.
        [star-lock] 💡 Siempre que { $colour } tenga fichas en alguna estrella, solo podrá mover esas. Es el precio del atajo.
        [forced-back] 💡 Cuando { $colour } no tiene ninguna jugada normal, no pierde la tirada: las reglas hacen retroceder una ficha.
       *[own-capture] 💡 { $colour } puede caer sobre una ficha de su propio bando y mandarla a casa. Si es la única jugada, es obligatoria.
    }
