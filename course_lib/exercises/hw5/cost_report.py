import numpy as np
import pandas as pd

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw5._inputs import FORBIDDEN

exercise = Exercise(
    course_lib.cost_report, parts={"method": 1, "misses": 2, "false_alarms": 2, "cost": 2}, forbid=FORBIDDEN
)
exercise.example(
    np.array([1, 1, 0, 0, 0]), pd.DataFrame({"relaxed": [1, 0, 0, 0, 0], "anxious": [1, 1, 1, 1, 0]}), 10.0
)


def trial(rng, N, methods, miss_cost):
    return rng.permutation(N) % 2, pd.DataFrame({name: rng.integers(0, 2, N) for name in methods}), miss_cost


@exercise.cases("one method")
def one_method(rng):
    yield np.array([1, 1, 0]), pd.DataFrame({"rule": [0, 0, 1]}), 10.0
    yield np.array([0]), pd.DataFrame({"rule": [0]}), 10.0
    for N, miss_cost in ((5, 1.0), (12, 2.5)):
        yield trial(rng, N, ["rule"], miss_cost)


@exercise.cases("several methods", weight=2)
def several_methods(rng):
    yield np.array([1, 0]), pd.DataFrame({"never": [0, 0], "always": [1, 1]}), 4.0
    yield trial(rng, 9, ["raw", "scaled", "logistic"], 10.0)
    yield trial(rng, 40, ["d", "b", "a", "c"], 0.5)


@exercise.cases("patients with labels of their own")
def labelled_patients(rng):
    g, called = np.array([1, 1, 0]), [0, 1, 1]
    for index in ([2, 0, 1], [17, 4, 9], ["c", "a", "b"]):
        yield g, pd.DataFrame({"rule": called}, index=index), 10.0
    g, diagnoses, miss_cost = trial(rng, 8, list("gfedcba"), 3.0)
    yield g, diagnoses.set_axis(rng.permutation(8)), miss_cost


@extreme_cases(exercise)
def extremes(rng):
    for scaled in other_units(rng):
        yield np.array([1, 1, 0]), pd.DataFrame({"rule": [0, 1, 0]}), scaled(2)


@exercise.mistake("Misses and false alarms are swapped. A miss is a malignant tumour, class 1, that was called benign.")
def errors_swapped(g, diagnoses, miss_cost):
    return course_lib.cost_report(1 - g, 1 - diagnoses, miss_cost)


@exercise.mistake("This is the total cost. Divide by the number of patients.")
def total_cost(g, diagnoses, miss_cost):
    report = course_lib.cost_report(g, diagnoses, miss_cost)
    return report.assign(cost=report["cost"] * len(g))


@exercise.mistake("Your cost is the plain error rate. Each miss should count `miss_cost` times.")
def error_rate(g, diagnoses, miss_cost):
    return course_lib.cost_report(g, diagnoses, 1)


@exercise.mistake("A miss always costs 10 here. Use the `miss_cost` that is given.")
def fixed_cost(g, diagnoses, miss_cost):
    return course_lib.cost_report(g, diagnoses, 10)


@exercise.mistake('The methods are in the index. They should be an ordinary column, named "method".')
def methods_as_index(g, diagnoses, miss_cost):
    return course_lib.cost_report(g, diagnoses, miss_cost).set_index("method")


@exercise.mistake(
    "The rows are matched with `g` by their labels, as pandas does between two Series. "
    "`g` is in the order of the rows, whatever their labels: compare by position."
)
def aligned_by_label(g, diagnoses, miss_cost):
    truth = pd.Series(g)
    misses = [((truth == 1) & (diagnoses[method] == 0)).sum() for method in diagnoses]
    false_alarms = [((truth == 0) & (diagnoses[method] == 1)).sum() for method in diagnoses]
    report = pd.DataFrame({"method": diagnoses.columns, "misses": misses, "false_alarms": false_alarms})
    return report.assign(cost=(miss_cost * report["misses"] + report["false_alarms"]) / len(g))


@exercise.alternative
def by_whole_table(g, diagnoses, miss_cost):
    report = pd.DataFrame({"false_alarms": diagnoses[g == 0].sum(), "misses": (1 - diagnoses[g == 1]).sum()})
    report["cost"] = (miss_cost * report["misses"] + report["false_alarms"]) / len(g)
    return report.rename_axis("method").reset_index()


@exercise.alternative
def by_counting_pairs(g, diagnoses, miss_cost):
    rows = []
    for method in diagnoses:
        pairs = list(zip(g, diagnoses[method], strict=True))
        misses, false_alarms = pairs.count((1, 0)), pairs.count((0, 1))
        rows.append([method, misses, false_alarms, (miss_cost * misses + false_alarms) / len(g)])
    return pd.DataFrame(rows, columns=["method", "misses", "false_alarms", "cost"])


@exercise.alternative
def by_series_with_the_same_labels(g, diagnoses, miss_cost):
    gaps = diagnoses.sub(pd.Series(g, index=diagnoses.index), axis=0)
    misses, false_alarms = (gaps < 0).sum().to_numpy(), (gaps > 0).sum().to_numpy()
    cost = (miss_cost * misses + false_alarms) / len(g)
    return pd.DataFrame({"method": list(diagnoses), "misses": misses, "false_alarms": false_alarms, "cost": cost})
