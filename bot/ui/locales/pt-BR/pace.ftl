pace-live = Ao vivo
pace-by-hand =
    { $draws ->
       *[deck] Cada um vira a carta
        [dice] Cada um rola
        [hand] Ver cada jogada
    }
pace-quick = Rápido
pace-days = Em vários dias
pace-by-hand-meaning = Você vira a carta ou rola os dados, acompanha cada jogada e pode desfazer a sua.
pace-quick-meaning = Eu viro as cartas ou rolo os dados por todos e paro quando alguém tem uma escolha.
pace-days-meaning = Uma jogada por vez. Eu aviso quando você tiver uma escolha.

button-autopilot = Piloto automático: { $level }
autopilot-off = Desligado
autopilot-easy = Jogadas fáceis
autopilot-everything = Tudo
autopilot-off-meaning = Você faz todas as escolhas.
autopilot-easy-meaning = O computador joga quando a melhor jogada é óbvia ou a escolha faz pouca diferença, também nas suas próximas partidas.
autopilot-everything-meaning =
    { $table ->
        [alone] O computador joga esta partida até o fim.
        [league] O computador escolhe suas jogadas ao acaso até você tocar em **Voltei**.
       *[friends] O computador joga por você até você tocar em **Voltei**.
    }
