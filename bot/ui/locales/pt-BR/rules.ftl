help =
    ## Fast Track
    Dê a volta no tabuleiro com suas peças e leve todas à reta final. Caia em cima de uma peça para mandá-la de volta à base, e use as estrelas como atalho. Eu só ofereço jogadas válidas, então dá para aprender jogando, ou tocar em **Aprender** para ver seis lições curtas.

    `/fasttrack new` abre uma sala, para jogar agora ou em vários dias, com amigos ou computadores
    `/fasttrack games` lista suas partidas e as salas em que você pode entrar
    `/fasttrack daily` tem cinco desafios novos por dia
    `/fasttrack board` traz o tabuleiro até você (`text:True` o descreve em texto)
    `/fasttrack play` joga a sua vez sem botões
    `/fasttrack rules` diz o que cada carta ou rolagem faz e deixa jogar com as regras da sua família
    `/fasttrack stats` mostra suas vitórias e o ranking
    `/fasttrack settings` tem horário de silêncio, lembretes e confirmação de jogadas
    `/fasttrack away` pausa os seus relógios nas férias
    `/fasttrack export` dá o registro da partida
    `/fasttrack league new` organiza uma temporada com várias mesas
button-tutorial = Aprender
button-rules = Regras
button-rulings = Casos duvidosos

## Cards or rolls

rule-set-die = Rolar um dado
rules-changed = { $name }, com regras da casa
rules-played-here = -# Aqui se joga com: { $house }
effect-own-count = avança esse número de casas
effect-enter =
    { $brief ->
        [yes] sai da base
       *[no] tira uma peça da base
    }
effect-forward = avança { $steps }
effect-back = volta { $steps }
effect-leave-centre = sai do centro
effect-split = divide
effect-swap = troca
effect-nothing = sem jogada
effect-or = { $first }, ou { $second }
effect =
    { $takes_option ->
        [yes] { $powers } e perde qualquer direito de saltar
       *[no] { $powers }
    }{ $again ->
        [yes] {"\u00A0"}↻
       *[no] {""}
    }
rules-again =
    -# ↻ quer dizer { $draws ->
        [dice] rolar de novo
        [hand] jogar outra carta
       *[deck] virar outra carta
    }{ $ends ->
        [yes] , se você moveu uma peça.
       *[no] .
    }

## The rules

rules-common =
    - Ande no sentido horário a partir da sua casa de saída e leve todas as peças à sua reta final, com o número exato.
    - Se houver jogada, você tem que jogar. Pode ultrapassar qualquer peça, menos as da sua cor.
    { $teams ->
        [yes] - Caia em cima de uma peça, mesmo do seu time, e ela volta para a base.
       *[no] - Caia em cima de uma peça, e ela volta para a base.
    }
rules-own = - Na pista, você também pode cair em cima de uma peça sua, e ela volta para a base.
rules-safe =
    { $swaps ->
        [yes] - Uma peça { $places } está **segura**: ninguém pode cair em cima dela nem trocá-la de lugar.
       *[no] - Uma peça { $places } está **segura**: ninguém pode cair em cima dela.
    }
safe-place =
    { $place ->
        [start] na própria casa de saída
        [stars] em uma estrela
       *[centre] no centro
    }
rules-backing = - Recuar para antes da sua porta, a casa que leva à reta final, economiza a volta inteira.
rules-hand = - Você tem cinco cartas escondidas e escolhe qual jogar. No fim da sua vez, compra até ter cinco de novo.
rules-ride =
    { $value ->
        [option] - Termine uma jogada na estrela de outra cor, e essa peça ganha o **direito** de **saltar** pelo Fast Track: de estrela em estrela, contando uma casa por salto, até a sua estrela. Esse direito vale até o fim da sua próxima vez.
        [commit] - Uma peça na estrela de outra cor pode **saltar** pelo Fast Track: de estrela em estrela, contando uma casa por salto, até a sua estrela. Depois que começa, tem que continuar saltando.
       *[free] - Uma peça na estrela de outra cor pode **saltar** para a frente pelo Fast Track, de estrela em estrela, contando uma casa por salto, até a sua estrela. Ela pode sair dele em qualquer estrela.
    }
rules-exit =
    { $value ->
        [own] - O último passo de uma jogada pode ir de qualquer estrela para o **centro**, que leva à sua estrela.
       *[any] - O último passo de uma jogada pode ir de qualquer estrela para o **centro**, que leva a qualquer estrela.
    }
rules-lock = - **Trava da estrela:** enquanto você tiver peça em qualquer estrela, só as peças em estrelas podem andar.
rules-split = - **Dividir** é repartir o avanço entre duas peças suas.
rules-swap =
    { $any ->
        [yes] - **Troca:** duas peças quaisquer na pista, de cores diferentes, trocam de lugar.
       *[no] - **Troca:** uma peça sua na pista troca de lugar com uma de outra cor.
    }
rules-stuck =
    { $draws ->
        [hand] - **Recuo forçado:** se nenhuma carta tiver jogada, use uma para voltar o tanto que ela avançaria. Se nem isso der, descarte.
        [dice] - **Recuo forçado:** se a rolagem não der outra jogada, uma peça volta o tanto que avançaria.
       *[deck] - **Recuo forçado:** se a carta não der outra jogada, uma peça volta o tanto que avançaria.
    }
rules-discard = - Se nenhuma carta tiver jogada, descarte uma.
rules-mercy =
    { $draws ->
        [hand] - **Colher de chá:** { $value } descartes seguidos tiram uma peça da base.
        [dice] - **Colher de chá:** { $value } rolagens seguidas sem jogada tiram uma peça da base.
       *[deck] - **Colher de chá:** { $value } cartas seguidas sem jogada tiram uma peça da base.
    }
rules-teams =
    { $how ->
        [shared] - Parceiros de time movem as peças uns dos outros.
        [hand] - Em times, depois que todas as suas peças chegam, você joga suas cartas para um parceiro.
        [dice] - Em times, depois que todas as suas peças chegam, você escolhe um parceiro antes de cada rolagem e joga por ele.
       *[deck] - Em times, depois que todas as suas peças chegam, você escolhe um parceiro antes de cada carta e joga por ele.
    }
rules-hand-no-choice = - Exceto no ritmo **Ver cada jogada**, o bot joga uma carta por você quando não há escolha de verdade. Isso revela aos outros um pouco da sua mão.

## Rulings

rulings-heading =
    ## { $name }: casos duvidosos
    Quando as regras impressas não dizem nada ou dão margem a dúvida, o bot joga assim.
rulings-common =
    - A chegada exige o número exato, e uma peça na reta final nunca anda para trás.
    - Ao vivo, você pode desfazer uma jogada até a próxima carta ou rolagem, mesmo que seja a sua extra.
ruling-contest =
    { $contest ->
        [throw] - No pedra, papel ou tesoura entre três ou mais, a disputa só vale se saírem exatamente dois gestos diferentes.
        [roll] - Começa quem tirar o maior número, e quem empatar rola de novo.
       *[cut] - No corte do baralho, o Coringa ganha do Ás, que ganha do Rei, e quem empatar corta de novo.
    }
ruling-lost =
    { $ends ->
        [yes] - A carta ou rolagem extra é obrigatória. Uma que não tenha jogada encerra a vez, mesmo que normalmente dê direito a outra.
       *[no] - A carta ou rolagem extra é obrigatória, e vale mesmo que a anterior fique sem jogada.
    }
ruling-own-block = - Você não pode cair em cima da sua própria cor.
ruling-own-capture = - Sair da base em cima de uma peça sua não muda nada, e por isso não é oferecido.
ruling-steps-left = - Se a peça chegar saltando à sua estrela e ainda sobrarem casas, ela anda o resto pela pista.
ruling-whole-ride = - Não dá para sair do Fast Track no meio de uma jogada, antes da sua estrela.
ruling-new-option = - Quem acabou de ganhar o direito de saltar já pode usá-lo com uma carta extra, ou guardá-lo para a próxima vez.
ruling-option-taken = - Uma carta que só anda para trás tira o direito de saltar de todas as suas peças, e você escolhe qual delas recua.
ruling-centre =
    { $splits ->
        [yes] - A primeira parte de uma divisão não pode terminar no centro.
       *[no] - Você entra no centro com o último passo da jogada, vindo de qualquer estrela.
    }
ruling-lock =
    { $team ->
        [yes] - A trava da estrela vale em qualquer estrela, até na sua, e para o time todo. Com ela, nenhuma peça sai da base.
       *[no] - A trava da estrela vale em qualquer estrela, até na sua. Com ela, nenhuma peça sai da base.
    }
ruling-lock-split = - A trava da estrela é conferida de novo em cada parte de uma divisão.
ruling-swap-any = - Para trocar, seu lado precisa ter uma peça na pista.
ruling-swap-frees = - A troca libera uma peça que era obrigada a saltar.
ruling-forced-back =
    { $cards ->
        [yes] - No recuo forçado, a peça volta o tanto que a carta avançaria, e só quando não há outra jogada.
       *[no] - No recuo forçado, a peça volta todas as casas que a rolagem avançaria, e só quando não há outra jogada.
    }
ruling-mercy = - A colher de chá tira da base uma peça da sua cor, se ela puder sair. A carta ou rolagem ainda conta como perdida, e a contagem recomeça.
ruling-teams =
    { $shared ->
        [yes] - As peças de um parceiro contam como suas sempre que você tem que jogar.
       *[no] - Depois que suas peças chegam, você tem que jogar por um parceiro, e é você quem escolhe a jogada.
    }
rulings-hand =
    - Se a mão acabar no meio da vez, é reposta na hora. As cartas da sua mão ficam de fora quando se embaralha de novo.
    - Uma jogada é definitiva assim que mostra uma carta nova a você. Por isso, a última jogada da sua vez é sempre definitiva.
ruling-blocked = - Se ninguém puder mais andar, a partida termina com colocações, mas sem vencedor.

## Topics

topic-house-rules = A partida daqui tem regras da casa, que podem ser diferentes. Veja quais são em `/fasttrack rules`, sem escolher um assunto.
topic-entering-title = Sair da base
topic-entering-text = Uma peça vai da base para a casa de saída com Ás, 6 ou Coringa, com 6, 9 ou 12 em dois dados, ou com 1 ou 6 em um dado. Isso gasta a carta ou rolagem inteira e não é possível se já houver uma peça da sua cor na casa de saída.
topic-capturing-title = Capturar
topic-capturing-text = Quando alguém cai em cima de uma peça, ela volta para a base, mesmo sendo do mesmo time, e mesmo em uma casa de saída, em uma estrela ou no centro. Só a reta final é segura. Com dois dados, você também pode capturar as suas.
topic-home-title = A chegada
topic-home-text = A peça entra na reta final pela porta da sua cor, andando para a frente e com o número exato. Lá dentro, não pode ultrapassar as outras. Uma peça que recua para antes da porta não precisa dar a volta.
topic-fast-track-title = O Fast Track
topic-fast-track-text =
    Uma peça que começa a jogada na estrela de outra cor pode saltar de estrela em estrela, contando uma casa por salto, até a própria estrela.
    - **Virar uma carta:** só com o direito de saltar, que ela ganha ao parar ali. Ele expira no fim da sua próxima vez, ou quando você tira um 4.
    - **Rolar dois dados:** sempre, e também para trás. Depois que começa, tem que continuar saltando.
    - **Mão de cinco cartas** e **Rolar um dado:** sempre, e ela pode sair do Fast Track em qualquer estrela.
topic-centre-title = O centro
topic-centre-text = Exceto com dois dados, o último passo de um avanço pode ir de qualquer estrela para o centro. Só se sai dele com Valete, Dama ou Rei, ou com 1 em um dado. Ele leva a qualquer estrela, mas, com a mão de cinco cartas, só à sua.
topic-star-lock-title = A trava da estrela
topic-star-lock-text = Com dois dados ou cartas na mão, enquanto você tiver peça em qualquer estrela, só as peças em estrelas podem andar, e nenhuma sai da base. Com dois dados, a peça de um parceiro conta como sua.
topic-split-title = Dividir um 7
topic-split-text = Com dois dados ou cartas na mão, duas peças suas podem dividir um 7, avançando uma depois da outra. Cada parte pode capturar, e a trava da estrela é conferida de novo entre elas.
topic-swap-title = Trocar
topic-swap-text = Um 11 nos dados pode trocar de lugar duas peças quaisquer na pista, de cores diferentes, desde que o seu lado tenha peça na pista. Com cartas na mão, o Valete troca uma peça sua na pista com uma de outra cor, também na pista.
topic-forced-back-title = Recuo forçado
topic-forced-back-text = Com dois dados, se a rolagem não der outra jogada, uma peça tem que voltar todas as casas que avançaria. É o preço de passar da chegada. Com cartas na mão, isso só acontece se nenhuma carta tiver jogada.
topic-teams-title = Times
topic-teams-text = Os parceiros se sentam alternados e vencem quando todas as peças do time chegam. Com dois dados, movem as peças uns dos outros o tempo todo. Nos outros modos, quem terminou continua jogando e usa cada carta ou rolagem para um parceiro.
topic-take-back-title = Desfazer uma jogada
topic-take-back-text = Em uma partida ao vivo, você pode desfazer uma jogada que escolheu, até alguém virar ou jogar a próxima carta ou rolar os dados. Uma jogada que vence, ou que mostra uma carta nova a você, é definitiva.
