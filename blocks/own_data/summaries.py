"""কোন মান আসলে ওপরের মানগুলোর মোট বা গড়।

নাম দেখে সন্দেহ হয়, আর হিসাব মিললে নিশ্চিত হওয়া যায়।
"""

import math
import re
import statistics
import unicodedata
from collections import Counter
from functools import cache

from limits import MIN_VALUES

TOTALS = "(sub-?)?totals?|sum|(সর্ব|উপ)?মোট|যোগফল"
FIGURES = (
    "average|avg|mean|median|m(ax|in)imum|highest|lowest"
    "|count|sd|std|stdev|গড়|মধ্যক|সর্বোচ্চ|সর্বনিম্ন"
)
WORDS = f"{TOTALS}|{FIGURES}|max|min"
ANY_WORD = re.compile(WORDS)
BEFORE = "((grand|class|overall|section|শ্রেণির) )?"
AFTER = (
    r"( (marks?|score|value|নম্বর|মান))?( *\(.*\))?[ :ঃ=.]*"
)
# শেষের এতগুলো সারিতে নামহীন যোগফল খোঁজা হয়।
TAIL = 6


@cache
def kind_of(label):
    """label None হলে কোনো সারিরই নাম নেই।"""
    if not label:
        return "plain" if label is None else "blank"
    text = unicodedata.normalize("NFC", label).lower()
    if not ANY_WORD.search(text):
        return "plain"
    # Max বা Min কারও নামও হতে পারে।
    kinds = {
        "total": TOTALS,
        "figure": FIGURES,
        "name": WORDS,
    }
    for kind, words in kinds.items():
        if re.fullmatch(f"{BEFORE}({words}){AFTER}", text):
            return kind
    # যেমন “Dhaka Total”, কিন্তু “Colgate Total”-ও।
    has_word = re.search(
        rf"(^|\W)({WORDS})($|[ :(-])", text
    )
    return "hint" if has_word else "plain"


def find(values, labels):
    """{অবস্থান: নিশ্চিত কি না}। বাকি মানগুলো ডেটা।"""
    kinds = [kind_of(label) for label in labels]
    counts = Counter(labels)
    alone = [counts[label] == 1 for label in labels]
    found = by_labels(values, kinds, alone)
    # বারবার আসা “average” হিসাবে না মিললে সেটি শ্রেণির নাম।
    unsure = {
        labels[i] for i, sure in found.items() if not sure
    }
    common = {
        name for name in unsure if name and counts[name] > 2
    }
    if common:
        pairs = zip(labels, kinds, strict=True)
        kinds = [
            "plain" if a in common else b for a, b in pairs
        ]
        found = by_labels(values, kinds, alone)
    rest = [i for i in range(len(values)) if i not in found]
    for place, sure in by_sums(
        [values[i] for i in rest]
    ).items():
        # যে সারির নিজের নাম আছে, সেটি ডেটাও হতে পারে।
        found[rest[place]] = (
            sure and not labels[rest[place]]
        )
    return found


def by_labels(values, kinds, alone):
    tail = len(values)
    while tail and kinds[tail - 1] != "plain":
        tail -= 1
    tail = max(tail, len(values) - 2 * TAIL)
    found, data, group, total = {}, [], [], 0
    for i, (value, kind) in enumerate(
        zip(values, kinds, strict=True)
    ):
        sure = None
        if kind != "plain":
            sums = [total, math.fsum(group[-1000:])]
            adds_up = len(group) > 1 and any(
                is_sum(value, s) for s in sums
            )
            if kind == "total" or adds_up:
                sure = True
            elif i < tail:
                sure = in_the_middle(
                    value, kind, group[-1000:], alone[i]
                )
            else:
                follows = found.get(i - 1, False)
                fits = is_figure(value, data) or is_figure(
                    value, group
                )
                sure = at_the_end(
                    kind, fits, follows, alone[i]
                )
                if kind == "hint" and value > max(
                    group, default=value
                ):
                    sure = False
        if sure is not None:
            found[i] = sure
            continue
        if i - 1 in found:
            group = []
        data.append(value)
        group.append(value)
        total += value
    return found


def in_the_middle(value, kind, group, alone):
    """True: বাদ, False: জিজ্ঞেস করতে হবে, None: ডেটা।"""
    if kind == "hint":
        return (
            False
            if value > max(group, default=value)
            else None
        )
    if kind == "blank":
        return None
    return not alone and is_figure(value, group)


def at_the_end(kind, fits, follows, alone):
    if kind == "hint":
        return follows if fits else None
    if kind == "blank":
        return fits and follows
    return fits or (kind == "figure" and alone)


def by_sums(values):
    """শেষের কয়েকটি মানের একটি যদি ওপরের সবগুলোর যোগফল হয়।"""
    for cut in range(
        len(values) - 1, len(values) - TAIL - 1, -1
    ):
        if cut < MIN_VALUES:
            break
        head, tail = values[:cut], values[cut:]
        total, largest = (
            math.fsum(head),
            max(map(abs, head)),
        )
        if abs(total) > largest and any(
            is_sum(v, total) for v in tail
        ):
            # কয়েকটি ছোট মানের যোগফল কাকতালীয়ভাবেও মেলে।
            telling = abs(total) > 3 * largest
            return {
                cut + i: telling
                and (is_sum(v, total) or is_figure(v, head))
                for i, v in enumerate(tail)
            }
    *head, last = values or [0]
    is_finer = len(head) >= MIN_VALUES and all(
        decimals(v) < decimals(last) for v in head
    )
    if is_finer and rounds_to(statistics.fmean(head), last):
        return {len(head): False}
    return {}


def is_sum(value, total):
    close = math.isclose(value, total, rel_tol=0.01)
    return close and total != 0 and rounds_to(total, value)


def is_figure(value, data):
    if len(data) < 2:
        return False
    ways = [
        statistics.fmean,
        statistics.median,
        min,
        max,
        len,
        math.fsum,
    ]
    spread = (
        [statistics.stdev, statistics.pstdev]
        if len(data) < 5000
        else []
    )
    return any(
        rounds_to(way(data), value) for way in ways + spread
    )


def rounds_to(exact, value):
    return abs(exact - value) <= 0.51 * 10 ** -decimals(
        value
    )


def decimals(value):
    return len(f"{value:.6f}".rstrip("0").partition(".")[2])
