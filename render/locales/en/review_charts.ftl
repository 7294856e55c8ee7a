## A game's review

picture-review = Chances of winning
picture-review-turning-point = Turning point
picture-review-mistake = Mistake

## A person's games

picture-skill = Skill in each game
picture-skill-high = Best
picture-skill-low = Random
picture-luck = Luck in each game
picture-luck-high = Lucky
picture-luck-low = Unlucky
picture-trend-earlier = Earlier
picture-trend-latest = Latest
