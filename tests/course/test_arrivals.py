from datetime import datetime

import pytest
from lms_files import ZONE, saved

from autograder.course.arrivals import ArrivalLine, read_arrivals
from autograder.course.errors import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "student,submitted\ns1,2027-03-04 00:04\ns2,\n",
        'Student ID,Submitted at\ns1,"Mar 4, 2027 at 12:04am"\ns2,-\n',
        "student;date;time\ns1;04.03.2027;0:04\n",
        "student,assignment,submitted,time zone\ns1,hw1,2027-03-04 05:04,UTC\nS1,hw1,2027-03-04T05:04:00Z,\n",
    ],
)
def test_ways_of_typing_the_same_time(tmp_path, text):
    assert read_arrivals(saved(tmp_path, text), ZONE) == [ArrivalLine("s1", datetime(2027, 3, 4, 0, 4, tzinfo=ZONE), 0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("student,submitted\ns1,2027-03-04", "line 2: .* has no time of day"),
        ("student,submitted\ns1,Mar 4 at 12:04am", "not a full date"),
        ("student,submitted\ns1,3/4/2027 0:04", "ambiguous"),
        ("student,submitted\n,2027-03-04 00:04", "student is missing"),
        ("student,submitted\ns1,2027-03-04 00:04\ns1,2027-03-05 00:04", "different time on line 2"),
        ("student,hw,submitted\ns1,hw1,2027-03-04 00:04\ns2,hw2,2027-03-05 00:04", "another assignment"),
        ("student,score\ns1,3", "needs the columns student and submitted"),
    ],
)
def test_unclear_times_are_refused(tmp_path, text, cause):
    with pytest.raises(Refusal, match=cause):
        read_arrivals(saved(tmp_path, text), ZONE)
