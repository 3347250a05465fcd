"""পাঠক যে লাইনগুলো বেছেছেন, যেমন “2-31, 35”।"""

import math
import re

RANGE = re.compile(
    r"(\d{0,9}) *(?:([-–—:]|থেকে) *(\d{0,9}))?"
)


class Lines:
    def __init__(self, text):
        self.spans = []
        for part in filter(
            str.strip, re.split("[,;]", text)
        ):
            found = RANGE.fullmatch(part.strip())
            if found:
                first, dash, last = found.groups("")
                low = int(first or 0)
                high = (
                    int(last)
                    if last
                    else math.inf
                    if dash
                    else low
                )
            if not found or high < low:
                raise SystemExit(
                    f"লাইনের ঘরে “{part.strip()}” বোঝা গেল না। "
                    "লিখুন এভাবে: 2-31, অথবা 2-10, 15-31।"
                )
            self.spans.append((low, high))

    def __contains__(self, line):
        spans = self.spans
        return not spans or any(
            a <= line <= b for a, b in spans
        )

    def names(self, line):
        """নম্বর ধরে বলা লাইন নিয়ে আর প্রশ্ন চলে না।"""
        return any(line in span for span in self.spans)
