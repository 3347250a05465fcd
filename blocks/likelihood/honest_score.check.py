import numpy as np


def check(answer):
    cases = [
        ([1.0, 3.0], [4.0, 6.0, 8.0]),
        ([10.0, 20.0, 60.0], [1.0, 5.0]),
        ([0.1, 0.3], [0.05, 0.1, 0.2, 0.9]),
    ]
    for train, test in cases:
        train = np.array(train)
        test = np.array(test)
        got = answer.held_out_ll(train, test)
        assert got is not None, (
            "function-টি কিছু return করছে না।"
        )
        assert np.ndim(got) == 0, (
            "উত্তর হবে একটি সংখ্যা, array নয়।"
        )
        doubled = answer.held_out_ll(
            train, np.tile(test, 2)
        )
        assert np.isclose(got, doubled), (
            "একই test data দুবার দিলে উত্তর বদলে যাচ্ছে। LL হলো গড়, যোগফল নয়।"
        )
        other = answer.held_out_ll(train * 3, test)
        assert not np.isclose(got, other), (
            "train বদলালেও উত্তর বদলাচ্ছে না। scale কোন data থেকে শিখছেন?"
        )
        scale = train.mean()
        expected = -test.mean() / scale - np.log(scale)
        assert np.isclose(got, expected), (
            f"train {train} আর test {test} হলে LL {expected:.3f}, এসেছে {got:.3f}।"
        )
