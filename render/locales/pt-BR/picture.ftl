## The bar

picture-title = Fast Track
picture-turn = { $names }: { $task }
picture-names = { $most } e { $last }
picture-winners =
    { $count ->
        [one] { $names } venceu!
       *[other] { $names } venceram!
    }
picture-winners-unnamed =
    { $count ->
        [one] venceu!
       *[other] venceram!
    }
picture-team-wins = O time { $team } venceu!
picture-ended =
    { $how ->
        [blocked] Ninguém pode jogar
        [claimed] Vitória por desistência
        [won] Empate
        [expired] Encerrada
       *[aborted] Cancelada
    }
picture-begins = { $name } começa
picture-helping = { $name } para { $teammate }
picture-joined = { $name }: { $count } jogadas
picture-later = Mais tarde, { $name }
picture-lost = { $name }: sem jogada
picture-mercy-enters = { $name }: colher de chá
picture-swap = { $name } troca duas peças
picture-capture =
    { $own ->
        [yes] { $captor } captura a própria peça!
       *[no] { $captor } captura { $victim }!
    }
picture-homecoming = Peça de { $name } chegou!

## Tasks

picture-task-cut = cortar o baralho
picture-task-flip = virar a carta
picture-task-roll = rolar
picture-task-play = jogar
picture-task-help = ajudar
picture-task-move = mover
picture-task-move-back = recuar
picture-task-move-from-star = mover da estrela
picture-task-no-move = sem jogada
picture-task-many-moves =
    { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }

## Cards and dice

picture-rank = { $rank }
picture-spent-rolled = tirou
picture-spent-played = jogou
picture-spent-drew = tirou

## Name plates

picture-plate-team = time { $team }
picture-badge-computer = robô
picture-level =
    { $level ->
        [easy] robô fácil
       *[normal] robô normal
        [hard] robô difícil
    }
picture-team-level =
    { $level ->
        [easy] fácil
       *[normal] normal
        [hard] difícil
    }
picture-badge-autopilot = auto
picture-badge-away = ausente
picture-mercy =
    { $count ->
        [one] sai após { $count } falha
       *[other] sai após { $count } falhas
    }

## The race and the podium

picture-race = A corrida
picture-race-meaning = a chance de vitória de cada lado
picture-race-turn = turno
picture-place = { $place }º
picture-home = { $count } na reta
picture-resigned = desistiu
picture-award =
    { $feat ->
       *[comeback] A virada
        [captures] Mais capturas
        [wait] Maior espera
        [captured] Maior azar
        [first_home] Primeira chegada
        [leap] Maior arrancada
    }
picture-award-comeback = de { $worst } para { $best }
picture-award-figure =
    { $feat ->
       *[captures] { $count } peças
        [wait] { $count } turnos na base
        [captured] { $count } peças perdidas
        [first_home] no turno { $count }
        [leap] { $count } casas num turno
    }
alt-final = O pódio, acima de um gráfico com a chance de vitória de cada lado, turno a turno.
alt-final-place = { $place }: { $names }.
alt-final-award = { $award }: { $names }, { $why }.
