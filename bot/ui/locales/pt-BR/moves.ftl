## Marbles and stars

marble =
    { $place ->
        [front] peça da frente
        [middle] peça do meio
        [second] 2ª peça
        [third] 3ª peça
        [back] peça de trás
       *[only] peça
    }
marble-home =
    { $place ->
        [front] 1ª peça da reta
        [middle] 2ª peça da reta
        [second] 2ª peça da reta
        [third] 3ª peça da reta
        [back] última da reta
       *[only] peça da reta
    }
marble-centre = peça do centro
marble-yours = sua { $marble }
marble-of = { $marble } de { $colour }
star-yours = sua estrela
star-own = própria estrela
star-of = estrela de { $colour }
star-of-empty-arm =
    { $arm ->
       *[red] estrela vermelha
        [yellow] estrela amarela
        [blue] estrela azul
        [green] estrela verde
        [purple] estrela roxa
        [white] estrela branca
    }

## One marble

move-enter =
    { $shared ->
        [yes] peça { $hue ->
           *[red] vermelha
            [yellow] amarela
            [blue] azul
            [green] verde
            [purple] roxa
            [white] branca
        } sai da base
       *[no] tira uma peça da base
    }
move-walk =
    { $back ->
        [yes] volta { $steps }
       *[no] avança { $steps }
    }
move-into-home = { $move }, entra na reta final
move-onto-star = { $move }, até uma estrela
move-onto-safe-star = { $move }, até uma estrela segura
move-nearly-home = { $move }, quase na chegada
move-centre =
    { $riding ->
        [yes] salta até o centro
       *[no] entra no centro
    }
move-out = sai para a { $star }
move-ride-to =
    { $back ->
        [yes] salta para trás até a { $star }
       *[no] salta até a { $star }
    }
move-ride-near-home =
    { $steps ->
        [one] salta e fica a { $steps } casa da chegada
       *[other] salta e fica a { $steps } casas da chegada
    }
move-ride-and-walk =
    { $back ->
        [yes] salta para trás até a { $star } e volta { $steps }
       *[no] salta até a { $star } e anda { $steps }
    }

## Whole moves

move-of-teammate = peça de { $colour } { $move }
move-split = { $first }, depois { $second }
move-swap = troca { $one } com { $other }
move-swap-with = troca com { $other }
move-discard = descarta
move-discard-to-enter = descarta e tira uma peça da base
move-mercy = sai da base com a colher de chá
move-to-be-continued = { $move }, depois…

## Outcomes

move-captures = { $move }, captura { $victims }
victim-own =
    { $you ->
        [yes] sua própria peça
       *[no] a própria peça
    }
victim-teammate =
    peça { $hue ->
       *[red] vermelha
        [yellow] amarela
        [blue] azul
        [green] verde
        [purple] roxa
        [white] branca
    } { $you ->
        [yes] do seu time
       *[no] do próprio time
    }
move-gains = { $move }, { $gained ->
        [yes] ganha
       *[no] perde
    } { $holes ->
        [one] { $holes } casa
       *[other] { $holes } casas
    }
move-wins = { $move }, vence

## Brief forms

move-brief-enter =
    { $shared ->
        [yes] { $colour } sai da base
       *[no] sai da base
    }
move-brief-centre = vai ao centro
move-brief-out = sai do centro
move-brief-ride =
    { $back ->
        [yes] salta { $steps } para trás
       *[no] salta { $steps }
    }
move-brief-ride-and-walk = salta { $hops }, anda { $steps }
move-brief-split = divide { $first } + { $second }
move-brief-discard-to-enter = descarta e sai da base
move-brief-captures =
    { $own ->
        [yes] { $move } 💥 sua
       *[no] { $move } 💥
    }

## Lost draws

a-draw =
    { $first ->
        [Q] uma { $draws }
       *[other] um { $draws }
    }
lost-cannot-enter = precisa de { $draws } para sair da base
lost-in-centre = precisa de { $draws } para sair do centro
lost-by-overshoot = passaria do fim da reta final
lost-by-own-marble = a própria cor bloqueia o caminho
lost-by-safe-marble = a peça no caminho está segura
lost-by-no-count = isso não move nenhuma peça na pista
lost-by-discard = nenhuma carta da mão tem jogada
lost-by-star-lock = só as peças em estrelas podem andar

## Each turn

turn-line =
    { $how ->
       *[flipped] { $colour } tirou { $plays }.
        [played] { $colour } jogou { $plays }.
        [rolled] { $colour } tirou { $plays }.
    }
play-then = { $first }, depois { $next }
play-lost = sem jogada
play-forced-back = não havia outra jogada
play-choosing =
    { $again ->
        [yes] desfez e está escolhendo de novo…
       *[no] escolhendo…
    }
play-abandoned = não jogou
chosen-by-autopilot = o piloto automático escolheu
chosen-by-away = ausente, então o computador escolheu
chosen-by-timeout = o tempo acabou, então o computador escolheu
chosen-by-obvious = jogada óbvia, então o computador escolheu
chosen-by-minor = fazia pouca diferença, então o computador escolheu
chosen-by-played-out = a rodada acabou, então o computador escolheu
chosen-by-skip = sem resposta, então o computador escolheu
option-lost =
    { $lapsed ->
        [yes] o direito de saltar expirou sem uso
       *[no] a carta de andar para trás tira o direito de saltar
    }
contest-line =
    { $kind ->
        [throws] Pedra, papel ou tesoura
        [rolls] Disputa nos dados
       *[cut] Corte do baralho
    }: { $shown }. { $count ->
        [1] { $left } começa.
       *[other] { $left } empatam.
    }
contest-thrown-for = Escolha de { $colour }: { $remark }.

## Highlights

highlight-capture =
    { $count ->
        [1] { $whose ->
            [yours] 💥 { $captor } capturou sua peça.
            [own] 💥 { $captor } capturou a própria peça.
           *[other] 💥 { $captor } capturou { $victim }.
        }
        [2] { $whose ->
            [yours] 💥 { $captor } capturou você duas vezes.
            [own] 💥 { $captor } capturou as próprias peças duas vezes.
           *[other] 💥 { $captor } capturou { $victim } duas vezes.
        }
       *[other] { $whose ->
            [yours] 💥 { $captor } capturou você { $count } vezes.
            [own] 💥 { $captor } capturou as próprias peças { $count } vezes.
           *[other] 💥 { $captor } capturou { $victim } { $count } vezes.
        }
    }
highlight-home =
    { $count ->
        [one] 🏠 { $colour } levou uma peça à reta final e já tem { $home } de { $of }.
       *[other] 🏠 { $colour } levou { $count } peças à reta final e já tem { $home } de { $of }.
    }
highlight-lead =
    { $count ->
        [one] 👑 { $colours } assume a liderança.
       *[other] 👑 { $colours } assumem a liderança.
    }

## Hints

why-only-choice = é a única jogada
why-wins = ganha a partida
why-best-to-help = é quem mais aproveita no seu time
why-capture = a captura atrasa um adversário
why-hinders = deixa seus adversários mais para trás
why-threatens = deixa um adversário ao seu alcance
why-safer = diminui o risco de capturarem você
why-keeps-cards = guarda suas melhores cartas
why-plays-again = dá direito a outra carta
why-spares-own = poupa as peças do seu lado
why-home = aproveita melhor a sua reta final
why-enter = põe mais uma peça em jogo
why-back-to-door = recuar para antes da entrada da reta final economiza uma volta
why-short-cut = vai em direção a um atalho
why-unblocks = abre caminho para suas outras peças
why-progress = encurta o caminho até a chegada
why-well-placed = você vai aproveitar mais as próximas cartas ou rolagens
why-best-chance = dá a maior chance de vitória
