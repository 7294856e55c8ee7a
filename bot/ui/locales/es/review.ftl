## El análisis de una partida

button-review = Análisis
button-puzzle = Buscar la mejor jugada
button-my-mistakes = Ver mis errores
button-turning-point = Ver el momento clave
button-back-to-review = Volver al análisis
button-next-mistake = Siguiente
review-making = Estoy repasando cada tirada y cada jugada. Tardo unos segundos…
review-not-over = Una partida solo se puede analizar cuando termina.
review-nothing-played = En esta partida no se jugó nada, así que no hay nada que analizar.
work-on-its-way = Todavía estoy preparando lo último que pediste.
worker-busy = Ahora estoy preparando otras repeticiones y análisis. Inténtalo en un minuto.
review-heading = ### Partida { $game }: ¿fue la suerte o fuiste tú?
review-won =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **Las dos cosas.** Elegiste bien y las tiradas te acompañaron.
               *[no] **Fuiste tú.** Elegiste bien, y tus tiradas fueron poco o nada mejores que las del resto.
            }
       *[no]
            { $luckier ->
                [yes] **Sobre todo, la suerte.** Las tiradas te acompañaron y compensaron algunas malas jugadas.
               *[no] **Te salvaste.** Ganaste a pesar de algunas malas jugadas.
            }
    }
review-lost =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **Fue mala suerte.** Elegiste bien, pero quien ganó tuvo mejores tiradas.
               *[no] **No fue culpa tuya.** Elegiste bien, pero jugar bien no siempre basta.
            }
       *[no]
            { $luckier ->
                [yes] **Un poco de todo.** Quien ganó tuvo mejores tiradas, y algunas jugadas te salieron caras.
               *[no] **Pesaron más tus jugadas que la suerte.** Tus tiradas fueron parecidas a las de quien ganó, o mejores, y algunas jugadas te salieron caras.
            }
    }
review-stopped = **Nadie llevó todas sus fichas a la meta.** Cuando la partida se detuvo, tu probabilidad de ganar era del { $chance }%.
review-blocked = **No ganó nadie.** La partida terminó cuando ninguna tirada podía mover ninguna ficha.
review-given-up = **La decidió un abandono.** El bando que llegó primero a la meta se había rendido.
review-no-choice = **No fuiste tú.** En esta partida no elegiste ninguna jugada.
review-fortune =
    { $fortune ->
        [very_lucky] muy buena suerte
        [lucky] buena suerte
        [unlucky] mala suerte
        [very_unlucky] muy mala suerte
       *[even] suerte normal
    }
review-skill =
    { $skill ->
        [excellent] jugadas excelentes
        [good] buenas jugadas
        [mixed] aciertos y errores
        [costly] errores graves
       *[untested] ninguna decisión
    }
review-player =
    { $player }: { $fortune }, { $skill }
    -# Suerte: { $luck } puntos (tiradas propias: { $own }){ $choices ->
        [0] {""}
        [one] {" "}· una decisión costó { $cost ->
            [one] 1 punto
           *[other] { $cost } puntos
        }
       *[other] {" "}· { $choices } decisiones costaron { $cost ->
            [one] 1 punto
           *[other] { $cost } puntos
        }
    }{ $covered ->
        [0] {""}
       *[other] {" "}· la máquina decidió { $covered }
    }
review-turning-point = **El momento clave** fue el turno { $turn }, que llevó a { $side } del { $before }% al { $after }%.
review-mistakes =
    { $count ->
        [0] **No cometiste ningún error claro.**
        [one] **Cometiste un error.** Solo tú puedes verlo.
        [2] **Cometiste dos errores.** Solo tú puedes verlos.
        [3] **Cometiste tres errores.** Solo tú puedes verlos.
       *[other] **Cometiste { $count } errores.** Solo tú puedes ver los { $shown } más graves.
    }
review-key = -# Un punto es un 1% de probabilidad de ganar, según la máquina difícil. La suerte cuenta las tiradas de todos: una mala tirada de un rival es buena suerte para ti.
review-key-hands = -# La suerte de una carta se mide al repartirla. Que luego venga bien también es suerte, pero no entra en estas cifras.
alt-review = Gráfico de la probabilidad de ganar de cada bando, turno a turno. El momento clave está marcado en el turno { $turn }.

## Tus errores

no-such-mistake = Ese error no aparece entre los tuyos en el análisis.
puzzle-heading =
    { $count ->
        [one] ### Prueba otra vez: turno { $turn }
       *[other] ### Prueba otra vez, { $place } de { $count }: turno { $turn }
    }
puzzle-question = ¿Cuál de estas es la mejor?
puzzle-answer =
    { $result ->
        [best] ### Sí, la { $letter } es la mejor
        [close] ### Sí, la { $letter } es casi tan buena como la mejor
       *[wrong] ### No, hay algo mejor que la { $letter }
    }
mistake-heading =
    { $count ->
        [one] ### Tu error: turno { $turn }
       *[other] ### Error { $place } de { $count }: turno { $turn }
    }
mistake-drew =
    { $cards ->
        [yes] Tu carta era **{ $draw }**.
       *[no] Sacaste **{ $draw }**.
    }
mistake-held = Tenías { $cards }.
mistake-helping = Tenías que elegir a quién ayudar.
mistake-help = Ayuda a { $teammate }
mistake-card = Juega tu { $card }: { $move }
mistake-option = **{ $letter }** · { $choice }
    { $role ->
        [made] -# Lo que jugaste. Probabilidad de ganar: { $chance }%
        [best] -# La mejor. Probabilidad de ganar: { $chance }%
       *[picked] -# Tu respuesta. Probabilidad de ganar: { $chance }%
    }
mistake-reason =
    { $merit ->
        [wins] **¿Por qué la { $best }?** Gana la partida.
        [captures] **¿Por qué la { $best }?** Al comer, retrasas a tus rivales { $better ->
            [one] un paso
           *[other] { $better } pasos
        }.
        [hinders] **¿Por qué la { $best }?** Con el cambio, retrasas a tus rivales { $better ->
            [one] un paso
           *[other] { $better } pasos
        }.
        [spares_own] **¿Por qué la { $best }?** La { $made } manda a casa una ficha de tu propio bando.
        [saves_steps] **¿Por qué la { $best }?** A tu bando le faltarían menos pasos: { $better }, frente a { $worse } con la { $made }.
        [safer] **¿Por qué la { $best }?** Es más segura. Tal como quedaría el tablero, con una tirada de cada rival hay un { $better }% de probabilidad de que te coman. Tras la { $made }, un { $worse }%.
        [threatens] **¿Por qué la { $best }?** Pone a un rival a tu alcance: podrías comer con el { $better }% de las tiradas. Tras la { $made }, con el { $worse }%.
        [short_cut] **¿Por qué la { $best }?** Pone un atajo a tu alcance: ganarías un promedio de { $better } pasos con la próxima tirada. Tras la { $made }, { $worse }.
        [sets_up] **¿Por qué la { $best }?** Prepara tu siguiente jugada: ganarías un promedio de { $better } pasos con la próxima tirada. Tras la { $made }, { $worse }.
        [home] **¿Por qué la { $best }?** Te deja más fichas a salvo en la meta que la { $made }.
        [enters] **¿Por qué la { $best }?** Saca una ficha de casa, y la { $made } no.
        [fewer_lost] **¿Por qué la { $best }?** Pierdes menos tiradas: te quedarías sin jugada con el { $better }% de ellas. Tras la { $made }, con el { $worse }%.
        [plays_again] **¿Por qué la { $best }?** Te da otra carta enseguida, y la { $made } termina tu turno.
        [keeps_card] **¿Por qué la { $best }?** Te guardas tu { $card } para más tarde.
        [front_first] **¿Por qué la { $best }?** Mueve la ficha más cercana a la meta, que es la que más pierde si la comen.
       *[unclear] **¿Por qué la { $best }?** No hay un motivo claro. La máquina prefiere esa posición en conjunto.
    }
task-puzzle = prueba otra vez
task-mistake = eligió { $made }; { $best } es mejor

## Habilidad y suerte

stats-trend =
    { $games ->
        [one] **En una partida analizada:** { $fortune }, { $skill }
       *[other] **En { $games } partidas analizadas:** { $fortune }, { $skill }
    }
    -# En puntos de probabilidad de ganar: { $luck } de suerte por partida y { $cost } de pérdida por cada diez decisiones
button-review-latest =
    { $count ->
        [one] Ver habilidad y suerte: 1 partida
       *[other] Ver habilidad y suerte: { $count } partidas
    }
stats-reviewing = Analizando la partida { $number } de { $count }. Cada una tarda unos segundos…
alt-trend = Gráficos de barras por partida, empezando por la más antigua. Habilidad, de 0 (jugar al azar) a 100 (las mejores jugadas): { $skill }. Suerte, en puntos: { $luck }.
