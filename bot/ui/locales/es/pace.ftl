pace-live = En vivo
pace-by-hand =
    { $draws ->
       *[deck] Voltear por turnos
        [dice] Tirar por turnos
        [hand] Ver cada turno
    }
pace-quick = Rápido
pace-days = Por días
pace-by-hand-meaning = Haces tus propias tiradas, ves cada turno y puedes deshacer una jugada.
pace-quick-meaning = Yo tiro por todos y me detengo cuando alguien tiene que elegir.
pace-days-meaning = Cada cual mueve cuando puede. Te aviso cuando tengas algo que decidir.

button-autopilot = Piloto automático: { $level }
autopilot-off = Apagado
autopilot-easy = Jugadas fáciles
autopilot-everything = Todo
autopilot-off-meaning = Tú lo decides todo.
autopilot-easy-meaning = La máquina mueve cuando la mejor jugada está clara o la elección importa poco, también en tus próximas partidas.
autopilot-everything-meaning =
    { $table ->
        [alone] La máquina juega esta partida hasta el final.
        [league] La máquina elige tus jugadas al azar hasta que pulses **Ya volví**.
       *[friends] La máquina juega por ti hasta que pulses **Ya volví**.
    }
