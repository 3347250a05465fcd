# @raises IndexError
# গোনা শুরু হয় 0 থেকে, তাই ছয়ের হিসাব আছে index 5-এ।
counts[6]
