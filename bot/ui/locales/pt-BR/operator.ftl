## Alerts

alert-backup = **Não consegui fazer o backup de hoje das partidas de Fast Track.** As partidas continuam, e eu tento de novo a cada hora. No computador onde eu rodo, veja se há espaço em disco e execute `fasttrack doctor`. Meu log mostra a causa.
alert-crashes = **O Fast Track parou de repente várias vezes nas últimas 24 horas.** Eu travei, fui interrompido ou não consegui acessar o Discord, e estou reiniciando. No computador onde eu rodo, leia o fim do meu log e execute `fasttrack doctor`. Se o log não mostrar a causa, verifique a energia e a memória desse computador.
alert-damage = **Parte dos dados salvos do Fast Track está corrompida.** Não consigo ler uma partida ou uma configuração, mas o resto continua. No computador onde eu rodo, execute `fasttrack doctor`, que diz o que está corrompido e como consertar.
alert-disk = **O Fast Track não consegue salvar as partidas,** então ninguém pode jogar. O mais provável é que o disco esteja cheio: libere espaço no computador onde eu rodo. Se houver espaço, meu banco de dados está como somente leitura ou aberto em outro programa. Execute `fasttrack doctor` lá para conferir, e me inicie de novo se eu tiver parado.
alert-how-to-stop = -# Você recebe isto por ser responsável pelo bot, no máximo uma vez por dia. A configuração `FASTTRACK_ALERTS=off` desliga o aviso.

## The doctor

check-post = Quem mantém o Fast Track está testando este canal. Isto não é uma partida.
check-edited = Quem mantém o Fast Track está testando este canal. Esta mensagem foi editada.
check-thread = Teste do Fast Track (pode excluir)

## The demo

slash-skip = Adiantar o relógio da demonstração
slash-skip-hours = Quantas horas: 24 é um dia
demo-skipping = ⏩ Adiantando { $hours } h…
slash-go = Ir para um tópico, ou voltar ao canal
slash-go-to = Escolha na lista
demo-no-thread = Esse tópico não existe.
