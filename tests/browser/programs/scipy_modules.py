import numpy as np
from scipy import (
    cluster,
    fft,
    integrate,
    interpolate,
    io,
    linalg,
    ndimage,
    optimize,
    signal,
    sparse,
    spatial,
    special,
    stats,
)

x = np.random.default_rng(0).normal(size=(30, 3))
square = x.T @ x
print(optimize.linprog([1, 2], A_ub=[[-1, -1]], b_ub=[-1]).fun)
print(optimize.minimize(optimize.rosen, [0, 0], method="L-BFGS-B").x)
print(integrate.quad(np.cos, 0, 1), interpolate.CubicSpline([0, 1, 2], [0, 1, 4])(1.5))
print(linalg.expm(square / 99), linalg.schur(square + 1j)[0], linalg.qr(np.float32(square))[1])
print(
    sparse.linalg.spsolve(sparse.csr_array(square), np.ones(3)),
    sparse.csgraph.dijkstra(abs(square)),
)
# Unpacked, because the index's repr names its type, which on stock is not a laptop's.
print(*spatial.KDTree(x).query([0, 0, 0]))
print(spatial.ConvexHull(x).volume, cluster.hierarchy.ward(x)[-1])
print(signal.butter(2, 0.3), fft.dct(x[0]), ndimage.median_filter(x, 3)[0])
print(
    special.jv(1, 2), special.hyp2f1(1, 2, 3, 0.5), special.wofz(1j), special.btdtria(2, 0.3, 0.5)
)
print(stats.ttest_ind(x[0], x[1]), stats.beta.ppf(0.3, 2, 3), stats.gamma.fit(abs(x[:, 0]), floc=0))
print(stats.qmc.Sobol(2, rng=0).random(2), stats.binomtest(3, 9).proportion_ci())
io.savemat("a.mat", {"x": x})
print(
    io.loadmat("a.mat")["x"].sum(),
    np.linalg.eig(square + 1j)[0],
    np.random.default_rng(0).zipf(2, 3),
)
try:
    spatial.Delaunay([[0, 0], [1, 1]])
except spatial.QhullError as error:
    print(str(error)[:30])
