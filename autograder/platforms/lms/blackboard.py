"""Blackboard's download: `<title>_<username>_attempt_<time>_<file name>`, and a receipt for each attempt."""

import contextlib
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo

from autograder.course.errors import Refusal
from autograder.course.times import parse_time
from autograder.course.wording import listed
from autograder.platforms.lms.archive import Entry
from autograder.platforms.lms.attempts import Attempt, Listing, Reading, zone_note
from autograder.platforms.lms.roster import Person, Roster, safe_id, split_name
from autograder.platforms.lms.sheets import BLACKBOARD

NAME = re.compile(
    r"(?P<sender>[^/]+?_[^/]+?)_[^\W\d_]+_(?P<stamp>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))",
)
FILE_PAIR = re.compile(r"^\t[^:\n]+: (.+?)\r?\n\t[^:\n]+: (.+?)\r?$", re.MULTILINE)


@dataclass(frozen=True)
class Receipt:
    """Its labels are translated, so it is read by position."""

    entry: Entry | None = None
    name: str = ""
    username: str = ""
    date: str = ""
    originals: dict[str, str] = field(default_factory=dict)  # the student's file names, by those in the download


def read(listing: Listing, roster: Roster | None, zone: tzinfo) -> Reading | None:
    found = {name: match for name in listing if (match := NAME.fullmatch(name))}
    if not found:
        return None
    files: dict[tuple[str, str], Listing] = {(match["sender"], match["stamp"]): {} for match in found.values()}
    receipts = defaultdict(Receipt) | {
        (match["sender"], match["stamp"]): _receipt(listing[name]) for name, match in found.items() if not match["file"]
    }
    for name, match in found.items():
        if match["file"]:
            key = match["sender"], match["stamp"]
            original = receipts[key].originals.get(name, match["file"])
            files[key][name if original in files[key] else original] = listing[name]
    mangled = listing.keys() - found
    for key, receipt in receipts.items():
        files[key] |= {own: listing[name] for name, own in receipt.originals.items() if name in mangled}
    title = _title({key[0]: receipts[key].username for key in files}, roster)
    attempts = [_attempt(key[0][len(title) + 1 :], key[1], files[key], receipts[key], roster, zone) for key in files]
    return _reading(attempts, zone)


def _receipt(entry: Entry) -> Receipt:
    text = entry.read()[:1_000_000].decode(errors="replace")
    values = [line.partition(":")[2].strip() for line in [*text.splitlines(), "", "", ""][:3]]
    name, _, username = values[0].removesuffix(")").rpartition("(")
    return Receipt(entry, name.strip(), username, values[2], {kept: own for own, kept in FILE_PAIR.findall(text)})


def _title(usernames: dict[str, str], roster: Roster | None) -> str:
    """Titles and usernames may both hold underscores. Take the cut that leaves most known usernames.

    Failing that, take the longest title that all share.
    """
    votes: Counter[str] = Counter()
    for sender, username in usernames.items():
        for cut in re.finditer("_", sender):
            rest = sender[cut.end() :]
            votes[sender[: cut.start()]] += 1 + 2 * (rest == username) + bool(roster and roster.with_login(rest))
    title = max(votes, key=lambda title: (votes[title], len(title)))
    if others := [sender for sender in usernames if not sender.startswith(f"{title}_")]:
        raise Refusal(f"This download holds more than one assignment (see {others[0]!r}). Download one at a time.")
    return title


def _attempt(user: str, stamp: str, files: Listing, receipt: Receipt, roster: Roster | None, zone: tzinfo) -> Attempt:
    if not roster:
        people = [Person(safe_id(user), *split_name(receipt.name), lms_id=user)]
    else:
        people = roster.with_lms_id(user) if roster.sheet.lms == BLACKBOARD else roster.with_login(user)
    return Attempt(user, people, files, time=_time(stamp, receipt.date, zone), receipt=receipt.entry)


def _time(stamp: str, date: str, zone: tzinfo) -> datetime:
    """The receipt's time has a zone. It is taken if it can be the same moment as the stamp."""
    try:
        wall = datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        raise Refusal(f"A file's name holds the impossible time {stamp}. Download the work again.") from None
    with contextlib.suppress(ValueError):
        stated = parse_time(date, zone)
        apart = abs(stated.replace(tzinfo=None, second=wall.second) - wall)
        if stated.tzinfo is not zone and apart <= timedelta(hours=14) and not apart % timedelta(minutes=15):
            return stated.replace(second=wall.second)
    return wall.replace(tzinfo=zone)


def _reading(attempts: list[Attempt], zone: tzinfo) -> Reading:
    """An attempt of text alone must not displace one with files. If it is all there is, a person should see it."""
    notes = [zone_note(attempt.time) for attempt in attempts if attempt.time and attempt.time.tzinfo is zone][:1]
    with_files = {attempt.key for attempt in attempts if attempt.files}
    if passed_over := sorted({attempt.key for attempt in attempts if not attempt.files} & with_files):
        notes.append(f"Attempts without a file were passed over for those with one: {listed(passed_over)}.")
    for index, attempt in enumerate(attempts):
        if attempt.receipt and attempt.key not in with_files:
            attempts[index] = replace(attempt, files={"receipt.txt": attempt.receipt})
    return Reading(attempts, notes)
