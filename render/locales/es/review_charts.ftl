## El análisis de una partida

picture-review = Probabilidad de ganar
picture-review-turning-point = Momento clave
picture-review-mistake = Error

## Las partidas de una persona

picture-skill = Habilidad en cada partida
picture-skill-high = Máxima
picture-skill-low = Al azar
picture-luck = Suerte en cada partida
picture-luck-high = Buena
picture-luck-low = Mala
picture-trend-earlier = Anteriores
picture-trend-latest = Última
