"""কোন সারি কেন বাদ গেল, আর কোনটি নিয়ে পাঠককে জিজ্ঞেস করতে হবে।"""

from collections import defaultdict

from cells import quote
from view import LEFT_OUT, UNSURE

ASK, DROP, KEEP = "জিজ্ঞেস করুন", "বাদ দিন", "রাখুন"


class Choice:
    def __init__(self, lines, doubtful):
        self.lines = lines
        self.doubtful = doubtful
        # কারণ: [(লাইন, ঘর), …]
        self.skipped = defaultdict(list)
        self.questions = []

    def skip(self, place, reason):
        self.skipped[reason].append(place)

    def keeps(self, place, reason, sure):
        """সারিটি ডেটা না হওয়ার কারণ থাকলেও রাখা হবে কি না।"""
        if self.lines.names(place[0]) or (
            not sure and self.doubtful == KEEP
        ):
            return True
        if sure or self.doubtful == DROP:
            self.skip(place, reason)
        else:
            self.questions.append((place, reason))
        return False

    def marks(self, used_lines):
        marks = {
            line: (LEFT_OUT, reason)
            for reason, places in self.skipped.items()
            for line, _ in places
            if line not in used_lines
        }
        for (line, _), reason in self.questions:
            marks[line] = (UNSURE, f"{reason}?")
        return marks

    def require_answers(self):
        if not self.questions:
            return
        place, reason = self.questions[0]
        count = len(self.questions)
        more = f" এমন সারি {count}টি।" if count > 1 else ""
        raise SystemExit(
            f"{quote(*place)} কি ডেটা, নাকি {reason}?{more} "
            f"ওপরের টেবিলে {UNSURE} চিহ্ন দেখুন। তারপর "
            f"“সন্দেহের সারি” থেকে “{KEEP}” বা “{DROP}” বাছুন, "
            "অথবা কোন লাইনগুলো নেবেন তা লিখুন।"
        )
