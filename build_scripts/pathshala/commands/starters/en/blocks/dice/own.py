from pathlib import Path

path = "rolls.txt"  # @param {type:"file", label:"File of rolls"}

text = Path(path).read_text(encoding="utf-8-sig")
rolls = [int(word) for word in text.split()]
if not rolls:
    raise SystemExit("No numbers were found.")
print(f"Highest roll: {max(rolls)}")
