## De analyse van een spel

picture-review = Winkansen
picture-review-turning-point = Keerpunt
picture-review-mistake =
    { $count ->
        [one] Je fout
       *[other] Je grootste fouten
    }

## Iemands spellen

picture-cost = Wat keuzes kostten
picture-cost-high = Veel
picture-cost-low = Niets
picture-luck = Geluk per spel
picture-luck-high = Geluk
picture-luck-low = Pech
picture-trend-earlier = Eerder
picture-trend-latest = Laatste
