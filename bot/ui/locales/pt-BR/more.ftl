more-heading =
    { $rated ->
        [yes] **Partida { $game }** · { $summary } · Ranqueada
       *[no] **Partida { $game }** · { $summary }
    }
button-pause = Pausar
button-offer-seat = Oferecer uma vaga
button-withdraw-offer = Retirar a oferta
button-ending =
    { $voting ->
        [yes] Votar o cancelamento
       *[no] Desistir ou cancelar
    }
ways-to-end = **Desistir** passa sua vaga para um computador. **Cancelar a partida** encerra o jogo para todos, se todos aceitarem.
button-abort = Cancelar a partida
button-agree = Aceitar o cancelamento
button-agree-and-lose = Aceitar cancelar (conta como derrota)
button-refuse = Não cancelar
button-resign = Desistir
button-replace = Substituir um jogador
button-abort-now = Cancelar sem votação
button-fair-draws = Sorteios justos
button-export = Exportar o registro

## Are you sure?

sure-resign =
    { $last ->
        [yes] Desistir? Sem você só restam computadores, então a partida termina. Conta como derrota sua, a menos que você tenha entrado no lugar de alguém. Não dá para desfazer.
       *[no] Desistir? Um computador assume a vaga. Conta como derrota sua, a menos que você tenha entrado no lugar de alguém. Não dá para desfazer.
    }
sure-resign-guests = Quem joga de carona no seu celular sai com você.
sure-abort = Cancelar a partida?
sure-abort-now = Cancelar a partida agora? Não dá para desfazer.
sure-must-agree =
    { $count ->
        [0] Ela termina na hora.
        [one] { $people } também precisa concordar.
       *[other] { $people } também precisam concordar.
    }
sure-abort-is-loss = A partida é ranqueada e um adversário está ausente. Se o lado dele não concordar, conta como derrota sua.
sure-abort-alone-is-loss = A partida é ranqueada e um adversário não concordou, então conta como derrota sua.
button-yes-resign = Sim, desistir
button-yes-abort = Sim, cancelar a partida

## Substitutes

which-seat = A vaga de quem?
which-substitute = Quem deve assumir a vaga de { $colour }? A pessoa recebe um aviso e precisa aceitar.
menu-substitute = Escolha quem vai substituir
button-give-to-computer = Passar para um computador

## Done

done-offer = A vaga de { $colour } foi oferecida a { $to }.
done-accept = A vaga é sua.
done-drop-offer = A oferta foi retirada.
done-replace =
    { $ended ->
        [yes] Só restaram computadores, então a partida terminou.
       *[no] Agora um computador joga na vaga de { $colour }.
    }
done-resign = Você desistiu.
done-come-back = Que bom que você voltou!
done-pause = A partida está pausada. Qualquer jogador pode retomá-la.
done-resume =
    { $deserted ->
        [yes] Todos estão ausentes ou no piloto automático, então a partida espera até alguém tocar em **Voltei**.
       *[no] A partida continua.
    }
done-claim = Você declarou vitória.
done-vote = Seu pedido está no tabuleiro, esperando a resposta dos outros.
done-refuse = A partida continua como estava.
done-abort =
    { $lost ->
        [yes] A partida foi cancelada e conta como derrota sua.
       *[no] A partida foi cancelada.
    }
