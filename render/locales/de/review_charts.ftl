## Analyse eines Spiels

picture-review = Siegchancen
picture-review-turning-point = Wendepunkt
picture-review-mistake = Fehler

## Die Spiele einer Person

picture-skill = Können je Spiel
picture-skill-high = Perfekt
picture-skill-low = Zufällig
picture-luck = Glück je Spiel
picture-luck-high = Glück
picture-luck-low = Pech
picture-trend-earlier = Früher
picture-trend-latest = Zuletzt
