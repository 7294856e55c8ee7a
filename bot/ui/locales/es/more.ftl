more-heading =
    { $rated ->
        [yes] **Partida { $game }** · { $summary } · Puntuable
       *[no] **Partida { $game }** · { $summary }
    }
button-pause = Pausar
button-offer-seat = Ofrecer un asiento
button-withdraw-offer = Retirar la oferta
button-ending =
    { $voting ->
        [yes] Votar si se cancela
       *[no] Rendirme o cancelar
    }
ways-to-end = Con **Rendirme**, tu asiento pasa a una máquina. **Cancelar la partida** la termina para todos, si todos aceptan.
button-abort = Cancelar la partida
button-agree = Acepto cancelar
button-agree-and-lose = Acepto cancelar y perder
button-refuse = No cancelar
button-resign = Rendirme
button-replace = Reemplazar a alguien
button-abort-now = Cancelar sin votación
button-fair-draws = Tiradas limpias
button-export = Exportar el registro

## Confirmaciones

sure-resign =
    { $last ->
        [yes] ¿Te rindes? Sin ti solo quedan máquinas, así que la partida termina. Cuenta como derrota tuya, salvo que seas suplente. No se puede deshacer.
       *[no] ¿Te rindes? Una máquina ocupará tu lugar. Cuenta como derrota tuya, salvo que seas suplente. No se puede deshacer.
    }
sure-resign-guests = Tus acompañantes se van contigo.
sure-abort = ¿Cancelar la partida?
sure-abort-now = ¿Cancelar la partida ahora mismo? No se puede deshacer.
sure-must-agree =
    { $count ->
        [0] Se hará de inmediato.
        [one] También debe aceptar { $people }.
       *[other] También deben aceptar { $people }.
    }
sure-abort-is-loss = La partida es puntuable y hay un rival ausente, así que, si su bando no acepta, cuenta como derrota tuya.
sure-abort-alone-is-loss = La partida es puntuable y hay un rival que no ha aceptado, así que cuenta como derrota tuya.
button-yes-resign = Sí, me rindo
button-yes-abort = Sí, cancelar la partida

## Suplentes

which-seat = ¿Qué asiento?
which-substitute = ¿Quién ocupará el asiento de { $colour }? Recibirá un aviso y tendrá que aceptar.
menu-substitute = Elige suplente
button-give-to-computer = Dárselo a una máquina

## Una vez hecho

done-offer = Se ofreció el asiento de { $colour } a { $to }.
done-accept = El asiento es tuyo.
done-drop-offer = Se retiró la oferta.
done-replace =
    { $ended ->
        [yes] Solo quedaban máquinas, así que la partida terminó.
       *[no] Ahora una máquina juega por { $colour }.
    }
done-resign = Te rendiste.
done-come-back = ¡Qué bien que volviste!
done-pause = La partida está en pausa. Cualquiera de la mesa puede reanudarla.
done-resume =
    { $deserted ->
        [yes] Todos están ausentes o en piloto automático, así que la partida espera a que alguien pulse **Ya volví**.
       *[no] La partida continúa.
    }
done-claim = Reclamaste la victoria.
done-vote = Falta que respondan los demás.
done-refuse = La partida sigue como estaba.
done-abort =
    { $lost ->
        [yes] La partida está cancelada y cuenta como derrota tuya.
       *[no] La partida está cancelada.
    }
