button-autopilot =
    { $level ->
       *[nothing] Piloto automático: desligado
        [draws] Piloto automático: sorteios
        [obvious] Piloto automático: jogadas óbvias
        [minor] Piloto automático: pequenas escolhas
        [everything] Piloto automático: tudo
    }
autopilot-heading = **Quanto o computador deve fazer por você?**
autopilot-nothing = Nada
autopilot-nothing-meaning = - **Nada:** você faz todas as escolhas.
autopilot-draws = Sorteios
autopilot-draws-meaning = - **Sorteios:** ele vira as cartas e rola os dados por você.
autopilot-obvious = Jogadas óbvias
autopilot-obvious-meaning = - **Jogadas óbvias:** ele também joga quando uma jogada é claramente a melhor.
autopilot-minor = Pequenas escolhas
autopilot-minor-meaning = - **Pequenas escolhas:** ele também joga quando a escolha faz pouca diferença.
autopilot-everything = Tudo
autopilot-everything-meaning = - **Tudo:** ele joga esta partida até você tocar em **Voltei**.
autopilot-at-quickest = Na velocidade desta mesa, as jogadas óbvias são automáticas para todos.
autopilot-in-league = Em uma liga, **Tudo** escolhe as jogadas ao acaso.
autopilot-is-kept = -# Suas próximas partidas começam com a mesma opção, a menos que seja Tudo.
done-assist =
    { $level ->
       *[nothing] Seu piloto automático está desligado.
        [draws] O computador vira as cartas e rola os dados por você. Todas as escolhas continuam suas.
        [obvious] O computador joga por você quando uma jogada é claramente a melhor. As escolhas difíceis continuam suas.
        [minor] O computador faz suas jogadas óbvias e pequenas escolhas. As importantes continuam suas.
    }
done-autopilot =
    { $deserted ->
        [yes] Você está no piloto automático. Não há mais ninguém para jogar, então a partida fica pausada até alguém tocar em **Voltei**.
       *[no] O computador joga por você até você tocar em **Voltei**.
    }

button-speed =
    { $speed ->
        [by-hand] Velocidade: manual
       *[quick] Velocidade: rápida
        [quickest] Velocidade: máxima
    }
speed-heading = **Em que velocidade esta mesa deve jogar?**
speed-by-hand = Manual
speed-by-hand-meaning = - **Manual:** você toca para virar a carta ou rolar, acompanha cada vez e pode desfazer uma jogada.
speed-quick = Rápida
speed-quick-meaning = - **Rápida:** o bot vira as cartas ou rola os dados por todos e só espera quando há uma escolha de verdade. Para conferir uma jogada antes de ela valer, ligue **Confirmar jogadas** em `/fasttrack settings`.
speed-quickest = Máxima
speed-quickest-meaning = - **Máxima:** ele também faz as jogadas óbvias de todos. Todos precisam concordar.
speed-vote-is-open = Os jogadores estão votando a velocidade Máxima.
done-speed =
    { $speed ->
        [by-hand] Cada um volta a tocar para virar a carta ou rolar.
       *[quick] A partida só para quando há uma escolha de verdade.
        [quickest] Agora as jogadas óbvias são automáticas para todos.
    }
