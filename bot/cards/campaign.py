"""Cards about a campaign and who is in it."""

from bot.cards.card import Button, Card, Markup, Section, card_for, mention
from engine.actions import builder, character
from engine.actions.campaign import Appointed, Linked, SetUp, Started
from engine.actions.character import Roster
from engine.darkness.races import described
from engine.sheets.settings import GAME_NAMES
from engine.store.characters import AnyCharacter
from engine.words import capital, listed, signed

_BOTCH = {"revised": "no success and at least one 1", "second": "more ones than successes"}
_SPECIALTY = {"reroll": "each 10 rolls another die", "double": "each 10 is two successes"}
BUILD = Button("Make a character", builder.begin(None, False, None, False), primary=True)


@card_for.register
def started(result: Started) -> Card:
    lines = [
        Markup(f"A {GAME_NAMES[result.campaign.game]} campaign, with {mention(result.gm_id)} as GM."),
        "Players: make a character, then /roll. /help shows the rest.",
    ]
    return Card(f"{result.campaign.name} begins", lines, buttons=[BUILD], tone="good")


@card_for.register
def set_up(result: SetUp) -> Card:
    settings = result.campaign.settings
    if result.campaign.game == "wheel":
        lines = [
            f"Botch: {settings.botch} ({_BOTCH[settings.botch]})",
            f"Specialty: {settings.specialty} ({_SPECIALTY[settings.specialty]})",
            f"Conscience difficulty: {settings.conscience_difficulty}",
        ]
    else:
        lines = [
            f"Starting points: {settings.points}",
            f"XP costs: {'doubled' if settings.double_xp else 'as in the book'}",
            f"Extra Skills: {', '.join(map(signed, settings.extra_skills)) or 'none'}",
        ]
    lines.append(f"Sheets: {'open to the table' if settings.open_sheets else 'for their owners and the GMs'}")
    lines.append(Markup(f"GM: {listed(map(mention, result.gms)) if result.gms else 'none'}"))
    sections = [
        Section("Races", [described(name, race) for name, race in settings.races.items()]),
        Section("Added skills", [f"{name} ({group})" for name, group in settings.skills.items()]),
    ]
    return Card(f"Settings of {result.campaign.name}", lines, sections)


@card_for.register
def linked(result: Linked) -> Card:
    line = f"<#{result.channel_id}> is {'now' if result.linked else 'no longer'} part of this campaign."
    return Card(
        f"{result.campaign.name}: channel {'linked' if result.linked else 'unlinked'}", [Markup(line)]
    )


@card_for.register
def appointed(result: Appointed) -> Card:
    role = "now a GM, and can read its secrets" if result.gm else "no longer a GM"
    line = f"{mention(result.user_id)} is {role}."
    return Card(f"{result.campaign.name}: a change of GM", [Markup(line)])


def status(one: AnyCharacter) -> str:
    if one.sheet.retired:
        return "retired"
    if one.npc or not one.sheet.in_play:
        return "NPC"
    return "approved" if one.sheet.approved else "not yet approved"


@card_for.register
def roster(result: Roster) -> Card:
    sections = []
    for one in result.characters:
        about = f"Played by {mention(one.owner_id)}, {status(one)}" if one.owner_id else capital(status(one))
        sections.append(
            Section(one.name, [Markup(about + (", active" if one.id == result.active_id else ""))])
        )
    if not sections:
        lines = ["There are none yet. Make one with /character build or /character create."]
        return Card("Characters", lines, buttons=[BUILD])
    return Card("Characters", sections=sections, pager=character.roster())
