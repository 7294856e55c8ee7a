## El análisis de una partida

button-review = Análisis
button-my-mistakes =
    { $count ->
        [one] Corregir tu error
       *[other] Corregir tus { $count } errores
    }
button-turning-point = Ver el momento clave
button-back-to-review = Volver al análisis
button-next-mistake = Siguiente error
review-making = Estoy repasando cada tirada y cada jugada. Tardo unos segundos…
review-not-over = Una partida solo se puede analizar cuando termina.
review-nothing-played = En esta partida no se jugó nada, así que no hay nada que analizar.
work-on-its-way = Todavía estoy preparando lo último que pediste.
worker-busy = Ahora estoy preparando otras repeticiones y análisis. Inténtalo en un minuto.
review-heading = ### Análisis de la partida { $game }
review-skill =
    { $skill ->
        [flawless] **Elegiste bien:**
        [good] **Tus decisiones te perjudicaron poco:**
       *[costly] **Tus decisiones te salieron caras:**
    } { $count }.
review-no-choice = **No tomaste ninguna decisión en esta partida.**
review-count =
    { $choices ->
        [one] { $mistakes ->
            [0] una sola decisión, y sin error
           *[other] una sola decisión, y fue un error
        }
       *[other] { $mistakes ->
            [0] ningún error
            [one] un error
           *[other] { $mistakes } errores
        } en { $choices } decisiones
    }
review-missed-win = En el turno { $turn } dejaste escapar una victoria segura.
review-worst =
    { $count ->
        [one] Fue en el turno { $turn }.
       *[other] El peor fue en el turno { $turn }.
    } Tu probabilidad de ganar era del { $best }% con la mejor jugada, y del { $chosen }% con la tuya.
review-covered =
    { $count ->
        [one] -# No cuenta una decisión que la máquina tomó por ti.
       *[other] -# No cuentan { $count } decisiones que la máquina tomó por ti.
    }
review-turning-point =
    { $setback ->
        [bad_luck] **El momento clave** fue el turno { $turn }, cuando { $player } tuvo mala suerte.
        [mistake] **El momento clave** fue el turno { $turn }, cuando { $player } cometió un error.
       *[none] **El momento clave** fue el turno { $turn }.
    } Para { $side }, la probabilidad de ganar subió del { $before }% al { $after }%.
review-won =
    {""}**¿Ganaste por suerte?** { $luck ->
        [mostly] En gran parte, sí. La suerte te ayudó mucho más que los errores ajenos.
        [partly] En parte. También ayudó que tus rivales jugaran peor.
       *[hardly] No. Ganaste sobre todo porque tus rivales jugaron peor.
    }
review-watched =
    {""}**¿Fue suerte la victoria de { $winner }?** { $luck ->
        [mostly] En gran parte, sí. La suerte pesó mucho más que los errores.
        [partly] En parte. También ayudó que sus rivales jugaran peor.
       *[hardly] No. Se debió sobre todo a que sus rivales jugaron peor.
    }
review-lost =
    {""}**¿Perdiste por mala suerte?** { $luck ->
        [mostly] { $costly ->
            [yes] En gran parte, sí. Tus decisiones te perjudicaron, pero la mala suerte te costó al menos el doble.
           *[no] En gran parte, sí. La mala suerte pesó mucho más que las decisiones.
        }
        [partly] { $costly ->
            [yes] En parte. Tus propias decisiones también pesaron.
           *[no] En parte. El resto no se debió a ningún gran error tuyo.
        }
       *[hardly] { $costly ->
            [yes] No. En esta partida la suerte pesó menos que las decisiones, incluidas las tuyas.
           *[no] No, pero tampoco fue por ningún gran error tuyo.
        }
    }
review-stopped = **Nadie llevó todas sus fichas a la meta.** Cuando la partida se detuvo, tu probabilidad de ganar era del { $chance }%.
review-blocked = **No ganó nadie.** La partida terminó cuando ninguna tirada podía mover ninguna ficha.
review-given-up = **La decidió un abandono.** El bando que llegó primero a la meta se había rendido.
review-player =
    { $choices ->
        [0] { $player } no tomó ninguna decisión.
       *[other] { $player }: { $count }
    }
alt-review = Un gráfico de la probabilidad de ganar de cada bando, turno a turno.
no-such-mistake = Ese error no aparece entre los tuyos en el análisis.
mistake-heading =
    { $count ->
        [one] ### Vuelve a jugar el turno { $turn }
       *[other] ### Error { $place } de { $count }: vuelve a jugar el turno { $turn }
    }
mistake-source = -# De la partida { $game }, turno { $turn }

## Habilidad y suerte en las estadísticas

stats-trend =
    { $games ->
        [one] **En una partida analizada:** { $count }
       *[other] **En { $games } partidas analizadas:** { $count }
    }
stats-luck =
    { $wins ->
        [0] La buena y la mala suerte se han compensado, más o menos.
       *[other] Con una suerte normal, habría habido aproximadamente { $wins ->
            [one] una victoria
           *[other] { $wins } victorias
        } { $gained ->
            [yes] menos.
           *[no] más.
        }
    }
button-review-latest =
    { $count ->
        [one] Ver habilidad y suerte: 1 partida
       *[other] Ver habilidad y suerte: { $count } partidas
    }
stats-reviewing = Analizando la partida { $number } de { $count }. Cada una tarda unos segundos…
alt-trend = Gráficos de barras de lo que costaron las decisiones, y de la suerte, en cada partida. Partidas con decisiones costosas: { $costly }. Partidas con buena suerte: { $lucky }.
