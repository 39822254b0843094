"""From a result to something that can be sent."""

from dataclasses import dataclass

from bot.cards import Card, Form, card_for, guide
from bot.cards.layout import Page, pages
from bot.delivery.host import Host
from engine.actions.answers import Later
from engine.actions.guide import Guide


@dataclass(frozen=True)
class Parcel:
    pages: list[Page]
    form: Form | None = None


async def packed(host: Host, result: object, campaign_id: int | None, page: int = 0) -> Parcel:
    if isinstance(result, Later):
        result = await host.off_loop(result.work)
    card = guide.help_card(result, host) if isinstance(result, Guide) else card_for(result)
    if isinstance(card, Form):
        # A form has to be the first response, so this is for an interaction that was deferred.
        return Parcel(notice("I was too busy to open that form. Try again.").pages, card)
    file = await host.off_loop(card.file.content) if card.file else None
    return Parcel(pages(card, campaign_id, page, file))


def notice(text: str) -> Parcel:
    return Parcel(pages(Card("", [text]), None))
