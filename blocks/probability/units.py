import numpy as np

from shop import true_density


def density_in_days(days):
    hours = 24 * days
    return true_density(hours) * 24


print("অর্ডারের এক ঘণ্টা পরে density")
print(f"প্রতি ঘণ্টায়: {true_density(1):.4f}")
print(f"প্রতি দিনে: {density_in_days(1 / 24):.2f}")

hours = np.linspace(0, 24, 1000)
days = np.linspace(0, 1, 1000)
by_hours = np.trapezoid(true_density(hours), hours)
by_days = np.trapezoid(density_in_days(days), days)

print("\nপ্রথম দিনেই পৌঁছানোর probability")
print(f"ঘণ্টার হিসাবে: {by_hours:.3f}")
print(f"দিনের হিসাবে: {by_days:.3f}")
