## Variantes

preset-aggravation = Como Aggravation
preset-aggravation-about = Como Aggravation: se saca ficha con 1 o 6.
preset-wahoo = Como Wahoo
preset-wahoo-about = Un dado, y con un 1 también se vuelve a tirar.
preset-wahoo-walking = Como Wahoo, sin volar
preset-wahoo-walking-about = Un dado, y el centro es el único atajo.
preset-masterpiece = Un dado, con estrellas seguras
preset-masterpiece-about = En las estrellas no se come, y nadie vuela.
preset-woogiez = Voltear una carta, con rescate
preset-woogiez-about = Tras cuatro cartas seguidas sin jugada, sacas ficha.
preset-kens = Una carta, y el 7 se divide
preset-kens-about = Dos fichas pueden repartirse un 7, y el centro es seguro.
preset-marblemind = Cinco cartas, con Rey veloz
preset-marblemind-about = El Rey avanza 13, la Reina 12, y nadie vuela.
presets-heading = ## Variantes

## Los cambios

draw-name =
    { $face ->
        [A] As
        [J] Jota
        [Q] Reina
        [K] Rey
        [Jk] Jóker
       *[other] { $face }
    }
change-row =
    { $again ->
        [yes] { $draw }: { $powers }, y da otra tirada
       *[no] { $draw }: { $powers }
    }
change-ride =
    { $value ->
        [option] Caer en una estrella da la opción de volar
        [commit] Se vuela desde una estrella, y hay que seguir volando
        [free] Se vuela desde una estrella y se baja en cualquier otra
       *[off] Nadie vuela por el Fast Track
    }
change-exit =
    { $value ->
        [any] El centro lleva a cualquier estrella
        [own] El centro lleva a tu propia estrella
       *[none] No hay centro
    }
change-lock =
    { $value ->
        [on] Bloqueo de estrella: si tienes fichas en alguna estrella, solo mueves esas
       *[off] Sin bloqueo de estrella
    }
change-stuck =
    { $value ->
        [back] Si no hay jugada, una ficha debe retroceder
       *[pass] Si no hay jugada, se pierde la tirada
    }
change-own =
    { $value ->
        [capture] Puedes comer fichas de tu color
       *[block] No puedes caer sobre tu color
    }
change-lost =
    { $value ->
        [ends] Una tirada perdida siempre termina tu turno
       *[again] Una tirada perdida también puede darte otra
    }
change-safe = Solo la meta es segura
change-safe-on = Una ficha { $places } está a salvo
change-mercy =
    { $value ->
        [0] Sin rescate para quien no logra salir de casa
       *[other] Rescate: { $value } tiradas perdidas seguidas sacan una ficha
    }

## La página de unas reglas

house-differs = Como en **{ $name }**, salvo:
house-more-changes =
    { $count ->
        [one] y un cambio más
       *[other] y { $count } cambios más
    }
house-state =
    { $state ->
        [used] ✅ La sala tiene estas reglas.
        [draft] La sala no tendrá estas reglas hasta que pulses **Usar estas reglas**.
        [look] Solo { $creator } puede cambiar las reglas de la sala.
       *[begun] Esta partida conserva sus reglas. Lo que cambies es para una partida nueva.
    }
button-use-rules = Usar estas reglas
button-change-rules = Cambiar las reglas
button-house-rules = Variantes y reglas caseras
button-presets = Variantes
button-saved-rules = Reglas guardadas
button-code = Copiar o pegar un código
button-read-rules = Leerlas completas
code-title = Código de reglas
code-label = Cópialo o pega otro encima
code-note = Un código sirve en cualquier servidor, aquí o con /fasttrack new house.

## Cambiar las reglas

editor-heading =
    { $cards ->
        [yes] ## Cambiar las reglas
            Pulsa una carta para cambiar lo que hace. Lo que hayas cambiado aparece en verde.
       *[no] ## Cambiar las reglas
            Pulsa una tirada para cambiar lo que hace. Lo que hayas cambiado aparece en verde.
    }
editor-group =
    { $group ->
        [cuts] Atajos
        [captures] Comer
       *[stuck] Sin jugada
    }
editor-switch =
    { $key ->
        [ride] El Fast Track
        [exit] El centro
        [lock] El bloqueo de estrella
        [own] Tu propio color
        [safe] Una ficha está a salvo
        [stuck] Cuando no puedes mover
        [lost] Tirada extra
       *[mercy] Rescate: sacas una ficha de casa
    }
editor-mercy =
    { $count ->
        [0] Nunca
       *[other] Tras { $count } tiradas perdidas seguidas
    }
editor-row-title = { $draw }: qué hace
editor-forward = Avanzar
editor-back = O retroceder
editor-steps =
    { $steps ->
        [0] No
        [one] { $steps } casilla
       *[other] { $steps } casillas
    }
editor-also = También permite
editor-power =
    { $power ->
        [enter] Sacar ficha
        [split] Dividir el avance entre dos fichas
        [swap] Cambiar dos fichas de lugar
        [leave_centre] Salir del centro
       *[again] Tener otra tirada
    }
editor-row-empty = Una carta o tirada debe hacer algo más que darte otra tirada. No se cambió nada.
editor-row-split = Para dividirse, debe avanzar 2 casillas o más. No se cambió nada.

## Reglas guardadas

saved-heading =
    ## Reglas guardadas
    Elige unas para verlas, o escribe su nombre en `/fasttrack new house:`.
saved-own = **Las tuyas** ({ $count } de { $most }, en todos los servidores): { $names }
saved-server = **Las de este servidor** ({ $count } de { $most }): { $names }
saved-none = aún no hay
saved-these = **Estas reglas:** { $rules }
saved-default = -# Aquí las salas nuevas empiezan con: { $rules }
button-save-rules = Guardar estas reglas
button-delete-rules = Borrar algunas
button-make-default = Usar por defecto en el servidor
save-name = Nombre
save-name-note = Por ejemplo, Reglas de la abuela
save-for = Para quién se guardan
save-for-whom =
    { $server ->
        [yes] Para todo este servidor
       *[no] Para mí, en todos los servidores
    }
saved-done = ✅ Guardadas como **{ $name }**.
saved-deleted =
    { $count ->
        [0] No se borró nada.
        [one] ✅ Se borró un conjunto de reglas.
       *[other] ✅ Se borraron { $count } conjuntos de reglas.
    }
saved-made-default = ✅ Las salas nuevas de este servidor empezarán con estas reglas.
delete-title = Borrar reglas guardadas
delete-which =
    { $server ->
        [yes] Las de este servidor
       *[no] Las tuyas
    }

## Negativas

saved-name-length = El nombre debe tener de 1 a { $most } caracteres.
saved-name-taken = Ese nombre ya es el de una modalidad, una variante o un código. Elige otro.
saved-name-in-use = Ya hay otras reglas guardadas como **{ $name }**. ¿Quieres reemplazarlas?
button-replace-rules = Reemplazarlas
saved-too-many = Caben { $most } conjuntos de reglas. Borra uno primero, o usa su nombre para reemplazarlo.
saved-nothing-to-delete = No tienes reglas guardadas que borrar.
saved-needs-manager = Las reglas para todo el servidor requieren el permiso **Gestionar servidor**.
no-such-rules = No hay reglas guardadas ni variantes con el nombre «{ $name }». Elige una sugerencia o escribe un código como `magnetic/K=enter+f13`.
rules-do-not-finish = Probé estas reglas con { $players } máquinas y la partida no terminó. La causa probable es este cambio: **{ $change }**.
trials-busy = Ahora estoy probando demasiadas reglas, así que no hice nada. Inténtalo de nuevo en un minuto.
bad-code =
    { $fault ->
        [length] Un código tiene como máximo { $most } caracteres, y estas reglas necesitan más.
        [name] Un código empieza por una modalidad ({ $allowed }), no por «{ $part }».
        [change] En ese código, «{ $part }» no es un cambio, como `6=enter+f6` o `lock=on`.
        [key] En ese código, «{ $part }» no es una carta, una tirada ni un ajuste de su modalidad. Valen: { $allowed }.
        [twice] En ese código, «{ $part }» aparece dos veces. Deja solo una.
        [effect] En ese código, «{ $part }» tiene una palabra que no conozco. Una tirada puede llevar: { $allowed }.
        [counts] En ese código, «{ $part }» tiene dos números en el mismo sentido. Deja solo uno.
        [empty] En ese código, «{ $part }» necesita un efecto además de `again`, como `f1`.
        [split] En ese código, «{ $part }» necesita avanzar 2 o más para dividirse, como `f7+split`.
        [value] En ese código, «{ $part }» no es posible. Ese ajuste puede ser: { $allowed }.
        [safe] En ese código, «{ $part }» debe ser solo `none`, o uno o varios de { $allowed }, unidos con `+`.
        [no-entry] Con estas reglas no hay forma de sacar ficha. Haz que alguna carta o tirada lo permita.
        [no-one] Con estas reglas nada avanza 1, y una ficha puede necesitarlo para llegar a la meta. Haz que alguna carta o tirada lo permita.
        [endless-turn] Con estas reglas todas las tiradas dan otra, así que ningún turno terminaría. Haz que alguna carta o tirada no dé otra.
        [no-way-out] Con estas reglas no hay forma de salir del centro. Haz que alguna carta o tirada lo permita, o juega sin centro.
       *[long-commit] Si hay que seguir volando, ninguna tirada puede mover más de 13. Baja el número o cambia la forma de volar.
    }
