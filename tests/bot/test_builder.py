"""The builder, through its forms."""

import pytest

DARKNESS = """
    gm: /campaign start name:Undercity game:darkness
    gm: /campaign race name:Dwarf ranges:body 6-14
    p1: /character build Vesna
    p1: pick Dwarf
    p1: press Stats
    p1: fill Stats=Strength 5\\nBody 12\\nReflexes 7\\nAppearance 4\\nIntelligence 7\\nCool 5\\nPersonality 5\\nLuck 6; Specialisations=Physical +1\\nSocial -1
    p1: press Skills
    p1: fill Physical=Athletics 3\\nParkour 2; Operate=Firearms 4; Knowledge=Languages 1
    p1: press Arcana
    p1: fill Arcana=Magic 3\\nPsychic 1; Extra=Swim 2\\nDrive 2\\nLaw 1\\nLore 1\\nTrack 1; Languages=Elvish
    p1: press Merits
    p1: fill Merits=Status 2; Flaws=Phobia 2; Gear=Rope
    p1: press Story
    p1: fill Disposition=Wary; Sayings=Mind the gap; History=Born below; Portrait=https://example.org/v.png
"""  # noqa: E501
WHEEL = """
    gm: /campaign start name:Two Rivers game:wheel
    p1: /character build Taren
    p1: pick saidin
    p1: press Attributes
    p1: fill Physical=Strength 3\\nDexterity 3\\nStamina 3; Social=Charisma 2\\nManipulation 2\\nAppearance 2; Mental=Perception 3\\nIntelligence 2\\nWits 2; Virtues=Conscience 2\\nSelf-Control 3\\nCourage 5
    p1: press Abilities
    p1: fill Talents=Alertness 3\\nAthletics 3\\nBrawl 2\\nDodge 3\\nEmpathy 2; Skills=Melee 3\\nOneness 3\\nFarming 3; Knowledges=Lore 3\\nMedicine 2; Backgrounds=Allies 2\\nResources 3
    p1: press The One Power
    p1: fill Flows=Fire 3\\nEarth 2\\nPower Strength 2
    p1: press Merits
    p1: fill Merits=Keen Eyes 2
"""  # noqa: E501


@pytest.mark.parametrize(
    ("script", "spent"), [(DARKNESS, "Points 70/70"), (WHEEL, "Freebies 21/21")], ids=["darkness", "wheel"]
)
async def test_a_legal_character_takes_at_most_15_interactions(table, script, spent):
    assert script.count("p1:") <= 15
    async with table as play:
        panel = await play.text(script)
        assert spent in panel
        assert "legal and complete" in panel
        assert "is approved" in await play.text("gm: /screen\ngm: pick Approve")


@pytest.mark.parametrize("game", ["wheel", "darkness"])
async def test_a_random_character_is_legal_and_its_forms_change_nothing_if_sent_as_they_are(table, game):
    async with table as play:
        (panel,) = await play(
            f"gm: /campaign start name:Any game:{game}\np1: /character build Ash random:true"
        )
        assert "legal and complete" in panel.text
        for page in ("Merits", "Story", "Paste", "Stats" if game == "darkness" else "Attributes"):
            assert await play(f"p1: press {page}\np1: fill") == [panel]
        assert "2. Ash" not in await play.text("p1: /history")


async def test_the_builder_is_for_the_owner_and_stops_at_approval(table):
    async with table as play:
        await play("gm: /campaign start name:Any game:darkness\np1: /character build Ash random:true")
        assert "already a character called Ash" in await play.text("p2: /character build Ash")
        sheet = await play.text("gm: /character approve Ash\np1: /sheet")
        assert "is approved" in await play.text("p1: press Random")
        assert "is approved" in await play.text("p1: press Stats\np1: fill Stats=Strength 10")
        assert await play.text("p1: /sheet") == sheet
        await play("gm: /character approve Ash reopen:true\np1: press Random")
        assert await play.text("p1: /sheet") != sheet


async def test_a_gm_is_asked_which_of_two_namesakes_to_build(table):
    async with table as play:
        await play(
            "gm: /campaign start name:Any game:darkness\ngm: /character create Ash npc:true traits:luck 9"
        )
        await play("p1: /character create Ash")
        assert "share that name" in await play.text("gm: /character build Ash")
        assert "Luck 9/9" in await play.text("gm: /character build Ash (NPC)")
