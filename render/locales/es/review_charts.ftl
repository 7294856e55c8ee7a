## El análisis de una partida

picture-review = Probabilidad de ganar
picture-review-turning-point = Momento clave
picture-review-mistake =
    { $count ->
        [one] Tu error
       *[other] Tus peores errores
    }

## Las partidas de una persona

picture-cost = Lo que costaron las decisiones
picture-cost-high = Mucho
picture-cost-low = Nada
picture-luck = Suerte en cada partida
picture-luck-high = Buena
picture-luck-low = Mala
picture-trend-earlier = Anteriores
picture-trend-latest = Última
