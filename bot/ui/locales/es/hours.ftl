zone-suggestion = { $place } (ahora, { $time })
no-such-zone = No conozco ese lugar. Escribe una ciudad cercana, un país o una diferencia horaria como `UTC-6`.
which-zone =
    Eso puede ser más de una zona horaria. Elige una de la lista mientras escribes, por ejemplo:
    { $listing }
quiet-unreadable = Escribe las horas de silencio como `22-8`, `22:30 a 07:00` o `10pm-8am`, o escribe `no`.
quiet-half-marked = Pon am o pm en las dos horas, o en ninguna.
quiet-empty = Esas horas de silencio empiezan y terminan a la vez. Si no quieres ninguna, escribe `no`.
quiet-too-long = Las horas de silencio duran 12 horas como máximo, y de { $start } a { $end } hay más. Usa el formato de 24 horas, o añade am y pm.
quiet-needs-zone = Para las horas de silencio necesito tu zona horaria: indica `time_zone` en el mismo comando.
no-such-hour = La hora { $hour } no existe.
