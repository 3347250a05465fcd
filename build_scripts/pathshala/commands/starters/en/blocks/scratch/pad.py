# Write your own code here.
print("Welcome!")
