"""While one player calls alone, the others may make the same call. No score or card is touched."""

from dataclasses import replace

from ..engine.errors import IllegalMove, translatable
from ..engine.game import Game
from .errors import NotYours
from .room import Member, Moment, Room


def passenger(room: Room, device: str) -> Member | None:
    """The person at this device, if they can call from the back seat now."""
    mine, game = room.members_on(device), room.game
    if not (room.code and mine and game) or game.choosers or game.hides_hands or game.turn is None:
        return None
    ask = game.ask
    is_a_choice = ask is not None and len(ask.calls) > 1
    return mine[0] if is_a_choice and room.member_at(game.turn) not in mine else None


def back(room: Room, device: str, moment: Moment, call: str) -> Room:
    room.require_moment(moment)
    member = passenger(room, device)
    if member is None or room.game is None or room.game.ask is None:
        raise NotYours(translatable("Only those who wait can guess at a call."))
    if call not in room.game.ask.calls:
        raise IllegalMove(translatable("That is no answer to this question."))
    return room if call == member.backs else room.with_member(member._replace(backs=call))


def settled(room: Room, game: Game) -> tuple[Member, ...]:
    """The members after the game's last move. A call that no card decided lapses."""
    called = game.last.called if game.last else None
    winners = called.ruling.winners if called else None

    def settle(member: Member) -> Member:
        if not member.backs or winners is None:
            return member._replace(backs="", backed="")
        return member._replace(
            backs="",
            backed=member.backs,
            back_calls=member.back_calls + 1,
            back_wins=member.back_wins + (member.backs in winners),
        )

    return tuple(settle(each) if each.backs or each.backed else each for each in room.members)


def with_game_counted(member: Member) -> Member:
    calls, wins = evening_tally(member)
    return put_away(member)._replace(earlier_back_calls=calls, earlier_back_wins=wins)


def put_away(member: Member) -> Member:
    return member._replace(backs="", backed="", back_calls=0, back_wins=0)


def evening_tally(member: Member) -> tuple[int, int]:
    """How many calls they have made from the back seat, and how many were right."""
    return (
        member.earlier_back_calls + member.back_calls,
        member.earlier_back_wins + member.back_wins,
    )


def cleared(room: Room) -> Room:
    members = (each._replace(earlier_back_calls=0, earlier_back_wins=0) for each in room.members)
    return replace(room, members=tuple(members))
