import matplotlib.pyplot as plt
import numpy as np
from scipy.integrate import solve_ivp


def change(day, state):
    healthy, ill, _ = state
    caught = 0.3 * healthy * ill
    return [-caught, caught - 0.1 * ill, 0.1 * ill]


days = np.linspace(0, 160, 161)
start = [0.999, 0.001, 0]
run = solve_ivp(change, (0, 160), start, t_eval=days)
print(f"peak: day {run.y[1].argmax()}")
plt.plot(days, run.y.T)
plt.show()
