## Analyse eines Spiels

picture-review = Siegchancen
picture-review-turning-point = Wendepunkt
picture-review-mistake =
    { $count ->
        [one] Dein Fehler
       *[other] Deine größten Fehler
    }

## Die Spiele einer Person

picture-cost = Was Entscheidungen kosteten
picture-cost-high = Viel
picture-cost-low = Nichts
picture-luck = Glück je Spiel
picture-luck-high = Glück
picture-luck-low = Pech
picture-trend-earlier = Früher
picture-trend-latest = Zuletzt
