import sys

import js

js.left_behind = sys.left_behind = 1
with open("/tmp/left_behind", "w") as file:
    file.write("1")
print("left")
