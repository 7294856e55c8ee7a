## La barra

picture-title = Fast Track
picture-turn = { $names } { $task }
picture-names =
    { INITIAL($last) ->
        [i] { $most } e { $last }
       *[other] { $most } y { $last }
    }
picture-winners =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
picture-winners-unnamed =
    { $count ->
        [one] ¡gana!
       *[other] ¡ganan!
    }
picture-team-wins = ¡Gana el equipo { $team }!
picture-ended =
    { $how ->
        [blocked] Nadie puede mover
        [claimed] Victoria reclamada
        [won] Empate
        [expired] Cerrada
       *[aborted] Cancelada
    }
picture-replay-turn = Turno { $turn } · { $name }

## Lo que hay que hacer

picture-task-cut = debe cortar
picture-task-flip = voltea una carta
picture-task-roll = debe tirar
picture-task-play = debe jugar
picture-task-help = debe ayudar
picture-task-move = debe mover
picture-task-move-back = debe retroceder
picture-task-move-from-star = mueve desde una estrella
picture-task-no-move = no tiene jugada
picture-task-many-moves =
    { $count ->
        [one] tiene { $count } jugada
       *[other] tiene { $count } jugadas
    }

## Cartas y dados

picture-rank = { $rank }
picture-spent-rolled = sacó
picture-spent-played = jugó
picture-spent-drew = volteó

## La jugada

picture-last-move = Última jugada
picture-this-move = Esta jugada
picture-first-part = Primera parte
picture-move-captured =
    { $count ->
        [1] comió a { $victim }
       *[other] comió dos
    }
picture-move-swapped =
    { $own ->
       *[yes] cambió con { $other }
        [no] { $colour } por { $other }
    }
picture-move-split = dividió { $first } + { $second }
picture-move-entered =
    { $own ->
       *[yes] sacó ficha
        [no] { $colour } salió
    }
picture-move-into-centre =
    { $own ->
       *[yes] entró al centro
        [no] { $colour } al centro
    }
picture-move-left-centre =
    { $own ->
       *[yes] salió del centro
        [no] { $colour } dejó el centro
    }
picture-move-home =
    { $own ->
       *[yes] llegó a la meta
        [no] { $colour } a la meta
    }
picture-move-rode =
    { $own ->
       *[yes] voló { $steps }
        [no] { $colour } voló { $steps }
    }
picture-move-rode-back =
    { $own ->
       *[yes] voló { $steps } atrás
        [no] { $colour } voló { $steps } atrás
    }
picture-move-forward =
    { $own ->
       *[yes] avanzó { $steps }
        [no] { $colour } avanzó { $steps }
    }
picture-move-back =
    { $own ->
       *[yes] retrocedió { $steps }
        [no] { $colour } retrocedió { $steps }
    }

## Lo destacado

picture-news-captured = comió a
picture-news-home = llegó a meta
picture-news-lead =
    { $count ->
        [one] va ganando
       *[other] van ganando
    }

## La leyenda

picture-key-option = puede volar
picture-key-commitment = debe volar
picture-key-lock = bloqueada
picture-key-safe = a salvo
picture-key-captures = come
picture-key-mercy =
    { $count ->
        [one] fallo y sale
       *[other] fallos y sale
    }

## La placa

picture-plate = { $team } · { $badge }
picture-plate-team = equipo { $team }
picture-badge-computer = bot
picture-badge-autopilot = auto
picture-badge-away = fuera

## La carrera

picture-race = La carrera
picture-race-meaning = la probabilidad de ganar de cada bando
picture-race-turn = turno

## El podio y los premios

picture-place = { $place }.º
picture-home = { $count } en meta
picture-resigned = se rindió
picture-award =
    { $feat ->
       *[comeback] La remontada
        [captures] Quien más comió
        [wait] La mayor espera
        [captured] Más veces a casa
        [first_home] Primera llegada
        [leap] El mayor salto
    }
picture-award-comeback = del { $worst } al { $best }
picture-award-figure =
    { $feat ->
       *[captures] { $count } fichas
        [wait] { $count } turnos en casa
        [captured] le comieron { $count } fichas
        [first_home] en el turno { $count }
        [leap] { $count } pasos en un turno
    }

## Para lectores de pantalla

alt-final = El podio, sobre un gráfico de la probabilidad de ganar de cada bando, turno a turno.
alt-final-place = { $place }: { $names }.
alt-final-award = { $award }: { $names }, { $why }.
