picture-review = Chances de vitória
picture-review-turning-point = Momento decisivo
picture-review-mistake = Erro

picture-skill = Habilidade por partida
picture-skill-high = Ideal
picture-skill-low = Ao acaso
picture-luck = Sorte por partida
picture-luck-high = Sorte
picture-luck-low = Azar
picture-trend-earlier = Antigas
picture-trend-latest = Recentes
