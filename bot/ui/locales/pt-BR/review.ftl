## The review

button-review = Análise
button-puzzle = Tentar de novo
button-my-mistakes = Mostrar meus erros
button-turning-point = Ver o momento decisivo
button-back-to-review = Voltar à análise
button-next-mistake = Próximo
review-making = Revendo cada sorteio e cada escolha. Leva alguns segundos…
review-not-over = Só dá para analisar uma partida depois que ela termina.
review-nothing-played = Ninguém jogou nesta partida, então não há o que analisar.
work-on-its-way = Ainda estou preparando o seu último pedido.
worker-busy = Estou preparando outros replays e análises agora. Tente de novo em um minuto.
review-heading = ### Partida { $game }: foi a sorte ou foi você?
review-won =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **As duas coisas.** Você escolheu bem, e a sorte estava do seu lado.
               *[no] **Foi você.** Você escolheu bem, e seus sorteios foram pouco ou nada melhores que os dos outros.
            }
       *[no]
            { $luckier ->
                [yes] **Foi mais a sorte.** Ela estava do seu lado e compensou algumas escolhas que custaram caro.
               *[no] **Dessa você escapou.** Você venceu apesar de algumas escolhas que custaram caro.
            }
    }
review-lost =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **Foi a sorte.** Você escolheu bem, mas quem venceu teve sorteios melhores.
               *[no] **Não foi culpa sua.** Você escolheu bem, e nem sempre boas escolhas ganham o jogo.
            }
       *[no]
            { $luckier ->
                [yes] **Um pouco de cada.** Quem venceu teve sorteios melhores, e algumas escolhas suas custaram caro.
               *[no] **Foi mais você que a sorte.** Seus sorteios foram tão bons quanto os de quem venceu, ou melhores, e algumas escolhas suas custaram caro.
            }
    }
review-stopped = **Ninguém chegou com todas as peças.** Quando a partida parou, sua chance de vitória era de { $chance }%.
review-blocked = **Ninguém venceu.** A partida terminou quando nenhuma peça tinha mais como andar.
review-given-up = **Uma desistência decidiu.** Quem chegou primeiro tinha desistido.
review-no-choice = **Não foi você.** Você não fez nenhuma escolha nesta partida.
review-fortune =
    { $fortune ->
        [very_lucky] muita sorte
        [lucky] sorte
        [unlucky] azar
        [very_unlucky] muito azar
       *[even] sorte na média
    }
review-skill =
    { $skill ->
        [excellent] escolhas excelentes
        [good] boas escolhas
        [mixed] escolhas boas e ruins
        [costly] escolhas que custaram caro
       *[untested] nenhuma escolha feita
    }
review-player =
    { $player }: { $fortune }, { $skill }
    -# Sorte: { $luck } pontos (nos próprios sorteios, { $own }){ $choices ->
        [0] {""}
        [one] {" "}· uma escolha custou { $cost ->
            [1] 1 ponto
           *[other] { $cost } pontos
        }
       *[other] {" "}· { $choices } escolhas custaram { $cost ->
            [1] 1 ponto
           *[other] { $cost } pontos
        }
    }{ $covered ->
        [0] {""}
       *[other] {" "}· escolhas feitas pelo computador: { $covered }
    }
review-turning-point = **O momento decisivo** foi o turno { $turn }, que levou { $side } de { $before }% para { $after }%.
review-mistakes =
    { $count ->
        [0] **Você não cometeu nenhum erro claro.**
        [one] **Você cometeu um erro.** Só você pode vê-lo.
        [2] **Você cometeu dois erros.** Só você pode vê-los.
        [3] **Você cometeu três erros.** Só você pode vê-los.
       *[other] **Você cometeu { $count } erros.** Só você pode ver os { $shown } mais graves.
    }
review-key = -# Um ponto é 1% de chance de vitória, na avaliação do computador difícil. A sorte conta os sorteios de todos: o azar de um adversário é sorte sua.
review-key-hands = -# A sorte de uma carta é medida quando ela é distribuída. Servir bem mais tarde também é sorte, mas não entra nestes números.
alt-review = Um gráfico da chance de vitória de cada lado, turno a turno. O momento decisivo está marcado no turno { $turn }.

## Mistakes

no-such-mistake = A análise não tem esse erro seu.
puzzle-heading =
    { $count ->
        [one] ### Tente de novo: turno { $turn }
       *[other] ### Tente de novo, { $place } de { $count }: turno { $turn }
    }
puzzle-question = Qual destas é a melhor?
puzzle-answer =
    { $result ->
        [best] ### Isso! { $letter } é a melhor
        [close] ### Isso! { $letter } é quase tão boa quanto a melhor
       *[wrong] ### Não é essa: há opção melhor que { $letter }
    }
mistake-heading =
    { $count ->
        [one] ### Seu erro: turno { $turn }
       *[other] ### Erro { $place } de { $count }: turno { $turn }
    }
mistake-drew =
    { $cards ->
        [yes] Sua carta era **{ $draw }**.
       *[no] Você tirou **{ $draw }**.
    }
mistake-held = Você tinha na mão { $cards }.
mistake-helping = Você tinha que escolher quem ajudar.
mistake-help = Ajudar { $teammate }
mistake-card = Jogar a carta { $card }: { $move }
mistake-option = **{ $letter }** · { $choice }
    { $role ->
        [made] -# O que você jogou. Chance de vitória: { $chance }%
        [best] -# A melhor. Chance de vitória: { $chance }%
       *[picked] -# Sua resposta. Chance de vitória: { $chance }%
    }
mistake-reason =
    { $merit ->
        [wins] **Por que { $best }?** Ganha a partida.
        [captures] **Por que { $best }?** A captura atrasa seus adversários em { $better ->
            [1] uma casa
           *[other] { $better } casas
        }.
        [hinders] **Por que { $best }?** A troca atrasa seus adversários em { $better ->
            [1] uma casa
           *[other] { $better } casas
        }.
        [spares_own] **Por que { $best }?** { $made } manda uma peça do seu lado para a base.
        [saves_steps] **Por que { $best }?** Deixa o seu lado com { $better } casas para andar ao todo, e { $made } deixa { $worse }.
        [safer] **Por que { $best }?** É mais segura. Do jeito que o tabuleiro ficaria, com um sorteio de cada adversário, a chance de capturarem você é de { $better }%. Depois de { $made }, é de { $worse }%.
        [threatens] **Por que { $best }?** Deixa um adversário ao alcance: { $better }% dos sorteios permitiriam capturar. Depois de { $made }, são { $worse }%.
        [short_cut] **Por que { $best }?** Deixa um atalho ao alcance, e um sorteio renderia em média { $better } casas. Depois de { $made }, a média é { $worse }.
        [sets_up] **Por que { $best }?** Prepara sua próxima jogada: um sorteio renderia em média { $better } casas. Depois de { $made }, a média é { $worse }.
        [home] **Por que { $best }?** Deixa mais peças a salvo na reta final do que { $made }.
        [enters] **Por que { $best }?** Tira uma peça da base, e { $made } não.
        [fewer_lost] **Por que { $best }?** Desperdiça menos sorteios: { $better }% deles deixariam você sem jogada. Depois de { $made }, são { $worse }%.
        [plays_again] **Por que { $best }?** Dá outra carta na hora, e { $made } encerra a sua vez.
        [keeps_card] **Por que { $best }?** Guarda a carta { $card } na sua mão para depois.
        [front_first] **Por que { $best }?** Move a peça mais perto da chegada, que tem mais a perder com uma captura.
       *[unclear] **Por que { $best }?** Não há um motivo só. O computador prefere a posição como um todo.
    }
task-puzzle = tentar de novo
task-mistake = escolheu { $made }; { $best } é melhor

## Skill and luck

stats-trend =
    { $games ->
        [one] **Em uma partida analisada:** { $fortune }, { $skill }
       *[other] **Em { $games } partidas analisadas:** { $fortune }, { $skill }
    }
    -# Pontos de chance de vitória: sorte de { $luck } por partida, e desperdício de { $cost } a cada dez escolhas
button-review-latest =
    { $count ->
        [one] Ver habilidade e sorte de 1 partida
       *[other] Ver habilidade e sorte de { $count } partidas
    }
stats-reviewing = Analisando a partida { $number } de { $count }. Cada uma leva alguns segundos…
alt-trend = Gráficos de barras das partidas, a partir da mais antiga. Habilidade, de 0 para escolhas ao acaso a 100 para as melhores: { $skill }. Sorte, em pontos: { $luck }.
