## A game's review

picture-review = Chances of winning
picture-review-turning-point = Turning point
picture-review-mistake =
    { $count ->
        [one] Your mistake
       *[other] Your worst mistakes
    }

## A person's games

picture-cost = What choices cost
picture-cost-high = A lot
picture-cost-low = Nothing
picture-luck = Luck in each game
picture-luck-high = Lucky
picture-luck-low = Unlucky
picture-trend-earlier = Earlier
picture-trend-latest = Latest
