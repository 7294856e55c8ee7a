button-reminders = Recordatorios y horas de silencio
reminders-field = Recordatorios
reminders-zone = Zona horaria
reminders-zone-note = Una ciudad, un país o una diferencia horaria, como Madrid, Lima o UTC-6
reminders-quiet = Horas de silencio
reminders-quiet-note = Sin avisos ni plazos en estas horas; por ejemplo, 22-8
reminders-name =
    { $choice ->
        [never] Nunca
        [often] A menudo
        [digest] Un resumen al día
       *[once] Una vez
    }
reminders-meaning =
    { $choice ->
        [never] Solo el primer aviso, cuando te toca elegir.
        [often] Un aviso cada vez que pasa un cuarto del plazo, o uno al día si la partida no tiene reloj.
        [digest] Un mensaje directo a las 09:00 con todas las partidas que te esperan.
       *[once] Un aviso más antes de que se te acabe el tiempo.
    }
settings-reminders = **Recordatorios:** { $name }. { $meaning }
digest-needs-zone = El resumen llega por la mañana, así que también necesito tu zona horaria.

digest-heading =
    { $count ->
        [0] Hoy no te espera ninguna partida de Fast Track.
        [one] Una partida de Fast Track espera tu jugada.
       *[other] { $count } partidas de Fast Track esperan tu jugada.
    }
digest-game = - Partida { $game } en { $channel }
digest-game-due = - Partida { $game } en { $channel }, el plazo vence { $due }
button-play-first = Jugar
notice-no-choice-lately =
    { $place ->
        [1] Hace tiempo que no te toca elegir en la partida { $game } de Fast Track, pero nadie va por delante de ti. Se espera a { $awaited }.
       *[other] Hace tiempo que no te toca elegir en la partida { $game } de Fast Track. Vas en el puesto { $place } de { $sides }, y se espera a { $awaited }.
    }
