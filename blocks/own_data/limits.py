"""কত বড় আর কত ছোট data পড়া হবে।"""

MAX_MB = 20
MAX_UNPACKED_MB = 40
MAX_ROWS = 200_000
MAX_COLUMNS = 1000
MIN_VALUES = 10


def check_rows(count):
    # header আর শিরোনামের জন্য একটু ছাড়।
    if count > MAX_ROWS + 100:
        raise SystemExit(
            f"সারি বা মান {MAX_ROWS:,}-এর বেশি। "
            "এলোমেলোভাবে একটি অংশ বেছে নিয়ে সেটি দিন।"
        )


def check_columns(count):
    if count > MAX_COLUMNS:
        raise SystemExit(
            f"কলাম {MAX_COLUMNS}-এর বেশি। "
            "শুধু দরকারি কলামটি আলাদা file-এ দিন।"
        )


def check_size(size, limit, what):
    if size > limit * 2**20:
        raise SystemExit(
            f"{what} {size / 2**20:.1f} MB, "
            f"আর সীমা {limit} MB। "
            "শুধু দরকারি কলামটি CSV করে দিন।"
        )
