## A análise de uma partida

button-review = Análise
button-my-mistakes =
    { $count ->
        [one] Corrigir seu erro
       *[other] Corrigir seus { $count } erros
    }
button-turning-point = Ver o momento decisivo
button-back-to-review = Voltar à análise
button-next-mistake = Próximo erro
review-making = Revendo cada sorteio e cada escolha. Leva alguns segundos…
review-not-over = Só dá para analisar uma partida depois que ela termina.
review-nothing-played = Ninguém jogou nesta partida, então não há o que analisar.
work-on-its-way = Ainda estou preparando o seu último pedido.
worker-busy = Estou preparando outros replays e análises agora. Tente de novo em um minuto.
review-heading = ### Análise da partida { $game }
review-skill =
    { $skill ->
        [flawless] **Você escolheu bem:**
        [good] **Suas escolhas atrapalharam pouco:**
       *[costly] **Suas escolhas custaram caro:**
    } { $count }.
review-no-choice = **Você não fez nenhuma escolha nesta partida.**
review-count =
    { $choices ->
        [1] { $mistakes ->
            [0] uma só escolha, e nenhum erro
           *[other] uma só escolha, e foi um erro
        }
       *[other] { $mistakes ->
            [0] nenhum erro
            [one] um erro
           *[other] { $mistakes } erros
        } em { $choices } escolhas
    }
review-missed-win = No turno { $turn }, você deixou escapar uma vitória certa.
review-worst =
    { $count ->
        [one] Foi no turno { $turn }.
       *[other] O pior foi no turno { $turn }.
    } Sua chance de vitória era de { $best }% com a melhor jogada, e de { $chosen }% com a sua.
review-covered =
    { $count ->
        [one] -# Sem contar uma escolha que o computador fez por você.
       *[other] -# Sem contar { $count } escolhas que o computador fez por você.
    }
review-turning-point =
    { $setback ->
        [bad_luck] **O momento decisivo** foi o turno { $turn }, quando { $player } teve azar.
        [mistake] **O momento decisivo** foi o turno { $turn }, quando { $player } cometeu um erro.
       *[none] **O momento decisivo** foi o turno { $turn }.
    } A chance de vitória de { $side } subiu de { $before }% para { $after }%.
review-won =
    {""}**Você ganhou por sorte?** { $luck ->
        [mostly] Em grande parte, sim. A sorte ajudou muito mais que os erros dos outros.
        [partly] Em parte. As jogadas mais fracas do outro lado também ajudaram.
       *[hardly] Não. Você ganhou principalmente pelas jogadas mais fracas do outro lado.
    }
review-watched =
    {""}**A vitória de { $winner } foi sorte?** { $luck ->
        [mostly] Em grande parte, sim. A sorte pesou muito mais que os erros.
        [partly] Em parte. As jogadas mais fracas do outro lado também ajudaram.
       *[hardly] Não. Foi principalmente pelas jogadas mais fracas do outro lado.
    }
review-lost =
    {""}**Você perdeu por azar?** { $luck ->
        [mostly] { $costly ->
            [yes] Em grande parte, sim. Suas escolhas atrapalharam, mas o azar custou pelo menos o dobro.
           *[no] Em grande parte, sim. O azar pesou muito mais que as escolhas.
        }
        [partly] { $costly ->
            [yes] Em parte. Suas próprias escolhas também pesaram.
           *[no] Em parte. O resto não veio de nenhum grande erro seu.
        }
       *[hardly] { $costly ->
            [yes] Não. Nesta partida as jogadas, inclusive as suas, pesaram mais que a sorte.
           *[no] Não, mas também não foi por nenhum grande erro seu.
        }
    }
review-stopped = **Ninguém chegou com todas as peças.** Quando a partida parou, sua chance de vitória era de { $chance }%.
review-blocked = **Ninguém venceu.** A partida terminou quando nenhuma peça tinha mais como andar.
review-given-up = **Uma desistência decidiu.** Quem chegou primeiro tinha desistido.
review-player =
    { $choices ->
        [0] { $player } não fez nenhuma escolha.
       *[other] { $player }: { $count }
    }
alt-review = Um gráfico da chance de vitória de cada lado, turno a turno.
no-such-mistake = A análise não tem esse erro seu.
mistake-heading =
    { $count ->
        [one] ### Refaça o turno { $turn }
       *[other] ### Erro { $place } de { $count }: refaça o turno { $turn }
    }
mistake-source = -# Da partida { $game }, turno { $turn }

## Habilidade e sorte nas estatísticas

stats-trend =
    { $games ->
        [one] **Em uma partida analisada:** { $count }
       *[other] **Em { $games } partidas analisadas:** { $count }
    }
stats-luck =
    { $wins ->
        [0] Sorte e azar mais ou menos se equilibraram.
       *[other] Com uma sorte normal, daria cerca de { $wins ->
            [one] uma vitória
           *[other] { $wins } vitórias
        } { $gained ->
            [yes] a menos.
           *[no] a mais.
        }
    }
button-review-latest =
    { $count ->
        [one] Ver habilidade e sorte de 1 partida
       *[other] Ver habilidade e sorte de { $count } partidas
    }
stats-reviewing = Analisando a partida { $number } de { $count }. Cada uma leva alguns segundos…
alt-trend = Gráficos de barras do custo das escolhas, e da sorte, em cada partida. Partidas em que as escolhas custaram caro: { $costly }. Partidas com sorte: { $lucky }.
