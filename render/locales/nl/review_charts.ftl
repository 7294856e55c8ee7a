## De analyse van een spel

picture-review = Winkansen
picture-review-turning-point = Keerpunt
picture-review-mistake = Fout

## Iemands spellen

picture-skill = Spelinzicht per spel
picture-skill-high = Best
picture-skill-low = Lukraak
picture-luck = Geluk per spel
picture-luck-high = Geluk
picture-luck-low = Pech
picture-trend-earlier = Eerder
picture-trend-latest = Laatste
