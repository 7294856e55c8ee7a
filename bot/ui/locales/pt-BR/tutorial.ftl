lesson-heading = **{ $title }** · lição { $number } de { $lessons }
lesson-wrong = { $move }. Essa jogada vale, mas não é a que esta lição pede.
button-try-again = Tentar de novo
button-next = Próxima

lesson-entering-title = Sair da base
lesson-entering-task = Você joga com o Vermelho e corre no sentido horário, da sua base até a sua reta final. Cada letra mostra onde uma jogada terminaria. Você virou um **6**: tire mais uma peça da base.
lesson-entering-moral = Só um A, um 6 ou um coringa tira uma peça da base.

lesson-capturing-title = Capturar
lesson-capturing-task = Você virou um **5**. Caia em cima da peça azul.
lesson-capturing-moral = Ela volta para a base. Você pode ultrapassar qualquer peça, menos as da sua cor.

lesson-backing-title = Chegar de ré
lesson-backing-task = O **4** anda para trás, e pode ser a melhor carta de todas. Recue a peça da sua casa de saída para antes da sua porta, a casa que leva à reta final.
lesson-backing-moral = Agora essa peça está a três casas da chegada e nem precisa dar a volta.

lesson-home-title = A chegada
lesson-home-task = Agora você virou um **3**. Leve essa peça à reta final.
lesson-home-moral = Lá a peça fica segura. Chegue com todas para vencer.

lesson-exact-title = Número exato
lesson-exact-task = Sua peça na reta final bloqueia a que vem atrás. Com o seu **3**, leve a peça que está na reta até a última casa.
lesson-exact-moral = A carta é usada inteira ou não é usada: com um 5, essa peça não poderia andar. Uma carta que nenhuma peça pode usar é perdida.

lesson-star-title = Chegar ao Fast Track
lesson-star-task = O anel dourado de estrelas é o Fast Track. Com o seu **3**, pare bem em cima de uma estrela.
lesson-star-moral = Parar na estrela de outra cor dá a essa peça o direito de saltar, marcado com ».

lesson-riding-title = Saltar
lesson-riding-task = Cada salto leva à próxima estrela e conta como uma casa. Salte com o seu **5**.
lesson-riding-moral = Três saltos levaram à sua estrela, e a peça andou as duas últimas casas na pista.

lesson-extra-title = Cartas extras
lesson-extra-task = O **Rei** anda só uma casa, mas depois você vira outra carta. Use esse passo para se preparar para saltar.
lesson-extra-moral = Com a próxima carta, você já pode saltar. Todo Ás, 6, coringa, Valete, Dama e Rei dá outra carta, mesmo quando não tem jogada.

lesson-centre-title = O centro
lesson-centre-task = O último passo de uma jogada pode ir de qualquer estrela para o centro. Chegue lá com o seu **6**.
lesson-centre-moral = De lá, um Valete, Dama ou Rei leva você a qualquer estrela. Até isso acontecer, qualquer um pode capturar sua peça.

lesson-out-title = Sair do centro
lesson-out-task = Você virou uma **Dama**. Saia do centro para a estrela mais perto da sua chegada.
lesson-out-moral = O modo Virar uma carta é só isso, e você já pode jogar. As três últimas lições são sobre os outros modos.

lesson-hand-title = Cartas na mão
lesson-hand-task = No modo Mão de cinco cartas, você escolhe qual carta jogar. A imagem mostra aonde cada uma levaria. Jogue a que captura a peça azul.
lesson-hand-moral = Só você vê sua mão, em **Suas cartas**. Ela é reposta no fim da sua vez.

lesson-split-title = Dividir
lesson-split-task = Com dois dados ou cartas na mão, um **7** pode ser dividido entre duas peças. Escolha uma peça e quantas casas ela anda, para que uma entre na reta final e a outra capture a azul.
lesson-split-moral = Cada parte é uma jogada completa, e as duas sempre somam 7.

lesson-swap-title = Trocar
lesson-swap-task = Com um **11** nos dados, duas peças de cores diferentes podem trocar de lugar. Troque a sua com a azul que está quase na sua porta.
lesson-swap-moral = O jogo é esse. O bot só oferece jogadas válidas, então não tem erro. **Jogar agora** começa uma partida contra três computadores.
