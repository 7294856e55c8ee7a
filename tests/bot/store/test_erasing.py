import json

from bot.store.erasing import without_person

GONE, OTHER, ALIAS = 10**17 + 1, 10**17 + 2, -7


def naming(user_id, name):
    return {
        "seats": [{"username": name, "name": name, "id": user_id}, {"id": OTHER, "name": "Bob"}],
        "stopped": {str(user_id): 1.5},
        "voters": [user_id, OTHER],
        "reason": f"ask <@{user_id}>",
    }


def test_a_person_goes_from_fields_keys_and_words_in_whatever_order():
    stored = json.dumps(naming(GONE, 'A "quoted" name\\'), indent=1)
    assert json.loads(without_person(stored, GONE, ALIAS)) == naming(ALIAS, "")


def test_a_value_that_cannot_be_parsed_keeps_no_name():
    assert without_person(json.dumps(naming(GONE, "Ann"))[:-9], GONE, ALIAS) == ""
