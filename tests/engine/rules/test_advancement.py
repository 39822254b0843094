from dataclasses import replace

import pytest

from engine import games
from engine.refusal import Refusal
from engine.sheets.settings import Race, Settings

USUAL = Settings()


def made(game, text):
    return games.rewritten(games.blank(game, "Vesna"), text, USUAL, by_gm=True)[0]


def bought(sheet, typed, campaign=USUAL, gm_price=None):
    return games.paid(games.purchase(sheet, typed, campaign, gm_price), 0)[0]


@pytest.mark.parametrize(
    ("game", "text", "typed", "price"),
    [
        ("wheel", "dex 3", "dex", 12),
        ("wheel", "melee 3", "melee", 6),
        ("wheel", "", "melee", 3),
        ("wheel", "", "Juggling (Skills)", 3),
        ("wheel", "courage 3", "courage", 6),
        ("wheel", "humanity 6", "humanity", 12),
        ("wheel", "willpower 7", "wp", 7),
        ("wheel", "saidin, fire 2", "fire", 8),
        ("wheel", "saidin, air 2", "air", 12),
        ("wheel", "saidin, spirit 3", "spirit", 15),
        ("wheel", "saidin, power strength 4", "power strength", 28),
        ("wheel", "saidar", "healing", 10),
        *(("wheel", f"sword form {rank}", "sword", price) for rank, price in enumerate((1, 1, 1, 2, 3))),
        ("darkness", "cool 4", "cool", 10),
        ("darkness", "cool 5, luck 6", "san", 12),
        ("darkness", "physical +2, social -2, swim 1", "swim", 2),
        ("darkness", "magic 2", "magic", 6),
        ("darkness", "magic 2", "psychic", 3),
        ("darkness", "arcana +1, magic 1, faith 1, darkness 5", "darkness", 24),
        ("darkness", "magic 1", "Magic (Social)", 4),
    ],
)
def test_prices(game, text, typed, price):
    assert games.purchase(made(game, text), typed, USUAL).price == price


@pytest.mark.parametrize(
    ("game", "text", "typed", "why"),
    [
        ("wheel", "dex 5", "dex", "stops at 5"),
        ("wheel", "", "allies", "no fixed price"),
        ("wheel", "saidar, healing 1", "dreaming", "no fixed price"),
        ("wheel", "", "fire", "Only a channeler"),
        ("wheel", "", "cool", "belongs to Darkness"),
        ("wheel", "", "mellee", "Did you mean Melee"),
        ("wheel", "", "juggling", "give its group"),
        ("darkness", "cool 10", "cool", "stops at 10"),
        ("darkness", "swim 6", "swim", "stops at 6"),
        ("darkness", "magic 3", "magic", "stops at 3"),
        ("darkness", "arcana -1", "magic", "Inept"),
        ("darkness", "", "darkness", "specialisation"),
        ("darkness", "", "physical", "not Physical"),
        ("darkness", "", "money", "not Money"),
        ("darkness", "san 0", "san", "insane"),
        ("darkness", "", "Talent: Second Sight", "no fixed price"),
    ],
)
def test_what_xp_cannot_buy(game, text, typed, why):
    with pytest.raises(Refusal, match=why):
        games.purchase(made(game, text), typed, USUAL)


def test_a_skill_from_nothing_to_six_costs_twenty_one():
    sheet = made("darkness", "xp 21")
    for _ in range(6):
        sheet = bought(sheet, "swim")
    assert (sheet.rating("Swim"), sheet.created("Swim"), sheet.xp) == (6, 0, 0)


def test_paying_names_the_numbers():
    assert games.paid(games.purchase(made("darkness", "cool 5, xp 15"), "cool", USUAL), 0)[1] == (
        "Cool 5 to 6 for 12 XP. XP 3."
    )
    with pytest.raises(Refusal, match="Cool 5 to 6 costs 12 XP; Vesna has 4"):
        bought(made("darkness", "cool 5, xp 4"), "cool")


def test_study_points_pay_up_to_half_of_a_flow():
    sheet = made("wheel", "saidin, spirit 3, xp 10, sp 8")
    after, _ = games.paid(games.purchase(sheet, "spirit", USUAL), 5)
    assert (after.rating("Spirit"), after.study, after.xp) == (4, 3, 0)
    with pytest.raises(Refusal, match="7 at most, not 8"):
        games.paid(games.purchase(sheet, "spirit", USUAL), 8)
    with pytest.raises(Refusal, match="Vesna has 1"):
        games.paid(games.purchase(replace(sheet, study=1), "spirit", USUAL), 5)
    with pytest.raises(Refusal, match="XP alone"):
        games.paid(games.purchase(sheet, "melee", USUAL), 1)


def test_doubling_spares_the_price_that_a_gm_names():
    sheet, campaign = made("darkness", "cool 4"), Settings(double_xp=True)
    assert [games.purchase(sheet, "cool", campaign, price).price for price in (None, 3, 0)] == [20, 3, 0]


def test_a_race_limits_stats_and_skill_raises_a_game():
    campaign = Settings(races={"Troll": Race({"Strength": (4, 12)}, raises=1)})
    sheet = bought(
        bought(made("darkness", "race troll, strength 11, xp 99"), "str", campaign), "swim", campaign
    )
    assert not {"Strength", "Swim", "Drive"} & set(games.shop(sheet, campaign))
    with pytest.raises(Refusal, match="1 skill raise a game"):
        bought(sheet, "drive", campaign)
    assert bought(games.game_ended(sheet, 0)[0], "drive", campaign).rating("Drive") == 1


def test_a_raised_stat_moves_boxes_but_not_san_or_money():
    sheet = bought(bought(made("darkness", "body 6, luck 6, cool 5, int 7, xp 99"), "luck"), "body")
    assert (sheet.boxes("torso"), sheet.rating("San"), sheet.rating("Money")) == (7, 11, 42)


def test_a_talent_bought_in_play_takes_no_starting_points():
    sheet = made("darkness", "xp 9")
    after = bought(sheet, "talent: Second Sight", gm_price=5)
    assert ([item.name for item in after.items], after.xp) == (["Second Sight"], 4)
    assert games.audit(after, USUAL).spending == games.audit(sheet, USUAL).spending


def test_the_shop_offers_a_campaigns_skills():
    campaign = Settings(skills={"Heraldry": "Knowledge", "Runes": "Arcana"})
    offer = games.shop(made("darkness", ""), campaign)["Runes"]
    assert (offer.price, offer.raised.write_ins, offer.raised.arcana) == (2, {"Runes": "Arcana"}, ("Runes",))
