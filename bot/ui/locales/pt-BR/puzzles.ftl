## Um desafio

puzzle-drew =
    { $cards ->
        [yes] Você joga com { $colour } e tirou { $draw }. Qual é a melhor jogada?
       *[no] Você joga com { $colour } e tirou { $draw }. Qual é a melhor jogada?
    }
puzzle-held = Você joga com { $colour } e tem na mão { $cards }. Qual destas é a melhor?
puzzle-helping = Suas peças já chegaram. Quem do seu time é melhor ajudar?
puzzle-help = Ajudar { $teammate }
puzzle-card = { $move } (com { $card })
puzzle-answer =
    { $result ->
        [best] ### ✅ Sim, { $best } é a melhor
        [close] ### ✅ Sim, { $pick } é quase tão boa quanto { $best }
       *[wrong] ### ❌ Não, { $best } é melhor que { $pick }
    }
puzzle-chance =
    { $played ->
        [yes] -# { $chance }% de chance de vitória. Foi o que você jogou na partida.
       *[no] -# { $chance }% de chance de vitória
    }
puzzle-why-not =
    { $played ->
        [yes] Por que não { $other }, que você jogou? { $reason }
       *[no] Por que não { $other }? { $reason }
    }
puzzle-reason =
    { $merit ->
        [wins] A jogada { $best } ganha a partida ainda nesta vez.
        [captures] { $both_capture ->
            [yes] As duas capturam, mas a jogada { $best } custa { $steps ->
                [one] uma casa
               *[other] { $steps } casas
            } a mais aos adversários.
           *[no] A jogada { $best } manda uma peça adversária de volta à base, onde ela tem que esperar para sair e recomeçar.
        }
        [hinders] A troca da jogada { $best } deixa os adversários { $steps ->
            [one] uma casa
           *[other] { $steps } casas
        } mais longe da chegada que { $other }.
        [spares_own] A jogada { $other } manda para a base uma peça do seu próprio lado, e { $best } não.
        [saves_steps] A jogada { $best } deixa você { $steps } casas mais perto da chegada que { $other }.
        [safer] A jogada { $best } é mais segura. Depois de { $other }, { $rival } poderia capturar você com { $draws }, e depois de { $best } não.
        [threatens] Depois de { $best }, você poderia capturar uma peça adversária com { $draws }. Depois de { $other }, não.
        [short_cut] A jogada { $best } prepara um atalho. Com { $draws } em seguida, por exemplo, você poderia ganhar { $steps ->
            [one] uma casa
           *[other] { $steps } casas
        } ({ $detail }).
        [sets_up] Depois de { $best }, sua próxima jogada rende mais. Com { $draws }, por exemplo, você poderia ganhar { $steps ->
            [one] uma casa
           *[other] { $steps } casas
        } ({ $detail }).
        [avoids_centre] A jogada { $other } deixa uma peça presa no centro, esperando { $draws }.
        [home] Com { $best }, você fica com mais peças seguras na reta final do que com { $other }.
        [enters] A jogada { $best } tira uma peça da base enquanto dá, e { $other } não.
        [fewer_lost] Com { $best }, você não trava. Depois de { $other }, ficaria sem jogada com { $draws }.
        [keeps_moving] Com { $best }, você não trava. Depois de { $other }, só andaria com { $draws }.
        [plays_again] A jogada { $best } deixa você jogar outra carta na hora, e { $other } encerra a sua vez.
        [keeps_card] A jogada { $best } guarda { $draws } na sua mão, para depois ({ $detail }).
        [front_first] A jogada { $best } move a peça mais perto da chegada, que perde mais se for capturada.
       *[unclear] Não há um motivo simples. Segundo o computador, { $best } leva a mais vitórias que { $other }.
    }
puzzle-goes-again =
    { $ride ->
        [yes] Você joga de novo logo em seguida, então o salto pode esperar.
       *[no] Você joga de novo logo em seguida.
    }
task-puzzle = escolher a jogada
task-puzzle-answer = a melhor é { $best }

## Os desafios diários

button-daily = Desafios de hoje
button-daily-next = Próximo desafio
button-daily-result = Ver seu resultado
daily-making = Preparando os cinco desafios de hoje. Leva alguns segundos…
daily-over = Esses desafios já fecharam. Os de hoje estão em `/fasttrack daily`.
daily-spent = Você já fez os desafios de hoje, e o resultado foi excluído com seus dados. Os próximos cinco abrem { $when }.
daily-heading = ### Desafio { $number } de 5 { $squares }
daily-result =
    {""}### Desafios de { $day }
    { $squares } Acertos: { $score } de 5
    { $streak ->
        [one] 🔥 Sequência: dia 1
       *[other] 🔥 Sequência: { $streak } dias seguidos
    }
daily-more = Os próximos cinco abrem { $when }.
daily-invitation = Tente você também com `/fasttrack daily`.
daily-post =
    {""}### Desafios de hoje
    Cinco posições, da fácil à difícil. Consegue achar a melhor jogada?
daily-post-best = 🏅 Destaque de ontem, com { $score } de 5: { $people }
daily-post-others = mais { $count }
daily-post-streak = 🔥 Este servidor joga há { $days } dias seguidos.
stats-daily =
    { $streak ->
        [0] **Desafios diários:** sem sequência agora
        [one] **Desafios diários:** sequência de um dia
       *[other] **Desafios diários:** sequência de { $streak } dias
    } · { $days ->
        [one] um dia jogado
       *[other] { $days } dias jogados
    }
stats-daily-progress =
    { $way ->
        [up] Melhorando:
        [down] Piorando:
       *[steady] Estável:
    } { $lately } acertos nos últimos { $asked }, e { $before } nos { $asked } anteriores.
admin-daily-post = **Mensagem diária de desafios:** em { $channel } às { $hour }. Para desligar, use `daily_off`.
admin-no-daily-post = **Mensagem diária de desafios:** desligada. Indique um `daily_channel` para ligá-la.
daily-cannot-post = Não consigo postar em { $channel }. Preciso de **Ver canal** e **Enviar mensagens** lá. Libere isso ou indique outro canal.
daily-on-and-off = Use `daily_channel` para ligar a mensagem ou `daily_off` para desligá-la, mas não os dois.
