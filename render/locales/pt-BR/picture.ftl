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
picture-replay-turn = Turno { $turn } · { $name }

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
picture-spent-drew = virou

## The corner

picture-last-move = Última jogada
picture-this-move = Esta jogada
picture-first-part = 1ª parte
picture-move-captured =
    { $count ->
        [1] capturou { $victim }
       *[other] capturou duas
    }
picture-move-swapped =
    { $own ->
       *[yes] trocou com { $other }
        [no] { $colour }/{ $other }
    }
picture-move-split = dividiu { $first } + { $second }
picture-move-entered =
    { $own ->
       *[yes] saiu da base
        [no] { $colour } saiu da base
    }
picture-move-into-centre =
    { $own ->
       *[yes] foi ao centro
        [no] { $colour } ao centro
    }
picture-move-left-centre =
    { $own ->
       *[yes] saiu do centro
        [no] { $colour } sai do centro
    }
picture-move-home =
    { $own ->
       *[yes] chegou
        [no] { $colour } chegou
    }
picture-move-rode =
    { $own ->
       *[yes] saltou { $steps }
        [no] { $colour } saltou { $steps }
    }
picture-move-rode-back =
    { $own ->
       *[yes] saltou { $steps } para trás
        [no] { $colour } voltou { $steps }
    }
picture-move-forward =
    { $own ->
       *[yes] avançou { $steps }
        [no] { $colour } avançou { $steps }
    }
picture-move-back =
    { $own ->
       *[yes] voltou { $steps }
        [no] { $colour } voltou { $steps }
    }
picture-news-captured = capturou
picture-news-home = chegou
picture-news-lead = na liderança

## The key

picture-key-option = pode saltar
picture-key-commitment = deve saltar
picture-key-lock = peça travada
picture-key-safe = segura
picture-key-captures = captura
picture-key-mercy =
    { $count ->
        [one] falha p/ sair
       *[other] falhas p/ sair
    }

## Name plates

picture-plate = { $team } · { $badge }
picture-plate-team = time { $team }
picture-badge-computer = robô
picture-badge-autopilot = auto
picture-badge-away = ausente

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
