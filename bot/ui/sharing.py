"""Share, which posts a private page for everybody."""

from bot.refusal import Refusal
from bot.ui.interaction import right_to_post
from bot.ui.page import TEXT_LIMIT, Button, button_id
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.words import Words, clipped


def share_button(t: Words) -> Button:
    return Button(t("button-share"), button_id(0, "share"))


@on("share", once=True)
async def share(request: Request) -> None:
    await post_for_everybody(request, request.origin.pressed_text or "")


async def post_for_everybody(request: Request, text: str) -> None:
    """With the pictures of the pressed page, which is then put away."""
    request.require_server()
    origin = request.origin
    if origin.pressed_text is None or right_to_post(origin.place) not in request.rights:
        raise Refusal("cannot-share")
    credit = request.t("shared-by", person=request.person)
    await request.interaction.share(f"{clipped(text, TEXT_LIMIT - len(credit) - 1)}\n{credit}")
    await request.dismiss()
