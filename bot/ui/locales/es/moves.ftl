## Fichas y estrellas

marble =
    { $place ->
        [front] ficha delantera
        [middle] 2.ª ficha
        [second] 2.ª ficha
        [third] 3.ª ficha
        [back] ficha trasera
       *[only] ficha
    }
marble-home =
    { $place ->
        [front] 1.ª ficha en meta
        [middle] 2.ª ficha en meta
        [second] 2.ª ficha en meta
        [third] 3.ª ficha en meta
        [back] última ficha en meta
       *[only] ficha en meta
    }
marble-centre = ficha del centro
marble-yours = tu { $marble }
marble-of = { $marble } de { $colour }
star-yours = tu estrella
star-own = su estrella
star-of = la estrella de { $colour }
star-of-empty-arm =
    { $arm ->
       *[red] la estrella roja
        [yellow] la estrella amarilla
        [blue] la estrella azul
        [green] la estrella verde
        [purple] la estrella morada
        [white] la estrella blanca
    }

## Cómo se mueve una ficha

move-enter =
    { $shared ->
        [yes] saca ficha { $hue ->
           *[red] roja
            [yellow] amarilla
            [blue] azul
            [green] verde
            [purple] morada
            [white] blanca
        }
       *[no] saca ficha
    }
move-walk =
    { $back ->
        [yes] retrocede { $steps }
       *[no] avanza { $steps }
    }
move-into-home = { $move }, a la meta
move-onto-star = { $move }, a una estrella
move-onto-safe-star = { $move }, a una estrella segura
move-nearly-home = { $move }, casi en la meta
move-centre =
    { $riding ->
        [yes] vuela al centro
       *[no] entra al centro
    }
move-out = sale a { $star }
move-ride-to =
    { $back ->
        [yes] vuela hacia atrás a { $star }
       *[no] vuela a { $star }
    }
move-ride-near-home =
    { $steps ->
        [one] vuela y queda a { $steps } de la meta
       *[other] vuela y queda a { $steps } de la meta
    }
move-ride-and-walk =
    { $back ->
        [yes] vuela hacia atrás a { $star } y retrocede { $steps }
       *[no] vuela a { $star } y avanza { $steps }
    }

## Jugadas completas

move-of-teammate = ficha de { $colour } { $move }
move-split = { $first }, luego { $second }
move-swap = cambia { $one } con { $other }
move-swap-with = cambia con { $other }
move-discard = descarta
move-discard-to-enter = descarta y así saca ficha
move-mercy = saca ficha por rescate
move-to-be-continued = { $move }, luego…

## Lo que consigue una jugada

move-captures = { $move }, come a { $victims }
victim-own =
    { $you ->
        [yes] tu propia ficha
       *[no] su propia ficha
    }
victim-teammate =
    { $you ->
        [yes] { $colour }, de tu equipo
       *[no] { $colour }, de su equipo
    }
move-gains =
    { $gained ->
        [yes] { $move }, gana { $holes }
       *[no] { $move }, pierde { $holes }
    }
move-wins = { $move }, y gana

## Formas breves

move-brief-enter =
    { $shared ->
        [yes] saca ficha { $hue ->
           *[red] roja
            [yellow] amarilla
            [blue] azul
            [green] verde
            [purple] morada
            [white] blanca
        }
       *[no] saca ficha
    }
move-brief-centre = va al centro
move-brief-out = sale del centro
move-brief-ride =
    { $back ->
        [yes] vuela { $steps } atrás
       *[no] vuela { $steps }
    }
move-brief-ride-and-walk = vuela { $hops }, avanza { $steps }
move-brief-split = divide: { $first } + { $second }
move-brief-discard-to-enter = descarta y saca ficha
move-brief-captures =
    { $own ->
        [yes] { $move } 💥 propia
       *[no] { $move } 💥
    }

## Por qué se perdió una tirada

a-draw =
    { $first ->
        [J] una { $draws }
        [Q] una { $draws }
       *[other] un { $draws }
    }
lost-cannot-enter = necesita { $draws } para sacar ficha
lost-in-centre = necesita { $draws } para salir del centro
lost-by-overshoot = se pasa de la meta
lost-by-own-marble = su propio color le cierra el paso
lost-by-safe-marble = caería sobre una ficha que está a salvo
lost-by-no-count = esta tirada no sirve para mover por el recorrido
lost-by-discard = no sirve ninguna carta de la mano
lost-by-star-lock = solo puede mover una ficha que esté en una estrella

## Las líneas de cada turno

turn-line =
    { $how ->
       *[flipped] { $colour } volteó { $plays }.
        [played] { $colour } jugó { $plays }.
        [rolled] { $colour } sacó { $plays }.
    }
play-then = { $first }, luego { $next }
play-lost = sin jugada
play-forced-back = no había otra jugada
play-choosing =
    { $again ->
        [yes] deshizo la jugada, elige de nuevo…
       *[no] eligiendo…
    }
play-abandoned = sin jugar
chosen-by-autopilot = eligió el piloto automático
chosen-by-away = ausente, eligió la máquina
chosen-by-timeout = se acabó el tiempo, eligió la máquina
chosen-by-obvious = jugada obvia, eligió la máquina
chosen-by-minor = importaba poco, eligió la máquina
chosen-by-played-out = terminó la ronda, eligió la máquina
chosen-by-skip = no respondía, eligió la máquina
option-lost =
    { $lapsed ->
        [yes] pierde la opción de volar por no usarla
       *[no] una tirada hacia atrás quita la opción de volar
    }
contest-line =
    { $kind ->
        [throws] Piedra, papel o tijera
        [rolls] Tirada inicial
       *[cut] Corte de la baraja
    }: { $shown }. { $count ->
        [1] Empieza { $left }.
       *[other] Empatan { $left }.
    }
contest-thrown-for = Elección de { $colour }: { $remark }.

## Momentos destacados

highlight-capture =
    { $count ->
        [1] { $whose ->
            [yours] 💥 { $captor } te comió una ficha.
            [own] 💥 { $captor } se comió su propia ficha.
           *[other] 💥 { $captor } le comió una ficha a { $victim }.
        }
        [2] { $whose ->
            [yours] 💥 { $captor } te comió dos fichas.
            [own] 💥 { $captor } se comió dos fichas propias.
           *[other] 💥 { $captor } le comió dos fichas a { $victim }.
        }
       *[other] { $whose ->
            [yours] 💥 { $captor } te comió { $count } fichas.
            [own] 💥 { $captor } se comió { $count } fichas propias.
           *[other] 💥 { $captor } le comió { $count } fichas a { $victim }.
        }
    }
highlight-home =
    { $count ->
        [one] 🏠 { $colour } llevó una ficha a la meta y ya tiene { $home } de { $of }.
       *[other] 🏠 { $colour } llevó { $count } fichas a la meta y ya tiene { $home } de { $of }.
    }
highlight-lead =
    { $count ->
        [one] 👑 { $colours } toma la delantera.
       *[other] 👑 { $colours } toman la delantera.
    }

## El motivo de una pista

why-only-choice = es la única jugada
why-wins = gana la partida
why-best-to-help = en tu equipo, es quien mejor puede aprovechar la tirada
why-capture = comer esa ficha retrasa a un rival
why-hinders = deja más atrás a tus rivales
why-threatens = pone a un rival a tu alcance
why-safer = así es más difícil que te coman
why-keeps-cards = te guardas tus mejores cartas
why-plays-again = te da otra carta
why-spares-own = no perjudica a tu propio bando
why-home = aprovecha mejor las casillas de tu meta
why-enter = pone otra ficha en juego
why-back-to-door = retroceder más allá de la entrada a la meta ahorra una vuelta
why-short-cut = te acerca a un atajo
why-unblocks = abre paso a tus otras fichas
why-progress = te deja menos casillas por recorrer
why-well-placed = podrás aprovechar más de tus próximas tiradas
why-best-chance = es la que más posibilidades te da de ganar
