"""বাজারঘরের ডেটার যেটুকু এই পাঠে লাগে।"""

import shop

SHARES = shop.WEIGHTS.tolist()
delivery_times = shop.delivery_times
gamma_pdf = shop.gamma_density


def true_density(points):
    return shop.true_density(points)
