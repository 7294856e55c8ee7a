button-autopilot =
    { $level ->
       *[nothing] Piloto automático: apagado
        [draws] Piloto automático: tiradas
        [obvious] Piloto automático: jugadas obvias
        [minor] Piloto automático: jugadas menores
        [everything] Piloto automático: todo
    }
autopilot-heading = **¿Cuánto quieres que haga la máquina por ti?**
autopilot-nothing = Nada
autopilot-nothing-meaning = - **Nada:** tú lo decides todo.
autopilot-draws = Tiradas
autopilot-draws-meaning = - **Tiradas:** voltea y tira por ti.
autopilot-obvious = Jugadas obvias
autopilot-obvious-meaning = - **Jugadas obvias:** también mueve cuando una jugada es claramente la mejor.
autopilot-minor = Jugadas menores
autopilot-minor-meaning = - **Jugadas menores:** también mueve cuando la elección importa poco.
autopilot-everything = Todo
autopilot-everything-meaning = - **Todo:** juega esta partida hasta que pulses **Ya volví**.
autopilot-at-quickest = A la velocidad de esta mesa, las jugadas obvias de todos se hacen solas.
autopilot-in-league = En una liga, **Todo** elige las jugadas al azar.
autopilot-is-kept = -# Tus próximas partidas empezarán igual, salvo que elijas Todo.
done-assist =
    { $level ->
       *[nothing] Tu piloto automático está apagado.
        [draws] La máquina voltea y tira por ti. Las jugadas las sigues eligiendo tú.
        [obvious] La máquina mueve por ti cuando una jugada es claramente la mejor. Las dudosas las sigues eligiendo tú.
        [minor] La máquina hace tus jugadas obvias y las menores. Las importantes las sigues eligiendo tú.
    }
done-autopilot =
    { $deserted ->
        [yes] Estás en piloto automático. No queda nadie más para jugar, así que la partida está en pausa hasta que alguien pulse **Ya volví**.
       *[no] La máquina juega por ti hasta que pulses **Ya volví**.
    }

button-speed =
    { $speed ->
        [by-hand] Velocidad: manual
       *[quick] Velocidad: rápida
        [quickest] Velocidad: máxima
    }
speed-heading = **¿A qué velocidad juega esta mesa?**
speed-by-hand = Manual
speed-by-hand-meaning = - **Manual:** pulsas para voltear o tirar, ves cada turno y puedes deshacer una jugada.
speed-quick = Rápida
speed-quick-meaning = - **Rápida:** el bot tira por todos y solo se detiene cuando hay algo que decidir. Para revisar una jugada antes de que cuente, activa **Confirmar jugadas** en `/fasttrack settings`.
speed-quickest = Máxima
speed-quickest-meaning = - **Máxima:** además, hace las jugadas obvias de todos. Toda la mesa debe aceptar.
speed-vote-is-open = Se está consultando a la mesa sobre la velocidad Máxima.
done-speed =
    { $speed ->
        [by-hand] Cada persona vuelve a pulsar para voltear o tirar.
       *[quick] La partida solo se detiene cuando hay algo que decidir.
        [quickest] Ahora las jugadas obvias de todos se hacen solas.
    }
