import pytest
from lms_files import saved

from autograder.course.errors import Refusal
from autograder.course.groups import Membership, read_groups


@pytest.mark.parametrize(
    "text",
    [
        "assignment,group,student\nhw1,A,s1\nhw1,A,s2\nhw2,B,s1\n",
        "Partners\n\nUsername;Team;Homework;Notes\ns1;A;hw1;\ns2; a ;HW1;new\ns1;B;hw2;\nS1;b;hw2;again\n",
    ],
)
def test_ways_of_typing_the_same_groups(tmp_path, text):
    expected = [Membership("hw1", "A", "s1", 0), Membership("hw1", "A", "s2", 0), Membership("hw2", "B", "s1", 0)]
    assert read_groups(saved(tmp_path, text)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("assignment,group,student\nhw1,A,s1\nHW1,B,S1", "line 3: S1 is also in the group 'A' for HW1, on line 2"),
        ("assignment,group,student\nhw1,A,s1\nhw1,,s2", "line 3: the group is missing"),
        ("assignment,group,student\nhw1,A,s1,s2", "more cells than headings"),
        ("assignment,group,student,partner\nhw1,A,s1,s2", "'partner' is not read"),
        ("assignment,group,student,Student 2\nhw1,A,s1,s2", "'Student 2' is not read"),
        ("assignment,group,student\nhw1,A,s1\nhw1,N/A,s2", "line 3: all under 'N/A' would share"),
        ("assignment,group,student\nhw1,-,s1", "works alone"),
        ("assignment,group,student\nhw1,No group,s1", "works alone"),
        ("assignment,Section,group,student\nh,A,1,s1\nh,A,1,s2\nh,B,1,s3\nh,B,1,s4", "two sections have a group '1'"),
        ("group,student\nA,s1", "needs the columns"),
    ],
)
def test_unclear_groups_are_refused(tmp_path, text, cause):
    with pytest.raises(Refusal, match=cause):
        read_groups(saved(tmp_path, text))


def test_partners_may_be_in_different_sections(tmp_path):
    text = "assignment,section,group,student\nh,A,1,s1\nh,A,1,s2\nh,B,1,s3"
    assert [member.group for member in read_groups(saved(tmp_path, text))] == ["1"] * 3
