"""Who is acting, where, and on whom: the one place that decides what they may reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeVar, cast

from engine.actions.answers import Answer, Changed, Notice, ToCaller, ToInbox, ToTable
from engine.darkness.sheet import DarknessSheet
from engine.dice import Cup, Dice
from engine.refusal import Refusal
from engine.sheets.lookup import closest
from engine.sheets.settings import GAME_NAMES, Game, Settings
from engine.sheets.sheet import Sheet
from engine.store import campaigns, characters, ledger, post
from engine.store.campaigns import Campaign, Member
from engine.store.characters import AnyCharacter, Character
from engine.store.database import Db
from engine.store.ledger import Entry, Kind, UndoBy
from engine.store.rolls import Tone
from engine.store.vault import Vault
from engine.wheel.sheet import WheelSheet
from engine.words import clipped, fold, listed

S = TypeVar("S", bound=Sheet)

Who = str | int | None
"""A character: a typed name, an id from a button, or None for the caller's active one."""

Need = Literal["name", "see", "own", "play"]
"""To name anyone at the table, to see their sheet, to own them, or to own them while they are in play."""


@dataclass(frozen=True, kw_only=True)
class Caller:
    user_id: int
    name: str
    event: int
    at: datetime
    guild_id: int | None = None
    channel_id: int = 0
    parent_id: int | None = None
    """The channel that a thread is in."""
    manages_server: bool = False
    campaign_id: int | None = None
    """Given by a button, which may be pressed in a DM."""
    once: str | None = None
    """Names a button that works only once."""


class Scene:
    """One action's transaction."""

    def __init__(self, db: Db, caller: Caller, dice: Dice, found: tuple[Campaign, Member] | None) -> None:
        self.db = db
        self.caller = caller
        self.found = found[0] if found else None
        self.member = found[1] if found else Member()
        self.cup = Cup(dice, room=float("inf"))
        self.dice: Dice = self.cup.throw
        self.erased = False
        """Set by an action that deleted someone's data."""
        self._vault: Vault | None = None
        self._recorded = 0

    @property
    def campaign(self) -> Campaign:
        if self.found:
            return self.found
        raise Refusal(
            "There is no campaign in this channel. Go to its channel, or start one with /campaign start."
        )

    @property
    def settings(self) -> Settings:
        return self.found.settings if self.found else Settings()

    @property
    def is_gm(self) -> bool:
        return self.member.gm

    def require_gm(self, deed: str) -> None:
        if self.campaign and not self.is_gm:
            raise Refusal(f"Only a GM can {deed}. Ask a GM of {self.campaign.name}.")

    def require_game(self, game: Game) -> None:
        if self.campaign.game != game:
            raise Refusal(
                f"That belongs to {GAME_NAMES[game]}, and {self.campaign.name} is a "
                f"{GAME_NAMES[self.campaign.game]} campaign. /help lists this game's commands."
            )

    def vault(self) -> Vault:
        """The only door to hidden checks."""
        self.require_gm("do that")
        self._vault = self._vault or Vault(self.db, self.campaign.id)
        return self._vault

    @property
    def holds_secrets(self) -> bool:
        return self._vault is not None and self._vault.opened

    def controls(self, character: Character[Sheet]) -> bool:
        return self.is_gm or character.owner_id == self.caller.user_id

    async def character(self, who: Who, need: Need = "play") -> AnyCharacter:
        found = await (self._named(who) if isinstance(who, str) else self._numbered(who))
        if not self.controls(found) and need != "name" and not (need == "see" and self.settings.open_sheets):
            raise Refusal(f"{found.name} is not your character. Only their player or a GM can do that.")
        if need == "play" and not found.sheet.in_play and not self.is_gm:
            state = "is retired" if found.sheet.retired else "has reached Humanity 0 and is now an NPC"
            raise Refusal(f"{found.name} {state}. Make a new character, or ask a GM for /character restore.")
        return found

    async def wheel(self, who: Who, need: Need = "play") -> Character[WheelSheet]:
        self.require_game("wheel")
        return cast(Character[WheelSheet], await self.character(who, need))

    async def darkness(self, who: Who, need: Need = "play") -> Character[DarknessSheet]:
        self.require_game("darkness")
        return cast(Character[DarknessSheet], await self.character(who, need))

    async def party(self) -> list[AnyCharacter]:
        if party := await characters.party(self.db, self.campaign.id):
            return party
        raise Refusal("The party has no characters in play. Players make one with /character create.")

    async def active(self) -> AnyCharacter | None:
        found = await characters.get(self.db, self.member.active_id) if self.member.active_id else None
        return found if found and self.controls(found) else None

    async def _numbered(self, character_id: int | None) -> AnyCharacter:
        campaign = self.campaign
        if character_id is None:
            if active := await self.active():
                return active
            raise Refusal(
                f"You have no active character in {campaign.name}. Name one with the character option, "
                "make one with /character create, or choose one with /character use."
            )
        found = await characters.get(self.db, character_id)
        if not found or found.campaign_id != campaign.id or (found.npc and not self.is_gm):
            raise Refusal("That character is not here for you. /character list shows who is.")
        return found

    async def exactly(self, typed: str) -> AnyCharacter | None:
        # To a player an NPC does not exist, so no answer here may depend on one.
        campaign_id, key = self.campaign.id, fold(typed)
        exact = await characters.named(self.db, campaign_id, key, with_npcs=self.is_gm)
        if len(exact) > 1:
            both = listed((tagged(one.name, one.npc) for one in exact), "or")
            raise Refusal(f"A player's character and an NPC share that name. Type {both}.")
        if exact:
            return exact[0]
        untagged, _, tag = key.rpartition(" ")
        if self.is_gm and tag in ("pc", "npc"):
            for one in await characters.named(self.db, campaign_id, untagged, with_npcs=True):
                if one.npc == (tag == "npc"):
                    return one
        return None

    async def _named(self, typed: str) -> AnyCharacter:
        if found := await self.exactly(typed):
            return found
        campaign_id, key = self.campaign.id, fold(typed)
        starts = await characters.starting(self.db, campaign_id, key, with_npcs=self.is_gm) if key else []
        if len(starts) > 1:
            raise Refusal(
                f"“{typed}” could be {listed((one.name for one in starts), 'or')}. Type more of it."
            )
        if not starts:
            raise await self._unknown(typed)
        return starts[0]

    async def _unknown(self, typed: str) -> Refusal:
        key = fold(typed)
        alike = await characters.names(
            self.db, self.campaign.id, key[:2], with_npcs=self.is_gm, owner_id=None
        )
        names = [name for name, _ in alike]
        close = next((name for name in names if key in fold(name)), None) or closest(typed, names)
        fix = f"Did you mean {close}?" if close else "/character list shows them."
        return Refusal(f"There is no character called “{clipped(typed, 64)}”. {fix}")

    async def record(
        self,
        character: Character[Sheet],
        sheet: Sheet,
        verdict: str,
        lines: Sequence[str],
        *,
        kind: Kind = "play",
        undo_by: UndoBy | None = None,
        private: bool = False,
        tone: Tone = "plain",
        former_owner_id: int | None = None,
    ) -> Changed:
        """Write a change in the ledger, with the dice thrown since the last one."""
        dice, self._recorded = self.cup.throws[self._recorded :], len(self.cup.throws)
        entry = Entry(
            event=self.caller.event,
            actor_id=self.caller.user_id,
            at=self.caller.at,
            kind=kind,
            verdict=verdict,
            lines=list(lines),
            dice=dice,
            undo_by=undo_by or ("gm" if dice else "owner"),
            private=private or character.npc,
            former_owner_id=former_owner_id,
        )
        after, entry = await ledger.record(self.db, character, sheet, entry)
        return Changed(after, character.sheet, entry, tone)

    async def inbox(self, user_id: int, result: object, otherwise: str) -> ToInbox:
        return ToInbox(user_id, result, await campaigns.may_dm(self.db, self.campaign.id, user_id), otherwise)

    async def tell_owner(self, change: Changed, receipt: str) -> Answer:
        """DM a character's player about a private entry, and give the caller a receipt."""
        owner_id = change.character.owner_id
        if owner_id is None or owner_id == self.caller.user_id:
            return [ToCaller(change)]
        waits = f"I could not DM {change.character.name}'s player. It waits in their /history."
        return [ToCaller(Notice(receipt, change.entry.lines)), await self.inbox(owner_id, change, waits)]

    async def letters(self, kind: post.LetterKind, about: int, to: Sequence[int] | None = None) -> Answer:
        """Owe a DM to each GM, or to those named. It is saved now, so a crash cannot lose it."""
        gms = await campaigns.gms(self.db, self.campaign.id) if to is None else to
        return [
            await post.add_letter(self.db, self.campaign.id, gm, kind, about, self.caller.event) for gm in gms
        ]


def tagged(name: str, npc: bool) -> str:
    """How a GM tells apart a player's character and an NPC of one name."""
    return f"{name} ({'NPC' if npc else 'PC'})"


def told(change: Changed) -> Answer:
    """Tell the table of a change, unless it is private or an NPC's."""
    return [ToCaller(change) if change.entry.private else ToTable(change)]
