from bot.people.standings import Result, after_game


def standings(results):
    return after_game({}, results)


def test_teammates_rise_together_and_a_computer_partner_is_no_handicap():
    def result(user_id, side, place):
        return Result(1, user_id, side, 2, place, True, 0, None, sides=2, won=place == 0)

    full = standings([result(1, 0, 0), result(2, 0, 0), result(3, 1, 1), result(4, 1, 1)])
    short = standings([result(1, 0, 0), result(3, 1, 1), result(4, 1, 1)])

    assert full[1].rating == full[2].rating == short[1].rating > 1000 > full[3].rating
    assert dict(full[1].beat) == {3: 1, 4: 1}
