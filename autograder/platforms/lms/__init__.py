"""The files of Canvas, Blackboard, Moodle and Brightspace: rosters and submissions in, grades and feedback out."""

from autograder.platforms.lms.download import Download, Unmatched, read_download
from autograder.platforms.lms.feedback import feedback_zip
from autograder.platforms.lms.filling import Filled, fill_gradebook, penalty_note
from autograder.platforms.lms.roster import Person, Roster, read_roster
from autograder.platforms.lms.uploads import Upload

__all__ = [
    "Download",
    "Filled",
    "Person",
    "Roster",
    "Unmatched",
    "Upload",
    "feedback_zip",
    "fill_gradebook",
    "penalty_note",
    "read_download",
    "read_roster",
]
