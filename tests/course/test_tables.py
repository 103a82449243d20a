import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lms_files import saved, zip_of

from autograder.course import tables
from autograder.course.errors import Refusal
from autograder.course.tables import plain, read_table, write_table

CLEAN = "id,name\ns1,João Ñ\ns2,Åsa\n"


def read(folder, data):
    return read_table(saved(folder, data), lambda heading: plain(heading) in ("id", "name"), "an id")


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", ", ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", ",,\n", "\n \n")),
        'sep=;\nClass list, spring\n\n"ID ";"Name"\n"s1" ; "João\u00a0N\u0303"\n;\n# left in May\ns2;Åsa\nTotal;2',
    ],
)
def test_ways_of_saving_give_the_same_cells(tmp_path, data):
    table = read(tmp_path, data)
    cells = [(row[table.column("id")], row[table.column("name")]) for row in table.rows]
    assert cells == [("s1", "João Ñ"), ("s2", "Åsa")]


def test_valid_utf8_is_never_taken_for_something_else(tmp_path):
    assert read(tmp_path, "id,name\ns1,林杆Ñ担и劳\n".encode("utf-8-sig")).rows[0].cells == ["s1", "林杆Ñ担и劳"]


def test_lines_are_counted_past_a_cell_of_two_lines(tmp_path):
    table = read(tmp_path, 'id,name\ns1,"two\nlines"\ns2,B\ns3,C\n')
    assert [(row.line, row[0]) for row in table.rows] == [(2, "s1"), (4, "s2"), (5, "s3")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf", "is empty"),
        (zip_of({"xl/workbook.xml": b""}), "save it as CSV"),
        (CLEAN.encode("utf-16-le"), "Save it as CSV"),
        ("s1,A\ns2,B\n", "no header"),
        ("id,name\ns1,A, Student\n", "line 2: there are more cells"),
        ('id,name\ns1,"open\ns2,B\n', "line 2: a cell starts with a quote"),
        ('id,name\ns1,"open\ns2,"B"\n', "line 2: a cell starts with a quote"),
        ("id,name,ID\n", "two columns"),
        (CLEAN * 100, "too large"),
    ],
)
def test_refusals_name_the_cause(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(tables, "MOST_BYTES", 1000)
    with pytest.raises(Refusal, match=cause):
        read(tmp_path, data).column("id")


@given(st.lists(st.text('ab,;" \n', max_size=6), min_size=1, max_size=5))
def test_cells_agree_with_the_csv_module(tmp_path_factory, names):
    table = read(tmp_path_factory.getbasetemp(), write_table([["id", "name"], *(["s", name] for name in names)]))
    assert [row[1] for row in table.rows] == [" ".join(name.split()) for name in names]


def test_text_never_becomes_a_formula():
    data = write_table([["=1+1", " @x", "-2+3", "+a", "a;=b", "-1.5", "Zoë"]])
    assert next(csv.reader(io.StringIO(data.decode()))) == [
        *("\ufeff'=1+1", "' @x", "'-2+3", "'+a", "a;'=b", "-1.5", "Zoë")
    ]
