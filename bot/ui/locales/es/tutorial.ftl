lesson-heading = **{ $title }** · lección { $number } de { $lessons }
lesson-wrong = { $move }. Es una jugada válida, pero no la que busca esta lección.
button-try-again = Probar otra vez
button-next = Siguiente

lesson-entering-title = Sacar ficha
lesson-entering-task = Juegas con las fichas rojas y vas de tu casa (el círculo rojo) a tu meta (la fila roja) en el sentido del reloj. Cada letra muestra dónde terminaría una jugada. Te salió un **6**: saca otra ficha de casa.
lesson-entering-moral = Solo se saca ficha con As, 6 o Jóker.

lesson-capturing-title = Comer
lesson-capturing-task = Te salió un **5**. Cae sobre la ficha azul.
lesson-capturing-moral = La ficha comida vuelve a su casa. Puedes adelantar a cualquier ficha que no sea de tu color.

lesson-backing-title = A la meta marcha atrás
lesson-backing-task = El **4** va hacia atrás, y puede ser la mejor carta de todas. Haz retroceder la ficha de tu salida más allá de tu puerta, la casilla que lleva a tu meta.
lesson-backing-moral = Esa ficha está ahora a tres pasos de la meta, y ya no tiene que dar la vuelta.

lesson-home-title = Llegar a la meta
lesson-home-task = Ahora te salió un **3**. Lleva esa ficha a la meta.
lesson-home-moral = Ahí está a salvo. Para ganar, llévalas todas a la meta.

lesson-exact-title = Número exacto
lesson-exact-task = La ficha que tienes en la meta le cierra el paso a la de atrás. Con tu **3**, avanza la de la meta hasta la última casilla.
lesson-exact-moral = Una carta se usa entera o no se usa, así que con un 5 esa ficha no habría podido moverse. Si una carta no le sirve a ninguna ficha, se pierde.

lesson-star-title = Llegar al Fast Track
lesson-star-task = El anillo dorado de estrellas es el Fast Track. Con tu **3**, cae justo en una estrella.
lesson-star-moral = Al caer en la estrella de otro color, la ficha gana la opción de volar, que se marca con ».

lesson-riding-title = Volar
lesson-riding-task = Al volar, cada paso es un salto a la siguiente estrella. Vuela con tu **5**.
lesson-riding-moral = Con tres saltos llegaste a tu estrella, y los dos últimos pasos siguieron por el recorrido.

lesson-extra-title = Cartas extra
lesson-extra-task = El **Rey** solo avanza un paso, pero luego volteas otra carta. Usa ese paso para prepararte para volar.
lesson-extra-moral = Con tu próxima carta ya puedes volar. As, 6, Jóker, Jota, Reina y Rey siempre dan otra carta, aunque no se puedan jugar.

lesson-centre-title = El centro
lesson-centre-task = El último paso de una jugada puede ir de cualquier estrella al centro. Llega allí con tu **6**.
lesson-centre-moral = Desde ahí, una Jota, Reina o Rey te lleva a cualquier estrella. Hasta entonces, cualquiera puede comerte.

lesson-out-title = Salir del centro
lesson-out-task = Te salió una **Reina**. Sal a la estrella más cercana a tu meta.
lesson-out-moral = Eso es todo en Voltear una carta, así que ya puedes jugar. Las tres últimas lecciones tratan de las otras modalidades.

lesson-hand-title = Una mano de cartas
lesson-hand-task = En Mano de cinco cartas, tú eliges qué carta jugar. La imagen muestra adónde lleva cada una. Juega la que come la ficha azul.
lesson-hand-moral = Solo tú ves tus cartas, al pulsar **Tu mano**. Se reponen cuando termina tu turno.

lesson-split-title = Dividir
lesson-split-task = Con dos dados o con mano de cartas, un **7** se puede dividir entre dos fichas. Elige una ficha y luego cuánto avanza, para que una llegue a la meta y la otra coma la ficha azul.
lesson-split-moral = Cada parte es una jugada completa, y las dos siempre suman 7.

lesson-swap-title = Cambiar fichas
lesson-swap-task = Con un **11** en los dados, dos fichas de distinto color pueden cambiar de lugar. Cambia la tuya con la azul que está casi en tu puerta.
lesson-swap-moral = Y ese es todo el juego. El bot solo ofrece jugadas válidas, así que no puedes equivocarte. **Jugar ya** empieza una partida contra tres máquinas.
