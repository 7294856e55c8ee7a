## En cualquier parte

sorry = Tuve un fallo y ya lo anoté. Tu partida está a salvo: `/fasttrack board` muestra cómo va.
not-saved = Ahora no puedo guardar nada, así que eso no tuvo efecto. Inténtalo más tarde.
restarting = Me estoy reiniciando, así que eso no tuvo efecto. Inténtalo en un minuto.
unknown-button = Esa página ya no está al día.
no-game-here = No hay ninguna partida en este canal. Abre una con `/fasttrack new`.
no-such-game = Esa partida no está en este canal. Abre una con `/fasttrack new`.
game-lost = Ya no tengo esa partida. Se borró, o es posterior a la copia de seguridad con la que me restauraron. Abre otra con `/fasttrack new`.
game-damaged = No puedo leer la partida { $game }. Pide a quien administra este bot que pruebe `fasttrack doctor`. Alguien de moderación puede terminarla para liberar este canal.
game-set-aside = La partida { $game } estaba dañada y se cerró. Abre otra con `/fasttrack new`.
button-set-aside = Terminar esta partida
board-is-ahead = Ese tablero va por delante de su partida, que volvió a una copia de seguridad. `/fasttrack board` muestra cómo va ahora.
too-many-requests = Las invitaciones, ofertas y peticiones envían avisos, así que puedes hacer { $most } por hora. Inténtalo más tarde.
cannot-share = No puedes publicar en este canal, así que no puedo compartirlo por ti.
managers-only = Para eso hace falta el permiso **Gestionar servidor** o **Gestionar mensajes**.

## Cuando el bot no puede publicar

saved-not-posted = Todo está guardado, pero no puedo publicar aquí: { $why }. { $parked ->
        [yes] Arréglalo y luego usa `/fasttrack board`.
       *[no] Lo intentaré de nuevo.
    }
cannot-open-here = No puedo abrir una partida aquí: { $why }.
fault-no-access = no veo el canal (en un hilo privado, mencióname para añadirme; en un canal de voz, necesito **Conectar**)
fault-no-permission = no tengo permiso para enviar mensajes con archivos
fault-locked = el hilo está bloqueado
fault-deleted = mi tablero se borra una y otra vez, quizá por otro bot
fault-error = tuve un fallo y ya lo anoté
fault-passing = Discord no acepta mis mensajes

## Al abrir una sala

channel-busy = Este canal ya tiene una partida. `/fasttrack board` la trae aquí abajo.
channel-not-allowed = En este servidor se juega en { $channels }.
server-full = Este servidor tiene { $most } partidas abiertas, que es el máximo.
too-many-games = { $person } está en { $most } partidas abiertas, el máximo por persona. `/fasttrack games` muestra las tuyas.
thread-needs-text-channel = Solo puedo abrir un hilo desde un canal de texto. Aquí no uses `thread`.
thread-needs-permission = Para eso necesitas aquí el permiso **Crear hilos públicos**.
thread-refused = Discord no me dejó abrir un hilo. Inténtalo más tarde.
permissions-missing = Aquí necesito { $permissions }. Pídeselo a alguien de moderación y vuelve a intentarlo.
permission-view_channel = **Ver canal**
permission-send_messages = **Enviar mensajes**
permission-send_messages_in_threads = **Enviar mensajes en hilos**
permission-connect = **Conectar**
permission-attach_files = **Adjuntar archivos**
permission-create_public_threads = **Crear hilos públicos**

## En la sala

lobby-closed = Esta sala se cerró. Abre otra con `/fasttrack new`.
already-started = Esta partida ya empezó. `/fasttrack board` te trae el tablero aquí abajo.
creator-only = Solo puede hacerlo { $creator }, que dirige esta sala.
creator-has-left = Quien dirigía esta sala dejó el servidor, así que pasó a la siguiente persona, o se cerró si no había nadie. Inténtalo de nuevo.
kicked-out = Te quitaron de esta sala. Para volver, pide a { $creator } que te invite.
seated-already = Ya tienes asiento.
lobby-full = Los { $seats } asientos están ocupados.
no-seat-to-leave = No tienes asiento en esta sala. Pulsa **Unirme** para ocupar uno.
join-to-add = Para añadir a alguien tienes que estar en la sala. Pulsa **Unirme** primero.
guest-name-length = El nombre de tu acompañante puede tener hasta { $most } caracteres.
guest-name-twice = Dos de tus acompañantes tienen el mismo nombre. Ponles nombres distintos.
computer-added-already = Las máquinas cambiaron desde que apareció ese botón, así que no añadió ninguna. Púlsalo de nuevo para añadir otra.
bots-not-invited = No se puede invitar a bots. En **+ Jugador** hay máquinas.
invited-already = Esas personas ya tuvieron asiento o invitación, así que no avisé a nadie.
too-many-invited = Una sala puede invitar a { $most } personas. Aun así, cualquiera puede pulsar **Unirme**.
no-such-option = Esa opción no existe.
too-few-arms = { $colours } colores necesitan al menos { $colours } brazos.
seats-changed = Los asientos cambiaron desde entonces. Vuelve a abrir **Opciones**.
too-few-players = Esta partida necesita { $needed } jugadores y tiene { $seats }. Espera a que alguien pulse **Unirme**, o pulsa **+ Jugador**.
too-many-players = Estos equipos necesitan { $needed } jugadores y hay { $seats }. Cambia los equipos o quita un asiento en **Opciones**.
lobby-keeps-changing = La sala no dejó de cambiar mientras probaba sus reglas, así que la partida no empezó. Pulsa otra vez.

## Al jugar un turno

not-started = Esta partida aún no ha empezado.
game-over = Esta partida terminó. Empieza otra con `/fasttrack new`.
not-playing = No juegas en esta partida, pero puedes quedarte a mirar.
game-is-paused = Esta partida está en pausa. Cualquiera de la mesa puede pulsar **Reanudar**.
game-is-deserted = Esta partida está en pausa mientras todos estén ausentes. Pulsa **Ya volví** primero.
moved-on = La partida ya avanzó, así que ese botón no hizo nada. Ahora espera a { $waiting }.
not-your-turn = No es tu turno. La partida espera a { $waiting }.
not-offered = Esa no es una de tus opciones ahora.
picked-already = Eso ya lo elegiste. El tablero muestra lo que sigue.
throws-over = Esa ronda de piedra, papel o tijera terminó. La partida espera a { $waiting }.
not-throwing = Solo eligen quienes empataron por el primer turno. La partida espera a { $waiting }.
thrown-already = Ya elegiste, y es secreto hasta que elijan todos.
move-is-final = Esa jugada ya no se puede deshacer. La partida espera a { $waiting }.
not-your-move = Solo puede deshacer esa jugada { $colour }, que fue quien la hizo.
no-cards = No tienes cartas en la mano.
card-not-playable = Ahora no puedes jugar esa carta.
hints-off = En esta partida no hay pistas.
nothing-to-hint = Aún no tienes ninguna jugada que elegir.
nothing-to-do = Ahora no tienes nada que hacer. `/fasttrack board` muestra por qué.
typed-unclear =
    { $matches ->
        [0] Eso no coincide con ninguna de tus opciones, así que no hice nada.
       *[other] Eso coincide con { $matches } de tus opciones, así que no hice nada.
    }
    { $listing }
not-this-lessons-move = Esa no es una de las jugadas de esta lección.

## En torno a la partida

reposted-often = Acabo de publicar este tablero varias veces. Inténtalo en un minuto.
not-absent = No estás ausente ni en piloto automático, así que nada cambió.
nobody-to-skip = Ahora nadie está retrasando la partida.
cannot-skip-yourself = La partida te espera a ti. Ese botón es para los demás.
cannot-offer = Puedes ofrecer tu asiento, o el de alguien a quien se le acabó el tiempo.
bots-not-substitutes = Un bot no puede ser suplente. Con **Rendirme**, tu asiento pasa a una máquina.
has-that-seat = { $person } ya tiene ese asiento.
played-another-side = { $person } jugó en otro bando, así que no puede ocupar este asiento.
no-offer = No tienes ninguna oferta de asiento.
no-offer-to-drop = No hay ninguna oferta de asiento que te afecte.
moderator-replaces = Solo alguien de moderación (Gestionar mensajes) puede reemplazar a otra persona.
moderator-aborts = Solo alguien de moderación (Gestionar mensajes) puede cancelar una partida por su cuenta.
seat-is-empty = Ese asiento no es de ninguna persona.
same-pace = La partida ya se juega así.
league-game-goes-on = Una partida de liga no se puede pausar ni cambiar entre en vivo y por días, porque las otras mesas la esperan.
game-is-aside = Esta partida cedió su lugar en el canal, así que no se puede jugar en vivo ni ceder a nadie.
game-is-played-out = La ronda de la liga terminó, así que la máquina está acabando esta partida.
paused-already = Esta partida ya está en pausa.
not-paused = Esta partida no está en pausa.
allowance-used = Cada persona puede detener una partida { $days } días en total, y tú ya los usaste.
over-already = Esta partida ya terminó.
cannot-claim = Solo se puede reclamar la victoria cuando todos los rivales humanos se han rendido.
no-rematch = Aquí no hay ninguna revancha pendiente. `/fasttrack new` abre una sala.
rematch-is-for-players = La revancha es para quienes jugaron esta partida. `/fasttrack new` abre una sala.
too-few-to-keep-playing = En esa partida movieron menos de dos personas. **Revancha** invita a todos.
no-record = En este canal no ha empezado ninguna partida, así que aún no hay registro.

## Ajustes

away-too-long = Puedes ausentarte hasta { $most } días.
too-many-channels = En la lista caben { $most } canales. Quita uno o permítelos todos.
channel-not-listed = Ese canal no está en la lista. Indica aquellos en los que se puede jugar.
