## Presets

preset-aggravation = Estilo Aggravation
preset-aggravation-about = Estilo Aggravation: sai da base com 1 ou 6.
preset-wahoo = Estilo Wahoo
preset-wahoo-about = Um dado, e o 1 também deixa rolar de novo.
preset-wahoo-walking = Estilo Wahoo, sem saltos
preset-wahoo-walking-about = Um dado, e o centro é o único atalho.
preset-masterpiece = Um dado, com estrelas seguras
preset-masterpiece-about = Ninguém é capturado em uma estrela, e ninguém salta.
preset-woogiez = Virar uma carta, com colher de chá
preset-woogiez-about = Quatro cartas seguidas sem jogada tiram uma peça da base.
preset-kens = Virar uma carta, dividindo o 7
preset-kens-about = Duas peças podem dividir um 7, e o centro é seguro.
preset-marblemind = Cinco cartas, com Rei veloz
preset-marblemind-about = O Rei anda 13, a Dama anda 12, e ninguém salta.
presets-heading = ## Variantes

## Changes

draw-name =
    { $face ->
        [A] Ás
        [J] Valete
        [Q] Dama
        [K] Rei
        [Jk] Coringa
       *[other] { $face }
    }
change-row =
    { $again ->
        [yes] { $draw }: { $powers }, e joga de novo
       *[no] { $draw }: { $powers }
    }
change-ride =
    { $value ->
        [option] Parar em uma estrela dá o direito de saltar
        [commit] Quem salta de uma estrela tem que continuar saltando
        [free] Salte de uma estrela e saia em qualquer outra
       *[off] Ninguém salta pelo Fast Track
    }
change-exit =
    { $value ->
        [any] O centro leva a qualquer estrela
        [own] O centro leva à sua estrela
       *[none] Não há centro
    }
change-lock =
    { $value ->
        [on] Trava da estrela: só andam as peças em estrelas, se houver
       *[off] Sem trava da estrela
    }
change-stuck =
    { $value ->
        [back] Sem jogada, uma peça tem que recuar
       *[pass] Sem jogada, a carta ou rolagem é perdida
    }
change-own =
    { $value ->
        [capture] Você pode capturar a própria cor
       *[block] Você não pode cair em cima da própria cor
    }
change-lost =
    { $value ->
        [ends] Ficar sem jogada sempre encerra a vez
       *[again] Mesmo sem jogada, vale a carta ou rolagem extra
    }
change-safe = Só a reta final é segura
change-safe-on = Uma peça { $places } está segura
change-mercy =
    { $value ->
        [0] Sem colher de chá para quem não sai da base
       *[other] Colher de chá: quem fica sem jogada { $value } vezes seguidas tira uma peça da base
    }

## One set of rules

house-differs = Como em **{ $name }**, exceto:
house-more-changes =
    { $count ->
        [one] e mais uma mudança
       *[other] e mais { $count } mudanças
    }
house-state =
    { $state ->
        [used] ✅ A sala está com estas regras.
        [draft] Estas regras só valem na sala depois que você tocar em **Usar estas regras**.
        [look] Só { $creator } pode mudar as regras da sala.
       *[begun] Esta partida mantém as regras. O que você mudar é para uma nova partida.
    }
button-use-rules = Usar estas regras
button-change-rules = Mudar as regras
button-house-rules = Variantes e regras da casa
button-presets = Variantes
button-saved-rules = Regras salvas
button-code = Copiar ou colar um código
button-read-rules = Ler tudo
code-title = Código de regras
code-label = Copie este ou cole outro por cima
code-note = Um código funciona em qualquer servidor, aqui ou com /fasttrack new house.

## The editor

editor-heading =
    { $cards ->
        [yes] ## Mudar as regras
            Toque em uma carta para mudar o que ela faz. O que você mudou fica verde.
       *[no] ## Mudar as regras
            Toque em um número para mudar o que ele faz. O que você mudou fica verde.
    }
editor-group =
    { $group ->
        [cuts] Atalhos
        [captures] Capturas
       *[stuck] Sem jogada
    }
editor-switch =
    { $key ->
        [ride] O Fast Track
        [exit] O centro
        [lock] A trava da estrela
        [own] Sua própria cor
        [safe] Uma peça está segura
        [stuck] Quando você não tem jogada
        [lost] Jogar de novo
       *[mercy] Colher de chá: uma peça sai da base
    }
editor-mercy =
    { $count ->
        [0] Nunca
       *[other] Após { $count } vezes seguidas sem jogada
    }
editor-row-title = { $draw }: o que faz
editor-forward = Avançar
editor-back = Ou voltar
editor-steps =
    { $steps ->
        [0] Não
        [one] { $steps } casa
       *[other] { $steps } casas
    }
editor-also = Também pode
editor-power =
    { $power ->
        [enter] Tirar uma peça da base
        [split] Dividir o avanço entre duas peças
        [swap] Trocar duas peças de lugar
        [leave_centre] Tirar uma peça do centro
       *[again] Deixar jogar de novo
    }
editor-row-empty = Uma carta ou rolagem precisa fazer algo além de deixar jogar de novo. Nada foi alterado.
editor-row-split = Para dividir, é preciso avançar 2 casas ou mais. Nada foi alterado.

## Saved rules

saved-heading =
    ## Regras salvas
    Escolha uma para ver, ou digite o nome dela em `/fasttrack new house:`.
saved-own = **Suas** ({ $count } de { $most }, em todos os servidores): { $names }
saved-server = **Deste servidor** ({ $count } de { $most }): { $names }
saved-none = nenhuma ainda
saved-these = **Estas regras:** { $rules }
saved-default = -# As salas novas daqui começam com: { $rules }
button-save-rules = Salvar estas regras
button-delete-rules = Excluir algumas
button-make-default = Tornar padrão do servidor
save-name = Nome
save-name-note = Por exemplo, Regras da vovó
save-for = Para quem salvar
save-for-whom =
    { $server ->
        [yes] Para todos neste servidor
       *[no] Para mim, em todos os servidores
    }
saved-done = ✅ Regras salvas como **{ $name }**.
saved-deleted =
    { $count ->
        [0] Nada foi excluído.
        [one] ✅ Um conjunto de regras foi excluído.
       *[other] ✅ { $count } conjuntos de regras foram excluídos.
    }
saved-made-default = ✅ As salas novas deste servidor começam com estas regras.
delete-title = Excluir regras salvas
delete-which =
    { $server ->
        [yes] Deste servidor
       *[no] Suas
    }

## Refusals

saved-name-length = O nome deve ter de 1 a { $most } caracteres.
saved-name-taken = Esse nome já é de um modo de jogo, uma variante ou um código. Escolha outro.
saved-name-in-use = Já há outras regras salvas como **{ $name }**. Quer substituí-las?
button-replace-rules = Substituir
saved-too-many = Cabem { $most } conjuntos de regras salvas. Exclua um antes, ou salve por cima usando o mesmo nome.
saved-nothing-to-delete = Você não tem regras salvas para excluir.
saved-needs-manager = Regras para o servidor todo exigem a permissão **Gerenciar servidor**.
no-such-rules = Não há regras salvas nem variante com o nome “{ $name }”. Escolha uma das sugestões ou informe um código como `magnetic/K=enter+f13`.
rules-do-not-finish = Testei estas regras com { $players } computadores, e a partida não terminou. A causa provável é esta mudança: **{ $change }**.
trials-busy = Estou testando regras demais agora, então nada aconteceu. Tente de novo em um minuto.
bad-code =
    { $fault ->
        [length] Um código de regras tem no máximo { $most } caracteres, e estas regras precisam de mais.
        [name] Um código começa com um modo de jogo ({ $allowed }), não com “{ $part }”.
        [change] Nesse código, “{ $part }” não é uma mudança, como `6=enter+f6` ou `lock=on`.
        [key] Nesse código, “{ $part }” não é carta, rolagem nem ajuste desse modo de jogo. Valem: { $allowed }.
        [twice] Nesse código, “{ $part }” aparece duas vezes. Deixe só uma.
        [effect] Nesse código, “{ $part }” tem uma palavra que não conheço. Uma carta ou rolagem pode ter: { $allowed }.
        [counts] Nesse código, “{ $part }” tem dois números no mesmo sentido. Deixe só um.
        [empty] Nesse código, “{ $part }” precisa de um efeito além de `again`, como `f1`.
        [split] Nesse código, “{ $part }” precisa avançar 2 ou mais para dividir, como em `f7+split`.
        [value] Nesse código, “{ $part }” não é possível. Esse ajuste pode ser: { $allowed }.
        [safe] Nesse código, “{ $part }” deve ser só `none`, ou uma combinação de { $allowed }, unidos por `+`.
        [no-entry] Nestas regras, nada tira uma peça da base. Deixe uma carta ou rolagem fazer isso.
        [no-one] Nestas regras, nada avança 1 casa, e uma peça pode precisar disso para chegar. Deixe uma carta ou rolagem fazer isso.
        [endless-turn] Nestas regras, toda carta ou rolagem deixa jogar de novo, então a vez nunca acabaria. Tire isso de uma delas.
        [no-way-out] Nestas regras, nada tira uma peça do centro. Deixe uma carta ou rolagem fazer isso, ou jogue sem centro.
       *[long-commit] Quando a peça tem que continuar saltando, nenhuma rolagem pode andar mais de 13. Diminua o número ou mude a regra dos saltos.
    }
