from rolling import roll

times = 4  # @step [4, 10000]

print(f"Mean: {roll(times).mean():.2f}")
