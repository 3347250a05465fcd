# @raises IndexError
# Counting starts at 0, so the sixes are at index 5.
counts[6]
