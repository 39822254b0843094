"""A player may do to their own character whatever costs them. Whatever benefits them needs a GM."""

import pytest

from engine.actions import (
    archive,
    builder,
    campaign,
    character,
    conscience,
    contest,
    experience,
    history,
    initiative,
    luck,
    macro,
    marks,
    privacy,
    questions,
    roll,
    sanity,
    screen,
    session,
    sheet,
    suggest,
    taint,
    wounds,
)
from engine.actions.answers import ToInbox
from engine.refusal import Refusal
from engine.store import schema
from engine.store.rolls import Request
from tests.seats import GM, P1, P2, rows


def named(call):
    return call.action.name if hasattr(call, "action") else call


FOR_GMS = [
    *(
        ("wheel", call)
        for call in [
            experience.award(1, "Ash", "", False),
            experience.spend("allies", "Ash", 0, 0),
            sanity.adjust("Ash", 1, ""),
            sanity.check(None, False, 0, True),
            taint.regain_willpower(1, "Ash"),
            wounds.heal(None, None, "Ash"),
            builder.approve("Ash", None),
            builder.reopen("Ash"),
            character.restore("Ash"),
            character.create("N", "", None, True),
            conscience.check("Ash", None, None, False, "", False),
            conscience.log(None, None),
            conscience.show(1),
            conscience.of_event(1),
            conscience.choose(1, "derangement"),
            conscience.remorse(1, True),
            conscience.reveal("Ash", "table", None),
            marks.listing("Ash"),
            marks.add("Ash", "Shadow gift", "Luck", 1),
            marks.cure(1, 1),
            marks.name(1, 1, ["", "1"]),
            marks.cure_hidden(1),
            questions.show(1),
            questions.answer(1, "no"),
            screen.show(),
            session.end(7, None),
            archive.export_campaign("json"),
            archive.export_campaign("csv"),
            campaign.settings({"open_sheets": True}),
            campaign.link(11, False),
            campaign.appoint(P1, False, False),
            campaign.end(),
            campaign.delete(),
            initiative.start(),
            initiative.add("N", None),
            initiative.end(None),
        ]
    ),
    *(
        ("darkness", call)
        for call in [
            experience.money(1, "Ash", ""),
            wounds.shock_recovery(None, "Ash"),
            campaign.race("Elf", "", None, False),
        ]
    ),
]
FOR_OWNERS = [
    *(
        ("wheel", call)
        for call in [
            roll.make(Request("3"), "Ash"),
            taint.add(1, False, "Ash"),
            taint.show("Ash"),
            taint.cleanse(1),
            taint.spend_willpower(1, "Ash", "spend"),
            sheet.show("Ash", False),
            sheet.paper("Ash"),
            sheet.chart(None, "Ash"),
            history.show("Ash", False, None),
            history.undo("Ash"),
            character.rewrite("melee 1", "Ash"),
            character.use("Ash"),
            character.rename("Oak", "Ash"),
            character.transfer(P2, False, "Ash"),
            character.retire("Ash"),
            character.delete(1),
            archive.export_character("Ash", "json"),
            builder.show(1),
            builder.open_page(1, 0),
            builder.randomise(1),
            macro.save("cut", "3", "Ash"),
            macro.show("Ash"),
            questions.ask("Why?", "Ash"),
            wounds.take(1, None, "Ash"),
            experience.spend("melee", "Ash", 0, None),
            suggest.purchase("", "Ash"),
            suggest.dice("", "Ash"),
        ]
    ),
    *(
        ("darkness", call)
        for call in [
            sanity.adjust("Ash", -1, ""),
            luck.spend(1, "magic", False, None, "Ash"),
            experience.money(-1, "Ash", ""),
            wounds.shock_penalty(1, "Ash"),
            contest.attack("ref", "Ash", None, False, "", "Ash"),
        ]
    ),
]


async def refused(desk, game, user, call, why):
    await desk(GM, campaign.start("Any", game))
    await desk(P1, character.create("Ash", "saidin, san 5" if game == "wheel" else "", None, False))
    stored = rows(desk.url, schema.characters), rows(desk.url, schema.campaigns)
    with pytest.raises(Refusal, match=why):
        await desk(user, call)
    assert (rows(desk.url, schema.characters), rows(desk.url, schema.campaigns)) == stored


@pytest.mark.parametrize(("game", "call"), FOR_GMS, ids=named)
async def test_only_a_gm_may(desk, game, call):
    await refused(desk, game, P1, call, "Only a GM")


@pytest.mark.parametrize(("game", "call"), FOR_OWNERS, ids=named)
async def test_only_the_owner_or_a_gm_may(desk, game, call):
    await refused(desk, game, P2, call, "not your character")


async def test_a_gm_of_one_campaign_reaches_nothing_in_another(desk):
    await desk.wheel()
    await desk(GM, conscience.check("Taren", None, None, False, "", False))
    await desk(P1, questions.ask("Why?", None))
    await desk(P2, campaign.start("Mine", "wheel"), channel_id=20)
    for call in (
        sheet.show(1, False),
        conscience.show(1),
        conscience.reveal(1, "table", 1),
        questions.show(1),
    ):
        with pytest.raises(Refusal):
            await desk(P2, call, channel_id=20)


async def test_a_button_in_a_former_gms_dms_stops_working(desk):
    await desk.wheel()
    await desk(GM, conscience.check("Taren", None, None, False, "", False))
    await desk(GM, campaign.appoint(P2, False, False))
    await desk(P2, campaign.appoint(GM, False, True))
    with pytest.raises(Refusal, match="Only a GM"):
        await desk(GM, conscience.show(1), guild_id=None, campaign_id=1)


async def test_to_a_player_an_npc_does_not_exist(desk):
    await desk.wheel()
    await desk(GM, campaign.settings({"open_sheets": True}))

    async def seen():
        with pytest.raises(Refusal) as refusal:
            await desk(P1, sheet.show("Tarn", False))
        prefix = (await desk(P1, sheet.show("Tar", False))).character.name
        return (
            str(refusal.value),
            prefix,
            await desk(P1, suggest.character("", "name")),
            await desk(P1, character.roster()),
        )

    before = await seen()
    await desk(GM, character.create("Tarn", "", None, True))
    assert await seen() == before

    await desk(P2, character.create("Tarn", "", None, False))
    assert list((await desk(GM, suggest.character("tarn", "own"))).choices) == ["Tarn (PC)", "Tarn (NPC)"]
    with pytest.raises(Refusal, match="share that name"):
        await desk(GM, sheet.show("Tarn", False))
    assert [
        (await desk(GM, sheet.show(name, False))).character.npc for name in ("Tarn (PC)", "Tarn (NPC)")
    ] == [
        False,
        True,
    ]


async def test_a_blind_roll_is_the_gms_to_see_and_a_roll_for_me_is_mine(desk):
    await desk.wheel()
    for secret, stranger in (("blind", P1), ("me", GM), ("gm", P2)):
        await desk(P1, roll.make(Request("3", secret=secret), None))
        event = rows(desk.url, schema.rolls)[-1].event
        for call in (roll.show(event), roll.reveal(event)):
            with pytest.raises(Refusal, match="not yours"):
                await desk(stranger, call)


async def test_nobody_gets_a_dm_before_they_have_used_a_command_in_the_campaign(desk):
    async def may_dm_the_owner():
        await desk(GM, conscience.check("Taren", None, None, False, "", False))
        done = await desk.books.run(desk.caller(GM), conscience.reveal("Taren", "player", None))
        return next(message.allowed for message in done.answer if isinstance(message, ToInbox))

    await desk.wheel()
    await desk(P1, character.transfer(P2, False, None))
    assert not await may_dm_the_owner()
    await desk(P2, sheet.show(None, False))
    assert await may_dm_the_owner()
    await desk(P2, privacy.set_dms(False))
    assert not await may_dm_the_owner()


async def test_secret_rolls_past_ten_a_minute_wait_on_the_screen(desk):
    await desk.wheel()
    for _ in range(12):
        await desk(P1, roll.make(Request("d6", secret="gm"), None))
    assert len(rows(desk.url, schema.letters)) == 10
    assert len((await desk(GM, screen.show())).rolls) == 12
