from datetime import UTC

from autograder.course.facts import RubricEdited, Run
from autograder.course.results import Hold, held
from autograder.course.rubrics import RubricItem
from autograder.reports.history import history_of

ABOUT = {"assignment": "hw1", "student": "ada", "by": "ines"}


def test_a_sentence_has_one_stop():
    edit = RubricEdited(**ABOUT, question="hw1/cost", items=(RubricItem(key="a", points=1, text="It sums."),))
    assert history_of([edit], UTC)[0].text.endswith("1 for It sums.")


def test_a_practice_result_is_told_again_only_for_a_changed_assignment():
    result = held("ada", Hold("machine", "no memory"))
    runs = [Run(**ABOUT, attempt="1", fingerprint=one, environment="", result=result, draw="practice") for one in "aab"]
    assert len(history_of(runs, UTC)) == 2
