"""Earning and spending XP and money."""

from dataclasses import replace

from engine import games
from engine.actions.answers import Answer, Changed, PartyChanged, ToTable
from engine.actions.calls import writes
from engine.actions.scene import Scene, Who, told
from engine.refusal import Refusal
from engine.sheets.sheet import BIGGEST
from engine.store.characters import AnyCharacter
from engine.wheel.sheet import WheelSheet
from engine.words import one_line


@writes
async def award(scene: Scene, amount: int, who: Who, reason: str, study: bool) -> Answer:
    scene.require_gm("award XP")
    if study:
        scene.require_game("wheel")
    if not amount:
        raise Refusal("An award of 0 would change nothing. Give another amount.")
    if who is not None:
        return told(await _award(scene, await scene.character(who), amount, reason, study))
    changes = [await _award(scene, character, amount, reason, study) for character in await scene.party()]
    return [
        ToTable(PartyChanged(f"The party is awarded {amount} {'Study Points' if study else 'XP'}", changes))
    ]


async def _award(scene: Scene, character: AnyCharacter, amount: int, reason: str, study: bool) -> Changed:
    sheet = character.sheet
    if study and isinstance(sheet, WheelSheet):
        unit, balance = "Study Points", sheet.study + amount
        sheet = replace(sheet, study=balance)
    else:
        unit, balance = "XP", sheet.xp + amount
        sheet = replace(sheet, xp=balance)
    if balance < 0:
        raise Refusal(f"{character.name} has only {balance - amount} {unit}, so cannot lose {-amount}.")
    verdict = f"{'gains' if amount > 0 else 'loses'} {abs(amount)} {unit}"
    lines = list(filter(None, [one_line(reason), f"{unit} {balance}."]))
    return await scene.record(
        character, sheet, verdict, lines, kind="advancement", tone="good" if amount > 0 else "bad"
    )


@writes
async def spend(scene: Scene, trait: str, who: Who, study: int, price: int | None) -> Answer:
    if price is not None:
        scene.require_gm("set a price")
    character = await scene.character(who)
    # Discord sometimes sends a suggestion's label, such as "Cool 5 to 6: 12 XP", in place of its value.
    if trait.endswith(" XP"):
        offers = games.shop(character.sheet, scene.settings)
        trait = next((name for name, offer in offers.items() if offer.label == trait), trait)
    purchase = games.purchase(character.sheet, trait, scene.settings, price)
    sheet, working = games.paid(purchase, study)
    return told(
        await scene.record(
            character, sheet, f"advances: {purchase.what}", [working], kind="advancement", tone="good"
        )
    )


@writes
async def money(scene: Scene, amount: int, who: Who, reason: str) -> Answer:
    scene.require_game("darkness")
    if amount > 0:
        scene.require_gm("give money")
    character = await scene.darkness(who)
    if not 0 <= character.sheet.rating("Money") + amount <= BIGGEST:
        raise Refusal(f"{character.name} has {character.sheet.money_track}, so {abs(amount):,} is too much.")
    sheet = character.sheet.shifted("Money", amount)
    verdict = f"{'earns' if amount > 0 else 'spends'} {abs(amount):,} {sheet.currency}"
    lines = list(filter(None, [one_line(reason), f"{sheet.money_track}."]))
    return told(await scene.record(character, sheet, verdict, lines))
