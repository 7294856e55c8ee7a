zone-suggestion = { $place } (agora { $time })
no-such-zone = Não conheço esse lugar. Digite uma cidade perto de você, um país ou um fuso como `UTC-3`.
which-zone =
    Isso pode ser mais de um fuso horário. Escolha um na lista enquanto digita, por exemplo:
    { $listing }
quiet-unreadable = Escreva o horário de silêncio como `22-8`, `22:30-07:00` ou `22h às 8h`, ou então `nenhum`.
quiet-half-marked = Use am ou pm nos dois horários, ou em nenhum.
quiet-empty = Esse horário de silêncio começa e termina na mesma hora. Para ficar sem, escreva `nenhum`.
quiet-too-long = O horário de silêncio dura no máximo 12 horas, e de { $start } até { $end } é mais que isso. Use o formato de 24 horas, como `22h às 8h`.
quiet-needs-zone = O horário de silêncio precisa do seu fuso horário: informe `time_zone` no mesmo comando.
no-such-hour = A hora { $hour } não existe.
