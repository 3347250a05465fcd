from rolling import roll

times = 4  # @step [4, 10000]

print(f"গড়: {roll(times).mean():.2f}")
