picture-review = Chances de vitória
picture-review-turning-point = Momento decisivo
picture-review-mistake =
    { $count ->
        [one] Seu erro
       *[other] Seus piores erros
    }

picture-cost = Quanto custaram as escolhas
picture-cost-high = Muito
picture-cost-low = Nada
picture-luck = Sorte por partida
picture-luck-high = Sorte
picture-luck-low = Azar
picture-trend-earlier = Antigas
picture-trend-latest = Recentes
