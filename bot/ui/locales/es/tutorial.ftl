lesson-heading = **{ $title }** · lección { $number } de { $lessons }
lesson-wrong = { $move }. Es una jugada válida, pero no la que busca esta lección.
lesson-drew =
    { $draws ->
        [dice] Te salió **{ $draw }**.
        [hand] Juegas **{ $draw }**.
       *[deck] Volteaste **{ $draw }**.
    }
button-try-again = Probar otra vez
button-next = Siguiente
button-skip-lessons = Omitir y jugar
button-close-lessons = Cerrar

lesson-entering-title = Sacar ficha
lesson-entering-task = Tus fichas son las rojas. Van de tu casa (el círculo rojo) a tu meta (la fila roja), en el sentido del reloj. { $drew } Saca una ficha de casa.
lesson-entering-moral =
    { $again ->
        [yes] Se saca ficha con { $draws }. Y esta vez vuelves a jugar.
       *[no] Se saca ficha con { $draws }.
    }

lesson-capturing-title = Comer
lesson-capturing-task = { $drew } Cae sobre la ficha azul.
lesson-capturing-moral = La ficha comida vuelve a su casa. Puedes adelantar a cualquier ficha que no sea de tu color.

lesson-hand-title = Comer
lesson-hand-task = Tienes cinco cartas y eliges cuál jugar. Juega la que cae sobre la ficha azul.
lesson-hand-moral = La ficha comida vuelve a su casa. Tus cartas se reponen cuando termina tu turno.

lesson-home-title = Llegar a la meta
lesson-home-task = { $drew } Lleva una ficha a la meta.
lesson-home-moral = Ahí está a salvo. Gana la primera persona o equipo con todas sus fichas en la meta.

lesson-riding-title = El Fast Track
lesson-riding-task = Desde la estrella de otro color puedes volar, un paso por estrella. { $drew } Vuela lo más lejos que puedas.
lesson-riding-moral =
    { $ride ->
        [option] Si caes en una estrella así, puedes volar en ese turno o en el siguiente, hasta tu propia estrella.
        [commit] Una ficha que empieza a volar debe seguir volando hasta tu propia estrella.
       *[free] Puedes volar hasta tu propia estrella, o bajarte en cualquier otra.
    }

lesson-centre-title = El centro
lesson-centre-task = { $drew } Con el último paso puedes ir de cualquier estrella al centro. Pruébalo.
lesson-centre-moral =
    { $exit ->
        [own] Con { $draws } sales a tu propia estrella.
       *[any] Con { $draws } sales a cualquier estrella.
    }

lesson-split-title = Dividir
lesson-split-task = { $drew } Divide los pasos entre dos fichas, para que una llegue a la meta y la otra coma la ficha azul.
lesson-split-moral = También puedes darlos todos con una sola ficha.

lesson-backing-title = Un atajo hacia atrás
lesson-backing-task = { $drew } Haz retroceder la ficha que está en tu salida.
lesson-backing-moral = Ahora está cerca de la meta, y ya no tiene que dar la vuelta.

lesson-exact-title = Número exacto
lesson-exact-task = { $drew } Lleva una ficha hasta la última casilla de tu meta.
lesson-exact-moral = Una ficha no puede pasarse del final ni adelantar a otra de su color. Así que llena la meta desde el fondo.

lesson-clearing-title = Dejar sitio
lesson-clearing-task = { $drew } Avanza la ficha que está en tu salida.
lesson-clearing-moral = No puedes sacar ficha mientras tengas otra en tu salida.

lesson-winning-title = Ganar
lesson-winning-task = { $drew } Lleva tu última ficha a la meta.
lesson-winning-moral = ¡Ya sabes jugar!
