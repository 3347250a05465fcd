import numpy as np

from shop import delivery_times, true_density

scale = delivery_times().mean()


def log_model(t):
    return -t / scale - np.log(scale)


# আসল density জানা থাকলে: ক্ষেত্রফল মেপে
grid = np.linspace(0, 400, 20_000)
p = true_density(grid)
entropy = -np.trapezoid(p * np.log(p), grid)
cross = -np.trapezoid(p * log_model(grid), grid)

# জানা না থাকলে: held-out data-য় গড় নিয়ে
held_out = delivery_times(n=20_000, seed=7)
held_out_ll = log_model(held_out).mean()

print(f"আসল entropy: {entropy:.4f}")
print(f"cross-entropy: {cross:.4f}")
print(f"KL: {cross - entropy:.4f}")
print(f"held-out LL: {held_out_ll:.4f}")
