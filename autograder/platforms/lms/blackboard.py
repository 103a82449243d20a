"""Blackboard's download: `<title>_<username>_attempt_<time>_<file name>`, and a receipt for each attempt."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo

from autograder.course.errors import Refusal
from autograder.course.times import parse_time
from autograder.course.wording import listed
from autograder.platforms.lms.archive import Entry, Listing
from autograder.platforms.lms.roster import Person, Roster, safe_id, split_name
from autograder.platforms.lms.sheets import BLACKBOARD
from autograder.platforms.lms.uploads import Reading, Upload, zone_notes

# The prefix is the title and the username, which may both hold underscores.
NAME = re.compile(r"(?P<prefix>[^/]+?_[^/]+?)_[^\W\d_]+_(?P<stamp>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))")
FILE_PAIR = re.compile(r"^\t[^:\n]+: (.+?)\r?\n\t[^:\n]+: (.+?)\r?$", re.MULTILINE)
LONGEST_RECEIPT = 1_000_000
ADVICE = "If it is a group's, list the members under that name in the course's groups file, and collect again."


@dataclass(frozen=True)
class Receipt:
    entry: Entry | None = None
    name: str = ""
    username: str = ""
    date: str = ""
    own_names: dict[str, str] = field(default_factory=dict)  # the student's file names, by those in the download


def read(listing: Listing, roster: Roster | None, zone: tzinfo) -> Reading | None:
    by_attempt = defaultdict(list)
    for match in filter(None, map(NAME.fullmatch, listing)):
        by_attempt[match["prefix"], match["stamp"]].append(match)
    if not by_attempt:
        return None
    receipts = {attempt: _receipt(matches, listing) for attempt, matches in by_attempt.items()}
    title = _title({prefix: receipt.username for (prefix, _), receipt in receipts.items()}, roster)
    entries = {attempt: _entries(matches, receipts[attempt], listing) for attempt, matches in by_attempt.items()}
    with_files = {prefix for (prefix, _), own in entries.items() if own}

    uploads = []
    passed_over = set()
    for (prefix, stamp), receipt in receipts.items():
        username = prefix.removeprefix(f"{title}_")
        own = entries[prefix, stamp]
        # An attempt of text alone must not displace one with files. If it is all there is, a person should see it.
        if not own and prefix in with_files:
            passed_over.add(username)
            continue
        if not own and receipt.entry:
            own = {"receipt.txt": receipt.entry}
        time = _time(stamp, receipt.date, zone)
        uploads.append(Upload(username, username, _candidates(username, receipt, roster), own, time=time))

    notes = zone_notes(upload.time for upload in uploads if upload.time and upload.time.tzinfo is zone)
    if passed_over:
        notes.append(f"Attempts without a file were passed over for those with one: {listed(sorted(passed_over))}.")
    return Reading(uploads, notes, ADVICE, [receipt.entry for receipt in receipts.values() if receipt.entry])


def _receipt(matches: list[re.Match[str]], listing: Listing) -> Receipt:
    entry = next((listing[match.string] for match in matches if not match["file"]), None)
    if entry is None:
        return Receipt()
    text = entry.read()[:LONGEST_RECEIPT].decode(errors="replace")
    # The labels are translated, so the lines are read by position.
    lines = [*text.splitlines(), "", "", ""]
    sender, _, date = (line.partition(":")[2].strip() for line in lines[:3])
    name, _, username = sender.removesuffix(")").rpartition("(")
    own_names = {stored: own for own, stored in FILE_PAIR.findall(text)}
    return Receipt(entry, name.strip(), username, date, own_names)


def _entries(matches: list[re.Match[str]], receipt: Receipt, listing: Listing) -> Listing:
    """One attempt's files, under the names that the student gave them."""
    entries = {}
    for match in matches:
        if not match["file"]:
            continue
        name = receipt.own_names.get(match.string, match["file"])
        if name in entries:
            name = match.string
        entries[name] = listing[match.string]
    # Blackboard mangles some names beyond recognition, and only the receipt says whose they are.
    for stored, own in receipt.own_names.items():
        if stored in listing and not NAME.fullmatch(stored):
            entries[own] = listing[stored]
    return entries


def _title(usernames: dict[str, str], roster: Roster | None) -> str:
    """The title that leaves the most known usernames in the prefixes, or else the longest that all share."""
    votes: Counter[str] = Counter()
    for prefix, username in usernames.items():
        for cut in re.finditer("_", prefix):
            title, rest = prefix[: cut.start()], prefix[cut.end() :]
            votes[title] += 1
            if rest == username:
                votes[title] += 2
            if roster and roster.with_login(rest):
                votes[title] += 1
    title = max(votes, key=lambda title: (votes[title], len(title)))
    for prefix in usernames:
        if not prefix.startswith(f"{title}_"):
            raise Refusal(f"This download holds more than one assignment (see {prefix!r}). Download one at a time.")
    return title


def _candidates(username: str, receipt: Receipt, roster: Roster | None) -> list[Person]:
    if not roster:
        return [Person(safe_id(username), *split_name(receipt.name), lms_id=username)]
    if roster.sheet.lms == BLACKBOARD:
        return roster.with_lms_id(username)
    return roster.with_login(username)


def _time(stamp: str, date: str, zone: tzinfo) -> datetime:
    """The receipt's date has a zone. It is taken if it can be the same moment as the stamp, which has none."""
    try:
        stamped = datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S").replace(tzinfo=zone)
    except ValueError:
        raise Refusal(f"A file's name holds the impossible time {stamp}. Download the work again.") from None
    try:
        stated = parse_time(date, zone).replace(second=stamped.second)
    except ValueError:
        return stamped
    clocks_apart = abs(stated.replace(tzinfo=zone) - stamped)
    could_be_zones = clocks_apart <= timedelta(hours=14) and not clocks_apart % timedelta(minutes=15)
    if stated.tzinfo is not zone and could_be_zones:
        return stated
    return stamped
