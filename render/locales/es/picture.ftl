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
picture-begins = Empieza { $name }
picture-helping = { $name } para { $teammate }
picture-joined = { $name }: { $count } jugadas
picture-later = Más tarde, { $name }
picture-lost = { $name } no puede mover
picture-mercy-enters = { $name } sale por rescate
picture-swap = { $name } cambia dos fichas
picture-capture =
    { $own ->
        [yes] ¡{ $captor } se come una suya!
       *[no] ¡{ $captor } come a { $victim }!
    }
picture-homecoming = ¡Ficha de { $name } en meta!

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

## La placa

picture-plate-team = equipo { $team }
picture-badge-computer = máq.
picture-level =
    { $level ->
        [easy] máquina fácil
       *[normal] máquina normal
        [hard] máquina difícil
    }
picture-team-level =
    { $level ->
        [easy] fácil
       *[normal] normal
        [hard] difícil
    }
picture-badge-autopilot = auto
picture-badge-away = ausente
picture-mercy =
    { $count ->
        [one] { $count } fallo y sale
       *[other] { $count } fallos y sale
    }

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
