import numpy as np

data = np.array([2, 3, 5, 10])
h = 2
x = 4

# প্রতিটি বিন্দু থেকে x কত h দূরে?
u = (x - data) / h
phi = np.exp(-0.5 * u**2) / np.sqrt(2 * np.pi)
density = phi.sum() / (len(data) * h)

print("u:", *[f"{value:g}" for value in u])
print("phi:", *[f"{value:.4f}" for value in phi])
print(f"যোগফল: {phi.sum():.4f}")
print(f"density: {density:.4f}")
