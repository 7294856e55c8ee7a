"""Taking one person out of a stored value, whatever its version and whichever fields name them."""

import json


def without_person(stored: str, user_id: int, alias: int) -> str:
    """The JSON with this person's names blanked, and a meaningless id in place of theirs."""

    def erased(value: object) -> object:
        match value:
            case dict():
                if value.get("id") == user_id:
                    value = value | {key: "" for key in ("name", "username") if key in value}
                return {erased(key): erased(each) for key, each in value.items()}
            case list():
                return [erased(each) for each in value]
            case str():  # a key, or a mention in somebody's words
                return value.replace(str(user_id), str(alias))
        return alias if value == user_id else value  # a Discord id is too long to be anything else

    try:
        return json.dumps(erased(json.loads(stored)), separators=(",", ":"), ensure_ascii=False)
    except ValueError:  # it is too damaged to find their names in, so all of it goes
        return ""
