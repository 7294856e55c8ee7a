lesson-heading = **{ $title }** · lição { $number } de { $lessons }
lesson-wrong = { $move }. Essa jogada vale, mas não é a que esta lição pede.
lesson-drew =
    { $draws ->
        [dice] Você tirou **{ $draw }**.
        [hand] Você joga **{ $draw }**.
       *[deck] Você tirou **{ $draw }**.
    }
button-try-again = Tentar de novo
button-next = Próxima
button-skip-lessons = Pular e jogar
button-close-lessons = Fechar

lesson-entering-title = Sair da base
lesson-entering-task = Você joga com o Vermelho e corre no sentido horário, da sua base até a sua reta final. { $drew } Tire uma peça da base.
lesson-entering-moral =
    { $again ->
        [yes] Você sai da base com { $draws }. E desta vez ainda joga de novo.
       *[no] Você sai da base com { $draws }.
    }

lesson-capturing-title = Capturar
lesson-capturing-task = { $drew } Caia em cima da peça azul.
lesson-capturing-moral = Ela volta para a base. Você pode ultrapassar qualquer peça, menos as da sua cor.

lesson-hand-title = Capturar
lesson-hand-task = Você tem cinco cartas e escolhe qual jogar. Jogue a que cai em cima da peça azul.
lesson-hand-moral = Ela volta para a base. No fim da sua vez, você compra até ter cinco cartas de novo.

lesson-home-title = A chegada
lesson-home-task = { $drew } Leve uma peça à reta final.
lesson-home-moral = Lá ela fica segura. Vence o jogador ou time que chegar primeiro com todas as peças.

lesson-riding-title = O Fast Track
lesson-riding-task = Da estrela de outra cor você pode saltar para as seguintes, e cada salto conta uma casa. { $drew } Salte o mais longe que puder.
lesson-riding-moral =
    { $ride ->
        [option] Se parar em uma estrela dessas, você pode saltar ainda nessa vez ou na próxima, até a sua própria estrela.
        [commit] A peça que começa a saltar tem que continuar saltando até a sua própria estrela.
       *[free] Você pode saltar até a sua própria estrela, ou sair em qualquer outra.
    }

lesson-centre-title = O centro
lesson-centre-task = { $drew } O último passo pode ir de qualquer estrela para o centro. Leve uma peça até lá.
lesson-centre-moral =
    { $exit ->
        [own] Com { $draws } você sai para a sua própria estrela.
       *[any] Com { $draws } você sai para qualquer estrela.
    }

lesson-split-title = Dividir
lesson-split-task = { $drew } Divida o avanço entre duas peças, para que uma entre na reta final e a outra capture a azul.
lesson-split-moral = Você também pode andar tudo com uma peça só.

lesson-backing-title = Chegar de ré
lesson-backing-task = { $drew } Recue a peça da sua casa de saída.
lesson-backing-moral = Agora ela está perto da chegada e nem precisa dar a volta.

lesson-exact-title = Número exato
lesson-exact-task = { $drew } Leve uma peça até a última casa da reta final.
lesson-exact-moral = Uma peça não pode passar do fim nem ultrapassar a própria cor. Então preencha a reta a partir do fundo.

lesson-clearing-title = Abrir espaço
lesson-clearing-task = { $drew } Avance a peça da sua casa de saída.
lesson-clearing-moral = Nenhuma peça sua sai da base enquanto outra estiver na sua casa de saída.

lesson-winning-title = Vencer
lesson-winning-task = { $drew } Leve sua última peça à reta final.
lesson-winning-moral = Pronto, você já sabe jogar!
