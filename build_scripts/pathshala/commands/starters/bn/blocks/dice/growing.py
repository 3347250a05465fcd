from rolling import roll

times = 10  # @step [10, 10000]

print(f"গড়: {roll(times).mean():.2f}")
