"""Where a class stands on one assignment. Every command and page gets its grades here."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from autograder.actions.classroom.rules import Term
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, Draw, Fact, Published, of_kind
from autograder.course.wording import listed
from autograder.policy.attempts import Attempts, attempts_of
from autograder.policy.deadlines import SlipDays
from autograder.policy.grades import Basis, ClassGrades, Grade, final_grade
from autograder.policy.marks import ClassFacts
from autograder.policy.rules import Rules
from autograder.policy.term import SlipAccount, slip_account
from autograder.record import formgrader, views
from autograder.record.database import batches, reading, writing
from autograder.record.facts import add_facts, last_serial, read_facts
from autograder.record.folders import read_views
from autograder.record.notices import keep_notices
from autograder.record.rows import read_cells
from autograder.record.students import read_students

# Each try fails only if somebody adds a fact about the same student meanwhile, and then they show it themselves.
MOST_TRIES = 4


class Classroom:
    """The grades of some students, or of all, after reading back what staff did in nbgrader's folders and tables.

    Making one of the final draw also brings those folders and tables up to date. It costs the same for one student in
    any class.
    """

    def __init__(
        self,
        assignment: Assignment,
        only: Collection[str] | None = None,
        *,
        term: Term | None = None,
        draw: Draw = "final",
        read_back: set[str] | None = None,
    ) -> None:
        self.assignment, self.course, self.name = assignment, assignment.course, assignment.name
        self.term = term or Term(self.course)
        self.draw = draw
        # Classrooms that are made together share this: the assignments whose folders one of them has read in full.
        self._read_back = set() if read_back is None else read_back
        self.grades: dict[str, Grade] = {}
        self.facts: dict[str, list[Fact]] = {}  # each student's own and their partners'
        self.names: dict[str, str] = {}
        self.slip_accounts: dict[str, SlipAccount] = {}
        self.shared = ClassFacts()
        self.warnings: list[str] = []  # that a test seems to be wrong; they are among the notes too
        self._own_failures: dict[str, tuple[str, ...]] = {}  # by student, where their run had any
        self._just_changed: set[str] = set()  # whose marks or runs we have added ourselves
        self.serial = 0  # the grades rest on the facts up to this one
        self.notes = [f"{file} is left out of {self.name}, as a stray notebook." for file in assignment.left_out]
        self.refresh(only)
        if only is None:
            self.notes += self.term.notes(self.name)

    @property
    def rules(self) -> Rules:
        return self.term.rules(self.name)

    @property
    def max_score(self) -> float:
        return sum(self.points.values())

    def class_grades(self) -> ClassGrades:
        grades = [self.grades[student] for student in sorted(self.grades)]
        return ClassGrades(self.rules, self.points, grades, self.names, self.notes)

    def grade_of(self, student: str) -> Grade:
        """For an id as somebody typed it."""
        if student not in self.grades:
            with reading(self.course) as db:
                known = sorted(read_students(db))
            raise Refusal(f"No student has the id {student!r}. There are: {listed(known) or 'none so far'}.")
        return self.grades[student]

    def facts_about(self, student: str) -> list[Fact]:
        """The class's publications, and the facts of the student and their partners."""
        return [*self.shared.publications, *self.facts[student]]

    def attempts_of(self, student: str) -> Attempts:
        return attempts_of(self.facts_about(student))

    def names_in_group(self, student: str) -> dict[str, str]:
        """Those of the student and their partners, by id."""
        return {member: self.names.get(member, "") for member in self.rules.members(student)}

    def awaiting_a_run(self, students: Sequence[str]) -> tuple[str, ...]:
        """After a decision, another attempt or version may count, which has yet to be graded."""
        return tuple(one for one in students if any(need.kind == "run" for need in self.grades[one].awaits))

    def add(self, facts: Sequence[Fact]) -> None:
        """Put facts on record, and bring the grades that they touch up to date."""
        students = self._with_partners({fact.student for fact in facts} - {EVERYONE})
        self._record(facts, students)
        self._just_changed |= students
        is_for_all = any(fact.student == EVERYONE for fact in facts)
        self.refresh(list(self.grades) if is_for_all else students, reads_folders=False)

    def _record(self, facts: Sequence[Fact], students: Collection[str]) -> None:
        """What was typed in the formgrader about these students comes before the new facts."""
        with writing(self.course) as db:
            formgrader.read_back_entries(db, self.rules, students)
            add_facts(db, facts)

    def refresh(self, students: Collection[str] | None = None, reads_folders: bool = True) -> None:
        for _ in range(MOST_TRIES):
            if students is not None:
                students = self._with_partners(students)
            if reads_folders:
                self.read_back_folders(students)
            self._read_back_formgrader(students)
            grades = self._work_out(students)
            if self.draw == "practice":
                return
            self.notes += self.term.copy_due_date(self.name)
            moves = self._unannounced_moves(grades, students)
            keep_notices(self.course, self.name, moves)
            self.notes += moves
            students, reads_folders = views.show(self.assignment, grades, self.rules, self.serial), True
            if not students:
                return

    def _unannounced_moves(self, grades: list[Grade], students: Collection[str] | None) -> list[str]:
        """Final scores that moved without a mark or a regrade: by a deadline, say, or by the upgrade."""
        with reading(self.course) as db:
            shown = read_views(db, self.name, students)
        corrections, moves = [], []
        for grade in grades:
            view = shown.get(grade.student)
            if not view or view.score is None or grade.status not in ("graded", "flagged", "missing"):
                continue
            # Work that was a partner's goes with the partner, even if it had yet to be marked.
            has_lost_work = grade.status == "missing" and view.submitted is not None
            before = f"{round(view.score, 6):g}"
            after = grade.status if grade.score is None else f"{grade.score:g}"
            if after != before and view.migrated:
                corrections.append(
                    f"The upgrade corrects {self.name} of {grade.student}: {before} before, {after} now."
                )
            elif after != before and (view.is_final or has_lost_work) and grade.student not in self._just_changed:
                moves.append(f"{grade.student} from {before} to {after}")
        if moves:
            corrections.append(f"Final scores on {self.name} have moved: {listed(moves, most=50)}.")
        return corrections

    def _with_partners(self, students: Collection[str]) -> set[str]:
        return {member for student in students for member in self.rules.members(student)}

    def _bearing_on_grades(self) -> set[str]:
        """This assignment, and all others where slip days tie them together."""
        if self.course.settings.slip_days:
            return {self.name, *self.term.assignments}
        return {self.name}

    def read_back_folders(self, students: Collection[str] | None) -> None:
        names = self._bearing_on_grades()
        if students is None:
            names -= self._read_back - {self.name}
        for name in names:
            assignment = self.assignment if name == self.name else Assignment(self.course, name, is_strict=False)
            if edited := views.edited_folders(assignment, students):
                views.read_back_folders(assignment, edited, self.term.rules(name))
                # The files of extensions and groups may name students who have only now become known.
                self.term = Term(self.course)
        if students is None:
            self._read_back.update(names)

    def _read_back_formgrader(self, students: Collection[str] | None) -> None:
        names = self._bearing_on_grades()
        with reading(self.course) as db:
            typed = {entry.student for entry in formgrader.read_entries(db, self.name, students)}
            extensions = [one for name in names for one in formgrader.new_extensions(db, name, students)]
        if extensions:
            with writing(self.course) as db:
                add_facts(db, extensions)
        self._just_changed |= self._with_partners(typed)
        for batch in batches(sorted(typed), views.STUDENTS_AT_ONCE):
            self._record([], batch)

    def _work_out(self, students: Collection[str] | None) -> list[Grade]:
        with reading(self.course) as db:
            shared = read_facts(db, self.name, [EVERYONE], after=self.serial)
            facts = read_facts(db, self.name, students)
            known = read_students(db, students)
            gradebook_points = read_cells(db, self.name).points
            self.serial = last_serial(db)
        for fact in shared:
            self.shared.add(fact)
        own = _by_student(facts, self.rules)
        chosen = {*known, *own, *self.rules.partners} - self.course.excluded - {EVERYONE}
        if students is not None:
            chosen &= set(students)

        # The notebooks give the order. The gradebook also knows the cells of a header or a footer.
        self.points = self.assignment.points()
        if self.course.header_and_footer:
            self.points = self.points | gradebook_points | self.points
        self.slip_accounts |= self._slip_accounts(chosen, students is None)
        self.basis = Basis(self.rules, self.shared, self.assignment.fingerprint, self.max_score, self.draw)
        for student in sorted(chosen):
            self.facts[student] = own.get(student, [])
            self.names[student] = known[student].name if student in known else ""
            self.grades[student] = final_grade(student, self.facts[student], self.basis, self.slip_days_of(student))
        grades = [self.grades[student] for student in sorted(chosen)]
        self._warn_of_own_failures(grades)
        return grades

    def _warn_of_own_failures(self, grades: list[Grade]) -> None:
        """The site regrades while nobody watches, so this is said for as long as any score rests on such a test."""
        for grade in grades:
            self._own_failures.pop(grade.student, None)
            if grade.run and grade.run.own_failures:
                self._own_failures[grade.student] = grade.run.own_failures
        failures = dict.fromkeys(failure for own in self._own_failures.values() for failure in own)
        other_notes = [note for note in self.notes if note not in self.warnings]
        self.warnings = [
            f"Scores on {self.name} may be wrong, since your own answers fail a test in {failure.rstrip('.')}. "
            f"Mend the test, the key or your answer. `autograder audit {self.name}` shows the cause."
            for failure in failures
        ]
        self.notes = [*self.warnings, *other_notes]

    def slip_days_of(self, student: str) -> SlipDays:
        account = self.slip_accounts.get(student)
        return account.before.get(self.name, account.left) if account else SlipDays()

    def _slip_accounts(self, students: set[str], is_whole_class: bool) -> dict[str, SlipAccount]:
        if not self.course.settings.slip_days:
            return {}
        term: dict[str, list[tuple[Rules, Sequence[Fact]]]] = {student: [] for student in students}
        for rules in map(self.term.rules, self.term.assignments):
            members = {member for student in students for member in rules.members(student)}
            with reading(self.course) as db:
                facts = read_facts(
                    db, rules.assignment, None if is_whole_class else [EVERYONE, *members], with_runs=False
                )
            publications = [fact for fact in of_kind(Published, facts) if fact.student == EVERYONE]
            own = _by_student(facts, rules)
            for student in students:
                term[student].append((rules, [*publications, *own.get(student, [])]))
        return {student: slip_account(student, self.course.settings.slip_days, term[student]) for student in students}


def _by_student(facts: Sequence[Fact], rules: Rules) -> dict[str, list[Fact]]:
    by_student = defaultdict(list)
    for fact in facts:
        for member in rules.members(fact.student):
            by_student[member].append(fact)
    return by_student
