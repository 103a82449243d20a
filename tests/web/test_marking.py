import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from plain_course import RIGHT, cell
from site_course import Visit

from autograder.actions.mark import marking, queue
from autograder.actions.publish.feedback import Pages

LATER = "2026-03-01 13:00:00 UTC"


class Marker:
    """Makes the requests that the marking screen does."""

    def __init__(self, visit, name="tara", key="hw1/cost"):
        self.client, self.course, self.key = visit.client("ta", name), visit.course, key

    def post(self, action, **body):
        return self.client.post(f"/api/marking/hw1/{action}/{self.key}", json=body)

    def take(self, wanted=1, **wish):
        return self.post("next", wanted=wanted, **wish).json["cards"]

    def open(self, student):
        attempt = self.course.grades()[student].attempt.id
        return self.client.get(f"/api/marking/hw1/answer/{attempt}/{self.key}").json["card"]

    @property
    def question(self):
        return self.post("next").json["question"]

    def items(self, *places):
        return [self.question["rubric"][place]["key"] for place in places]

    def save(self, card, id=None, **entry):
        return self.post("marks", id=id or uuid.uuid4().hex, answer=card["id"], seen=card["state"], **entry)

    def rubric(self, action, change):
        question = self.question
        items = [{name: item[name] for name in ("key", "text", "points")} for item in question["rubric"]]
        change(items)
        return self.post(action, items=items, seen=question["rubricState"])


@pytest.fixture
def tara(visit):
    return Marker(visit)


@pytest.fixture
def tom(visit):
    return Marker(visit, "tom")


def costs(visit):
    return {student: grade.questions[-1].score for student, grade in visit.course.grades().items()}


def test_identical_answers_are_marked_once_and_the_feedback_has_the_items_and_the_comment(visit, tara):
    card = tara.open("ada")
    assert card["equals"] == 1
    reply = tara.save(card, items=tara.items(0), comment="Say **why** it is $O(n)$.").json
    assert (reply["card"]["score"], reply["question"]["unmarked"]) == (2, 2)
    assert costs(visit) == {"ada": 2, "bob": 2, "cy": None, "dee": None}
    page = Pages(visit.course.classroom()).of("bob")["hw1.html"].decode()
    assert all(part in page for part in ("Says that the time is linear", "<strong>why</strong>", "<math"))
    assert "Gives the reason" not in page
    assert "<strong>why</strong>" in tara.question["comments"][0]["html"]


def test_angle_brackets_and_python_in_a_comment_stay_text(tara):
    text = "If a<b and c>d, then $x<y$ and x**2 + y**2.\n\n<script>alert(1)</script>"
    html = tara.client.post("/api/marking/preview", json={"text": text}).json["html"]
    assert all(part in html for part in ("a&lt;b and c&gt;d", "<math", "x**2 + y**2", "&lt;script&gt;alert(1)"))


def test_one_of_several_identical_answers_can_be_marked_alone(visit, tara):
    tara.save(tara.open("ada"), points=1)
    tara.save(tara.open("bob"), points=3, alone=True)
    tara.save(tara.open("ada"), points=2)
    assert costs(visit) == {"ada": 2, "bob": 3, "cy": None, "dee": None}


def test_no_two_markers_get_the_same_answer_even_across_a_restart(visit):
    markers = [Marker(visit, f"ta{number}") for number in range(5)]
    with ThreadPoolExecutor(5) as pool:
        cards = [card for hand in pool.map(Marker.take, markers) for card in hand]
    assert len(cards) == len({card["html"] for card in cards}) == 3
    reply = Marker(Visit(visit.course), "late").post("next", wanted=1).json
    assert (reply["cards"], sum(reply["withOthers"].values())) == ([], 3)


def test_a_claim_ends_when_it_is_given_up_or_lapses(tara, tom, monkeypatch):
    [first] = tara.take()
    assert first["id"] not in [card["id"] for card in tara.take(2, skipped=[first["id"]])]
    monkeypatch.setattr(queue, "CLAIM_TIME", timedelta(seconds=-1))
    tara.post("next", holding=[first["id"]])
    monkeypatch.undo()
    assert [card["id"] for card in tom.take()] == [first["id"]]
    assert tara.post("next", holding=[first["id"]]).json["kept"] == {}


def test_a_save_against_a_newer_mark_is_refused_and_shows_it(visit, tara, tom):
    card = tara.open("cy")
    tom.save(card, points=4)
    refused = tara.save(card, points=1)
    assert (refused.status_code, refused.json["kind"], refused.json["card"]["mark"]["by"]) == (409, "mark", "tom")
    assert costs(visit)["cy"] == 4
    history = tara.save(refused.json["card"], points=1).json["card"]["history"]
    assert history.index("<b>tara") < history.index("<b>tom")


def test_a_save_is_checked_against_what_was_typed_in_the_formgrader(visit, tara):
    card = tara.open("cy")
    visit.course.mark("cy", "cost", 2)
    assert tara.save(card, points=1).json["card"]["mark"]["by"] == "the formgrader"


def test_a_repeated_save_counts_once(visit, tara):
    card, save_id = tara.open("cy"), uuid.uuid4().hex
    replies = [tara.save(card, save_id, points=3) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 200]
    assert "1 mark," in replies[1].json["card"]["history"]


def test_undo_goes_back_one_mark_and_keeps_extra_credit(visit, tara, tom):
    def undo(card):
        return tara.save(card, undoes=card["lastMark"]).json["card"]

    marking.mark(visit.course.classroom(), "cy", "cost", marking.Draft(extra_credit=0.5), "ines")
    undo(tara.save(tara.open("cy"), points=1, comment="No.").json["card"])
    first = tara.save(tara.open("cy"), items=tara.items(0, 1), comment="Good.").json["card"]
    again = undo(tara.save(first, points=0, comment="Oops.").json["card"])
    assert (again["score"], again["comment"]) == (3.5, "Good.")

    undone = undo(tara.save(tara.open("ada"), points=1, comment="Both.").json["card"])
    assert (undone["comment"], costs(visit)["bob"]) == ("", None)
    assert undone["id"] not in [card["id"] for card in tom.take(5)]


def test_a_mark_over_an_automatic_score_can_be_withdrawn(visit):
    tara = Marker(visit, key="hw1/longest_test")
    card = tara.open("bob")
    assert (card["score"], card["equals"], "longest" in card["html"]) == (0, 0, True)
    marked = tara.save(card, points=1.5).json["card"]
    assert (marked["score"], tara.save(marked, withdrawn=True).json["card"]["score"]) == (1.5, 0)


@pytest.mark.parametrize("entry", [{}, {"points": 5}, {"points": -1}, {"items": [], "points": 9}, {"undoes": "0" * 32}])
def test_a_mark_that_makes_no_sense_is_refused(visit, tara, entry):
    assert tara.save(tara.open("cy"), **entry).status_code == 400
    assert costs(visit)["cy"] is None


def test_changing_an_items_points_rescores_everyone_after_a_preview(visit, tara, tom):
    tara.save(tara.open("ada"), items=tara.items(0))
    tom.save(tom.open("cy"), items=tom.items(0, 1, 2))
    tom.save(tom.open("dee"), points=1)
    seen = tom.question["rubricState"]
    moves = tara.rubric("rubric-preview", lambda items: items[0].update(points=1.5)).json["moves"]
    assert moves == [{"before": 2, "after": 1.5, "count": 2}, {"before": 4, "after": 3.5, "count": 1}]
    assert costs(visit) == {"ada": 2, "bob": 2, "cy": 4, "dee": 1}
    tara.rubric("rubric", lambda items: items[0].update(points=1.5))
    assert tara.open("bob")["score"] == 1.5
    assert costs(visit) == {"ada": 1.5, "bob": 1.5, "cy": 3.5, "dee": 1}
    assert "changed the rubric meanwhile" in tom.post("rubric", items=[], seen=seen).json["error"]


def test_items_can_be_added_while_marking_and_a_removed_one_cannot_be_used(visit, tara, tom):
    for _ in range(2):
        tara.post("rubric-item", key="slip", text="A slip", points=-0.5)
    assert "from -4 to 4" in tara.post("rubric-item", key="big", text="Big", points=40).json["error"]
    assert len(tom.question["rubric"]) == 4
    assert tom.save(tom.open("cy"), items=tom.items(0, 3)).json["card"]["score"] == 1.5
    tara.rubric("rubric", lambda items: items.pop())
    assert tom.save(tom.open("dee"), items=["slip"]).json["kind"] == "rubric"
    assert costs(visit)["cy"] == 2


def test_only_the_instructor_sees_each_markers_mean_and_spread(visit, tara, tom):
    tara.save(tara.open("cy"), points=4)
    tara.save(tara.open("dee"), points=1)
    path = "/marking/hw1/answers/hw1/cost"
    page = visit.client("instructor").get(path).text
    assert ">2.50<" in page and ">2.12<" in page
    assert ">2.50<" not in tom.client.get(path).text


def test_names_stay_off_the_screen_until_they_are_asked_for(tara):
    card = tara.open("dee")
    assert "dee" not in str(card).replace(card["id"], "").replace(card["state"], "")
    assert tara.client.get(f"/api/marking/hw1/authors/{card['id']}/hw1/cost").json == {"authors": {"dee": ""}}


def test_partners_are_marked_once(visit, tara):
    visit.course.write("groups.csv", "assignment,group,student\nhw1,a,cy\nhw1,a,eve\n")
    assert tara.question["total"] == 4
    tara.save(tara.open("eve"), points=3)
    assert costs(visit)["cy"] == costs(visit)["eve"] == 3


@pytest.mark.slow
def test_a_mark_made_during_a_regrade_counts_unless_its_answer_has_changed(visit, tara):
    course, cards = visit.course, {student: tara.open(student) for student in ("cy", "dee")}
    course.edit("source/hw1/hw1.ipynb", "double([31337]) == [62674]", "double([4]) == [8]")
    assert tara.save(cards["cy"], points=4).status_code == 200
    course.hand_in("dee", course.work(**RIGHT, cost="Linear after all."), LATER)
    course.grade()
    refused = tara.save(cards["dee"], points=0).json
    assert (refused["kind"], "Linear after all" in refused["card"]["html"]) == ("answer", True)
    assert costs(visit) == {"ada": None, "bob": None, "cy": 4, "dee": None}


@pytest.mark.slow
def test_alike_answers_come_together_with_their_figures_files_and_text_from_elsewhere(visit, tara):
    course = visit.course
    for number in range(6):
        text = ["It doubles when the list doubles", "The loop makes it exponential"][number % 2]
        course.hand_in(f"s{number}", course.work(**RIGHT, cost=f"{text}, says student {number}."))
    work = course.work(**RIGHT, cost="See essay.html. <script>alert(1)</script>").add("A remark.", "setup", "markdown")
    work.cells.insert(work.at("cost") - 1, cell("import matplotlib.pyplot as plt\nplt.plot([1, 2]);"))
    course.hand_in("zed", work)
    course.hand_in("zed", "<script>alert(1)</script>", name="essay.html")
    course.grade()

    cards = []
    for _ in range(10):
        cards += tara.take(holding=[card["id"] for card in cards])
    for words in ("doubles", "exponential"):
        places = [place for place, card in enumerate(cards) if words in card["html"]]
        assert places == list(range(places[0], places[0] + 3))
    card = tara.open("zed")
    assert all(part in card["html"] for part in ("data:image/png", "A remark.", "name=essay.html"))
    assert "<script" not in card["html"]
    essay = tara.client.get(f"/marking/hw1/file/{card['id']}/hw1/cost?name=essay.html")
    assert (essay.mimetype, essay.headers["Content-Disposition"][:10]) == ("application/octet-stream", "attachment")


def test_a_save_is_refused_if_a_chosen_item_has_other_points_by_now(visit, tara, tom):
    card, (first, second) = tara.open("cy"), tara.items(0, 1)
    shown = {first: 2, second: 1}
    tom.rubric("rubric", lambda items: items[0].update(points=0.5))
    refused = tara.save(card, items=[first], shown=shown)
    assert (refused.status_code, costs(visit)["cy"]) == (409, None)
    assert "now gives 0.5, not 2" in refused.json["error"]
    tara.save(card, items=[second], shown=shown)
    assert costs(visit)["cy"] == 1


def test_what_only_looks_like_markup_reaches_the_marker_the_formgrader_and_the_feedback(visit, tara):
    course = visit.course
    work = course.work(**RIGHT, cost="For a<b and r>1 it is **constant**.").add("So 2*3*4.", "setup", "markdown")
    course.hand_in("zed", work)
    course.grade()
    card = tara.open("zed")
    tara.save(card, points=1)
    notebook = tara.client.get(f"/api/marking/hw1/notebook/{card['id']}/hw1/cost").json["html"]
    stored = (course.root / "autograded/zed/hw1/hw1.ipynb").read_text()
    feedback = Pages(course.classroom()).of("zed")["hw1.html"].decode()
    for page in (card["html"], notebook, stored, feedback):
        assert "<p>For a&lt;b and r&gt;1 it is <strong>constant</strong>.</p>" in page
        assert "<p>So 2*3*4.</p>" in page
    assert '"typed">For a&lt;b and r&gt;1 it is **constant**.<' in card["html"]
