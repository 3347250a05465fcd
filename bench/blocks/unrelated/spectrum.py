import matplotlib.pyplot as plt
import numpy as np

time = np.arange(2048) / 1024
noise = np.random.default_rng(0).normal(size=time.size)
signal = np.sin(2 * np.pi * 50 * time) + noise
power = np.abs(np.fft.rfft(signal)) ** 2
hertz = np.fft.rfftfreq(time.size, 1 / 1024)
print(f"strongest: {hertz[power.argmax()]:.0f} Hz")
plt.semilogy(hertz, power)
plt.show()
