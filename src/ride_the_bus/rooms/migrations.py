"""Converts rooms that earlier releases stored to the current format, as JSON values.

Format 1 was written by 0.1.0 and, with more fields, by 0.2.0. It identified the owner and the host
by their devices, and kept each person's totals on the person.
"""

from collections.abc import Mapping
from typing import Any

from ..engine.rules import make_rules
from .people.faces import FACES

Json = dict[str, Any]

# Format 1 stored a person's feats as a list, in this order.
_FEATS = (
    *("rides", "clean_escapes", "jackpots", "bluffs_believed", "bluffs_caught"),
    *("given", "streak", "longest_shot", "surest_miss"),
)


def from_format_1(stored: Mapping[str, Any]) -> Json:
    old = _as_written_by_0_2(stored) if "run" in stored else dict(stored)
    members, owner = old["members"], _owner(old)
    arrivals = max((member["id"] for member in members), default=-1) + 1
    return {
        "format": 2,
        "id": old["id"],
        "access": _access(old, owner),
        "settings": {
            "rules": [old["game"], old["rules"]],
            "at_once": old.get("at_once"),
            "clock": old.get("clock") or None,
            "sip_cap": old.get("sip_cap"),
        },
        "people": _with_faces([_person(old, member, owner) for member in members]),
        "phase": _phase(old),
        "evening": _evening(old),
        "notices": old.get("notices", ()),
        "arrivals": arrivals,
        "number": old["number"],
    }


def _as_written_by_0_2(old: Mapping[str, Any]) -> Json:
    """Convert a room of 0.1.0, which kept one total score for each person and no tickets."""
    total, members = make_rules(old["game"]).kind.scores, old["members"]
    renamed = {total: "earlier", "back_calls": "hunches", "back_wins": "good_hunches"}
    return {
        **old,
        "members": [each | {new: each[was] for new, was in renamed.items()} for each in members],
        "earlier_games": old["run"] - bool(old["seats"]),
    }


def _owner(old: Json) -> Json | None:
    """The member who becomes the owner.

    That is the first whose seat was reserved for the owner, or else the first on the owner's
    device, or else the first on the host's.
    """
    by_id = {member["id"]: member for member in old["members"]}
    kept = [by_id[place] for place in old.get("owner_places", ())]
    present = [by_id[each] for each in sorted(by_id) if not by_id[each].get("gone")]
    on_device = (
        member
        for device in (old["owner"], old["host"])
        for member in present
        if device and member["device"] == device
    )
    return kept[0] if kept else next(on_device, None)


def _access(old: Json, owner: Json | None) -> Json:
    if not old["code"]:
        return {"is": "OnePhone", "device": old["host"]}
    away, handovers = list(old.get("away", ())), []
    if owner and owner["device"] not in (old["host"], *away):
        away.append(owner["device"])
    if owner and old.get("owner_places") and owner["device"] != old["owner"]:
        # A stand-in gave the owner's seat to another browser.
        handovers = [{"person": owner["id"], "earlier_device": old["owner"], "is_in_doubt": True}]
    return {
        "is": "Shared",
        "code": old["code"],
        "owner": owner and owner["id"],
        "locked": old.get("locked", False),
        "screens": [old["television"]] if old.get("television") else [],
        "away": away,
        "requests": [{"device": c["device"], "person": c["member"]} for c in old.get("claims", ())],
        "handovers": handovers,
    }


def _person(old: Json, member: Json, owner: Json | None) -> Json:
    device, level = member["device"], member.get("cpu")
    is_sat_out = bool(old["code"] and member is owner and member.get("gone"))
    own = {"is": "Phone", "device": device} if device else {"is": "Computer", "level": level}
    control: Json = own
    if member.get("gone") and not is_sat_out:
        is_barred = {"device": device, "kind": "removed"} in old.get("notices", ())
        control = {"is": "Left", "was": own, "is_barred": is_barred}
    elif device and level:
        control = {"is": "Autopilot", "device": device, "level": level}
    elif member.get("covered"):
        control = {"is": "Covered", "device": device}
    is_standing_in = device == old["host"] != old["owner"]
    return {
        "id": member["id"],
        "name": member["name"],
        "control": control,
        "face": member.get("face", "") if device else "",
        "sip_limit": member.get("sip_limit"),
        # The longest-seated phone stands in, so this keeps the controls where they were.
        "arrival": -1 if is_standing_in else member["id"],
        "sits_out": is_sat_out,
        "token_hash": member.get("key") or None,
    }


def _with_faces(people: list[Json]) -> list[Json]:
    """0.1.0 had no faces. Those who are present get theirs first, as there are only sixteen."""
    free = [face for face in FACES if all(person["face"] != face for person in people)]
    for person in sorted(people, key=lambda person: person["control"]["is"] == "Left"):
        is_computer = person["control"].get("was", person["control"])["is"] == "Computer"
        if not person["face"] and not is_computer:
            person["face"] = free.pop(0) if free else FACES[0]
    return people


def _phase(old: Json) -> Json:
    if not old["seats"]:
        return {"is": "Podium"} if old.get("podium") else _lobby(old)
    members = old["members"]
    seals = [
        {"seat": seat, "moves": moves, "is_complete": is_complete, "proxies": [None] * len(moves)}
        for seat, moves, is_complete in old.get("seals", ())
    ]
    return {
        "is": "Playing",
        "seats": old["seats"],
        "seen": old["seen"],
        "step": {
            "seals": seals,
            "guesses": {each["id"]: each["backs"] for each in members if each.get("backs")},
            "nudged": old.get("nudged", ()),
            "deadline": old["deadline"] if old.get("clock") else None,
        },
        "last_guesses": {each["id"]: each["backed"] for each in members if each.get("backed")},
        "guess_tallies": {
            each["id"]: {"made": each["back_calls"], "right": each.get("back_wins", 0)}
            for each in members
            if each.get("back_calls")
        },
    }


def _lobby(old: Json) -> Json:
    return {"is": "Lobby", "showdown": old.get("cut_short", ())}


def _evening(old: Json) -> Json:
    """Format 1 did not say who had played, so everyone with a figure or a seat is taken to have."""
    games, totals = old.get("earlier_games", 0), {}
    for member in old["members"]:
        figures = {name: member.get(name, 0) for name in ("tickets", "penalties", "points")}
        was_there = not member.get("gone") or member["id"] in old.get("podium", ())
        if any(figures.values()) or "feats" in member or (games and was_there):
            totals[member["id"]] = figures | {
                "feats": dict(zip(_FEATS, member.get("feats", ()), strict=False)),
                "guesses": {
                    "made": member.get("earlier_back_calls", 0),
                    "right": member.get("earlier_back_wins", 0),
                },
            }
    return {"games": games, "totals": totals}
