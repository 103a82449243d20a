"""Which student an account belongs to. Where that is not certain, nothing is decided here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from autograder.course.accounts import HUB, Account
from autograder.course.files import digest
from autograder.course.folder import STUDENT_ID
from autograder.course.tables import plain
from autograder.record.students import Student


class Directory:
    """The course's students, by what identifies them and by what merely hints at them."""

    def __init__(self, students: Mapping[str, Student], other_ids: Mapping[str, str]) -> None:
        self.students, self.other_ids = students, other_ids
        self._by_id: dict[str, set[str]] = defaultdict(set)
        self._by_email: dict[str, set[str]] = defaultdict(set)
        self._by_hint: dict[str, set[str]] = defaultdict(set)
        for other, student_id in other_ids.items():
            self._by_id[other.casefold()].add(student_id)
        for student in students.values():
            self._by_id[student.id.casefold()].add(student.id)
            self._by_email[student.email.casefold()].add(student.id)
            for hint in _hints(student, [student.id, student.lms_id]):
                self._by_hint[hint].add(student.id)

    def identified_by(self, account: Account) -> set[str]:
        """The students whose id or e-mail address the account has. Some LMSs let people type their own number."""
        if account.source == HUB and account.key in self.students:
            return {account.key}
        return self.known_as(account.login) | self.known_as(account.email)

    def known_as(self, id_or_email: str) -> set[str]:
        if not id_or_email:
            return set()
        key = id_or_email.casefold()
        return self._by_id.get(key, set()) | self._by_email.get(key, set())

    def resembling(self, account: Account) -> set[str]:
        hints = _hints(account, [account.login, account.number])
        return {student for hint in hints for student in self._by_hint.get(hint, ())}

    def is_taken(self, student_id: str) -> bool:
        return student_id.casefold() in self._by_id


def certain_matches(accounts: Sequence[Account], directory: Directory, claimed: Collection[str]) -> dict[str, str]:
    """The student of each account, by its key. `claimed` are the students who have an account in that place already."""
    found = {account.key: directory.identified_by(account) for account in accounts}
    rivals = Counter(student for students in found.values() for student in students)
    matches = {}
    for account in accounts:
        if len(found[account.key]) != 1:
            continue
        [student] = found[account.key]
        is_free = rivals[student] == 1 and student not in claimed
        if is_free and not names_differ(account.name, directory.students[student].name):
            matches[account.key] = student
    return matches


def safe_matches(
    accounts: Sequence[Account], directory: Directory, claimed: Collection[str], is_at_stake: Callable[[str], bool]
) -> dict[str, str]:
    """The certain matches, for accounts whose holders may have typed a classmate's name and e-mail address.

    An address alone then gives no student whose work `is_at_stake`, or to whom another account may belong.
    """
    matches = certain_matches(accounts, directory, claimed)
    strangers = [account for account in accounts if not directory.identified_by(account)]
    contested = {student for account in strangers for student in directory.resembling(account)}
    for account in accounts:
        student = matches.get(account.key)
        is_by_email_alone = student not in directory.known_as(account.login)
        if student and is_by_email_alone and (student in contested or is_at_stake(student)):
            del matches[account.key]
    return matches


def certain_newcomers(accounts: Iterable[Account], directory: Directory, claimed: Collection[str]) -> list[Account]:
    """The accounts that can be none of the students who still lack one."""
    free = {student.id: student for student in directory.students.values() if student.id not in claimed}
    return [
        account
        for account in accounts
        if not directory.identified_by(account)
        and free.keys().isdisjoint(directory.resembling(account))
        and all(_can_be_compared(account, student) for student in free.values())
    ]


def _can_be_compared(account: Account, student: Student) -> bool:
    """Whether the lack of any likeness between the two says something."""
    if (account.email and student.email) or (account.name and student.name):
        return True
    # A bare id comes from the exchange, and is the name of another account on the hub.
    return account.source == HUB and not student.name and not student.email


def names_differ(first: str, second: str) -> bool:
    """Whether both are known, and share no word."""
    ours, theirs = set(_words(first)), set(_words(second))
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _words(name: str) -> list[str]:
    return list(filter(None, map(plain, name.replace("-", " ").split())))


def _hints(person: Account | Student, ids: Sequence[str]) -> set[str]:
    words = _words(person.name)
    hints = {plain(text.partition("@")[0]) for text in [*ids, person.email]}
    hints |= {"".join(words), "".join(reversed(words)), *_words(person.last_name)}
    return hints - {""}


def possible_ids(account: Account) -> list[str]:
    """For a new student, the best first. They are those that an LMS's roster file would give, and then a unique one."""
    from autograder.platforms.lms.roster import id_from_name, safe_id

    unique = f"student-{digest({}, account.source, account.key)[:10]}"
    if account.source == HUB and STUDENT_ID.fullmatch(account.key):
        return [account.key, unique]
    email = account.email.lower()
    ids = [account.login, email.partition("@")[0], email, account.number, id_from_name(account.name)]
    return [*filter(None, map(safe_id, ids)), unique]


def staff_id(account: Account) -> str:
    """The name under their marks. It gives no rights, since the role comes with each sign-in."""
    from autograder.platforms.lms.roster import id_from_name, safe_id

    if account.source == HUB:
        return account.key[:128]
    unique = f"{id_from_name(account.name)[:40] or 'staff'}-{digest({}, account.source, account.key)[:6]}"
    return safe_id(account.login) or safe_id(account.email.lower()) or unique
