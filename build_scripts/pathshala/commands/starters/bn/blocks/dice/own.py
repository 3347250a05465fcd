from pathlib import Path

path = (
    "rolls.txt"  # @param {type:"file", label:"চালের file"}
)

text = Path(path).read_text(encoding="utf-8-sig")
rolls = [int(word) for word in text.split()]
if not rolls:
    raise SystemExit("কোনো সংখ্যা পাওয়া গেল না।")
print(f"সবচেয়ে বড় চাল: {max(rolls)}")
