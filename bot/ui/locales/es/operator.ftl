## Alertas

alert-backup = **No pude hacer la copia de seguridad de hoy de las partidas de Fast Track.** Las partidas siguen, y lo reintento cada hora. En el equipo donde me ejecuto, comprueba que haya espacio en el disco y ejecuta `fasttrack doctor`. La causa está en mi log.
alert-crashes = **Fast Track se detuvo inesperadamente varias veces en el último día.** Fallé, me apagaron o no pude conectar con Discord, y estoy arrancando de nuevo. En el equipo donde me ejecuto, lee el final de mi log y ejecuta `fasttrack doctor`. Si el log no indica la causa, revisa la alimentación y la memoria del equipo.
alert-damage = **Algunos datos guardados de Fast Track están dañados.** No se puede leer una partida o un ajuste; lo demás sigue funcionando. En el equipo donde me ejecuto, ejecuta `fasttrack doctor`, que dice qué está dañado y cómo arreglarlo.
alert-disk = **Fast Track no puede guardar las partidas,** así que nadie puede mover. Lo más probable es que el disco esté lleno: libera espacio en el equipo donde me ejecuto. Si hay espacio, mi base de datos es de solo lectura o la tiene abierta otro programa. Ejecuta allí `fasttrack doctor` para comprobarlo, y vuelve a iniciarme si me detuve.
alert-how-to-stop = -# Recibes esto porque el bot es tuyo, como mucho una vez al día. Se desactiva con el ajuste `FASTTRACK_ALERTS=off`.

## La prueba de un canal

check-post = Quien aloja Fast Track está probando este canal. Esto no es una partida.
check-edited = Quien aloja Fast Track está probando este canal. Este mensaje se editó.
check-thread = Prueba de Fast Track (se puede borrar)

## La demostración

slash-skip = Adelanta el reloj de la demostración
slash-skip-hours = Cuántas horas: 24 son un día
demo-skipping = ⏩ Adelantando { $hours } h…
slash-go = Ve a un hilo o vuelve al canal
slash-go-to = Elige de la lista
demo-no-thread = Ese hilo no existe.
