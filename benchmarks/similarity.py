"""Precision, recall and CPU time of the similarity report beside copydetect's, on a simulated class.

Run it as `python benchmarks/similarity.py`. Of each 300 students, 30 copy from another: all answers or only some,
as they are or disguised.
"""

import argparse
import io
import itertools
import random
import time
from collections import Counter
from dataclasses import replace

from copydetect import CodeFingerprint, compare_files
from similar_class import edits
from similar_class.students import QUESTIONS, Student, behaviour

from autograder.reports.similarity import Answer, Work, similar_pairs

LIGHT = [edits.rename, edits.reorder, edits.recomment]
HEAVY = [edits.inline_a_step, edits.name_a_step, edits.add_a_line, edits.other_calls, edits.other_loops, *LIGHT]
# The disguise, and how many of the ten answers are copied.
KINDS = {
    "whole, as it is": ([], 10),
    "whole, light disguise": (LIGHT, 10),
    "whole, heavy disguise": (HEAVY, 10),
    "4 answers, as they are": ([], 4),
    "4 answers, light disguise": (LIGHT, 4),
    "4 answers, heavy disguise": (HEAVY, 4),
}
TEMPLATE = [Answer(question.stub, bool(question.arguments)) for question in QUESTIONS]
COPYDETECT_LENGTHS = (25, 15, 40, 60)  # Its default comes first.


def simulated_class(size: int, seed: int) -> tuple[list[Work], dict[frozenset[str], str]]:
    """The work, and the kind of each planted pair."""
    rng = random.Random(seed)
    students = [Student(rng) for _ in range(size)]
    texts = [{question: student.answer(question) for question in QUESTIONS} for student in students]
    involved = rng.sample(range(size), size // 10 * 2)
    planted = {}
    for source, copier, kind in zip(involved[::2], involved[1::2], itertools.cycle(KINDS)):
        disguise, count = KINDS[kind]
        for question in rng.sample(QUESTIONS, count):
            text = texts[source][question]
            if disguise and not question.arguments:
                text = edits.reword(text, rng)
            elif question.arguments:
                for edit in disguise:
                    text = edit(text, rng)
                assert behaviour(text, question) == behaviour(texts[source][question], question), text
            texts[copier][question] = text
        planted[frozenset({f"s{source}", f"s{copier}"})] = kind
    works = []
    for number, own in enumerate(texts):
        answers = {question.name: Answer(text, is_code=False) for question, text in own.items()}
        answers |= {one.name: Answer(own[one], True, behaviour(own[one], one)) for one in QUESTIONS if one.arguments}
        works.append(Work(f"s{number}", answers))
    return works, planted


def code_only(works: list[Work]) -> list[Work]:
    """All that copydetect can read: no written answers, and no behaviour."""
    return [
        replace(work, answers={name: Answer(answer.text) for name, answer in work.answers.items() if answer.is_code})
        for work in works
    ]


def ours(works: list[Work]) -> tuple[list[frozenset[str]], list[frozenset[str]]]:
    """The pairs that stand out, and all that are listed. No cut is chosen with hindsight."""
    pairs = {frozenset({pair.first, pair.second}): pair.stands_out for pair in similar_pairs(works, TEMPLATE)}
    return [pair for pair, stands_out in pairs.items() if stands_out], list(pairs)


def copydetect(works: list[Work], length: int) -> list[list[frozenset[str]]]:
    """Its ranking by the larger of a pair's two similarities, and by the smaller. It gets the template too."""

    def fingerprint(answers, boilerplate=None):
        code = "\n".join(answer.text for answer in answers if answer.is_code)
        return CodeFingerprint("work.py", length, 1, boilerplate, fp=io.StringIO(code))

    boilerplate = list(fingerprint(TEMPLATE).hashes)
    fingerprints = {work.student: fingerprint(work.answers.values(), boilerplate) for work in works}
    scores = {
        frozenset(pair): compare_files(*map(fingerprints.get, pair))[1]
        for pair in itertools.combinations(fingerprints, 2)
    }
    return [sorted(scores, key=lambda pair: -choose(scores[pair])) for choose in (max, min)]


def errors(listed: list[frozenset[str]], planted: dict[frozenset[str], str]) -> int:
    return len(set(listed) ^ planted.keys())


def best_cut(ranking: list[frozenset[str]], planted: dict[frozenset[str], str]) -> list[frozenset[str]]:
    """The top of the ranking with the fewest errors, which only hindsight can choose."""
    return min((ranking[:count] for count in range(2 * len(planted))), key=lambda top: errors(top, planted))


def timed(function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    return result, time.process_time() - start


def report(title: str, listed: list[frozenset[str]], planted: dict[frozenset[str], str], seconds: float) -> None:
    found = len(planted.keys() & set(listed))
    missed = Counter(kind for pair, kind in planted.items() if pair not in listed)
    print(
        f"  {title:<44} precision {found / max(1, len(listed)):.2f}  recall {found / len(planted):.2f}"
        f"  errors {errors(listed, planted):>3}  CPU {seconds:5.1f} s  missed: {dict(missed) or 'none'}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102, 103])
    parser.add_argument("--scale", type=int, default=10, help="also time a class this many times larger; 0 for none")
    options = parser.parse_args()
    for seed in options.seeds:
        works, planted = simulated_class(options.students, seed)
        print(f"A simulated class of {len(works)}, with {len(planted)} planted pairs (seed {seed})")
        runs = [timed(copydetect, works, length) for length in COPYDETECT_LENGTHS]
        cuts = [best_cut(ranking, planted) for rankings, _ in runs for ranking in rankings]
        default_seconds = runs[0][1]
        report("copydetect, default length, best cut", cuts[0], planted, default_seconds)
        best = min(range(len(cuts)), key=lambda index: errors(cuts[index], planted))
        report("copydetect, best settings, best cut", cuts[best], planted, runs[best // 2][1])
        (standing_out, _), seconds = timed(ours, code_only(works))
        report("ours, on the same code", standing_out, planted, seconds)
        (standing_out, listed), seconds = timed(ours, works)
        report("ours, with prose and failures", standing_out, planted, seconds)
        report("ours, with the weak pairs too", listed, planted, seconds)
    if options.scale:
        works, planted = simulated_class(options.students * options.scale, options.seeds[-1])
        (standing_out, _), large_seconds = timed(ours, works)
        print(f"{len(works)} students take {large_seconds / seconds:.1f} times as long as {options.students}")
        report("ours, with prose and failures", standing_out, planted, large_seconds)


if __name__ == "__main__":
    main()
