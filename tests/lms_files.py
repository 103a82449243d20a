"""A simulated class with awkward names, as each LMS writes its files."""

import io
import json
import zipfile
from zoneinfo import ZoneInfo

from autograder.course.tables import number
from autograder.platforms.lms import read_roster
from autograder.platforms.lms.columns import find_column

ZONE = ZoneInfo("America/New_York")
IDS = ["student01", "student02_b.c", "student03", "student04"]

CANVAS = """\
Student;ID;SIS User ID;SIS Login ID;Section;Homework 1 (501);Homework 10 (510);Current Score
;;;;;Manual Posting;;
    Points Possible;;;;;20,00;10,00;(read only)
"Ñandú-O'A, Student";1001;S0001;student01;Section 1;;7,50;75,00
"B_2, Student";1002;S0002;student02_b.c;"Section 1; evening";;EX;
"学生, 丙";1003;S0003;student03;Section 1;;;
"=D, Student";1004;S0004;student04;Section 1;;;
"Student, Test";1099;;0a1b2c3d4e5f60718293a4b5c6d7e8f901234567;Section 1;;;
""".encode("utf-8-sig")

BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"\t\
"Homework_1 [Total Pts: 20 Score] |90001"\t"Homework 10 [Total Pts: 10 Score] |90010"\r
"Ñandú-O'A"\t"Student"\t"student01"\t"S0001"\t"2027-03-03 23:58:07"\t"Yes"\t"Needs Grading"\t"7.50"\r
"B_2"\t"Student"\t"student02_b.c"\t"S0002"\t""\t"Yes"\t""\t""\r
"学生"\t"丙"\t"student03"\t"S0003"\t""\t"Yes"\t""\t""\r
"=D"\t"Student"\t"student04"\t"S0004"\t""\t"Yes"\t""\t""\r
""".encode("utf-16")

MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 7001","Student Ñandú-O'A",student01@example.edu,"Submitted for grading",,"20,00",Yes,\
"Wednesday, 3 March 2027, 11:58 PM",-,"Two
lines, ""quoted"" too"
"Participant 7002","Student B_2",student02_b.c@example.edu,"Submitted for grading - 5 mins late",,"20,00",Yes,\
"Thursday, 4 March 2027, 12:04 AM",-,
"Participant 7003","丙 学生",student03@example.edu,"Submitted for grading",,"20,00",Yes,\
"Tuesday, 2 March 2027, 1:15 PM",-,
"Participant 7004","Student =D",student04@example.edu,"No submission",,"20,00",Yes,-,-,
""".encode("utf-8-sig")

MOODLE_GRADEBOOK = """\
"First name","Last name","ID number",Institution,Department,"Email address","Assignment: Homework 1 (Real)",\
"Assignment: Homework 1 (Percentage)","Course total (Real)","Last downloaded from this course"
Student,Ñandú-O'A,S0001,,,student01@example.edu,-,-,7.50,1804000000
Student,B_2,S0002,,,student02_b.c@example.edu,-,-,-,1804000000
丙,学生,S0003,,,student03@example.edu,-,-,-,1804000000
Student,=D,S0004,,,student04@example.edu,-,-,-,1804000000
""".encode()

BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Email,Homework 1 Points Grade <Numeric MaxPoints:20 Weight:5>,\
Homework 1 Weighted Grade <Numeric>,Homework 10 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\r
#S0001,#student01,Ñandú-O'A,Student,a@example.edu,,,7.5,#\r
#S0002,#student02_b.c,B_2,Student,b@example.edu,,,,#\r
#,#student03,学生,丙,c@example.edu,,,,#\r
#S0004,#student04,=D,Student,d@example.edu,,,,#\r
""".encode()

ROSTERS = {"Canvas": CANVAS, "Blackboard": BLACKBOARD, "Moodle": MOODLE, "Brightspace": BRIGHTSPACE}


def receipt(username, date="", files=()):
    lines = [f"Name: Student A ({username})", "Assignment: Homework_1", f"Date Submitted: {date}", "", "Files:"]
    lines += [f"\tOriginal filename: {own}\r\n\tFilename: {kept}\r\n" for own, kept in files]
    return "\r\n".join(lines).encode()


def downloads(first, second, third, earlier):
    """Each LMS's download of three students' notebooks. The first has an earlier attempt, where those are kept."""
    attempt = "Homework_1_{}_attempt_2027-03-{}".format
    return {
        "Canvas": {
            "ñandúoastudent_1001_50009_hw1-2.ipynb": first,
            "b_2student_LATE_1002_50007_hw1.ipynb": second,
            "学生丙_1003_50003_my work_1_2.zip": zip_of({"my work/hw1.ipynb": third}),
        },
        "Blackboard": {
            attempt("student01", "03-23-58-00_hw1.ipynb"): first,
            attempt("student01", "03-23-58-00.txt"): receipt("student01", "Wednesday, March 3, 2027 11:58:00 PM EST"),
            attempt("student01", "01-09-00-00_hw1.ipynb"): earlier,
            attempt("student01", "01-09-00-00.txt"): receipt("student01"),
            attempt("student02_b.c", "04-00-04-00_hw1.ipynb"): second,
            attempt("student02_b.c", "04-00-04-00.txt"): receipt("student02_b.c"),
            attempt("student03", "02-13-15-00_hw1.ipynb"): third,
        },
        "Moodle": {
            "Student Ñandú-O'A_7001_assignsubmission_file/hw1.ipynb": first,
            "Student B 2_7002_assignsubmission_file_/hw1.ipynb": second,
            "丙 学生_7003_assignsubmission_file_hw1.ipynb": third,
        },
        "Brightspace": {
            "30001-4001 - Student Ñandú-O'A - Mar 3, 2027 1158 PM/hw1.ipynb": first,
            "30001-4001 - Student Ñandú-O'A - Mar 1, 2027 900 AM/hw1.ipynb": earlier,
            "30002-4001 - student02_b.c Student B_2 - Mar 4, 2027 12:04 AM/hw1.ipynb": second,
            "30003-4001 - 丙 学生 - Mar 2, 2027 115 PM - hw1.ipynb": third,
            "index.html": b"<html></html>",
        },
    }


def zip_of(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def unzip(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def notebook(*grade_ids, text=""):
    return json.dumps(
        {"cells": [{"metadata": {"nbgrader": {"grade_id": id}}, "source": text} for id in grade_ids]}
    ).encode()


def saved(folder, data, name="class.csv"):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder / name


def uploaded_grades(path, assignment="hw1"):
    """The grades in a file that `export --into` wrote, by student."""
    roster = read_roster(path)
    column = find_column(roster.sheet, assignment, None)
    return {student: number(row[column.index]) for student, row in roster.rows.items()}
