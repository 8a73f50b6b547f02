# Until it is seeded, this draws the very numbers that Math.random would in JavaScript.
import math


class Random:
    def __init__(self, seed=None):
        self.seed(seed)

    def seed(self, seed=None):
        self._state = None
        if seed is not None:
            self._state = 0
            for byte in repr(seed).encode():
                self._state += byte
                self.random()

    def random(self):
        if self._state is None:
            return _draw()
        # Knuth's 64-bit linear congruential generator
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & (1 << 64) - 1
        return (self._state >> 32) / 4294967296

    def getrandbits(self, count):
        bits = 0
        for _ in range(0, count, 16):
            bits = bits << 16 | int(self.random() * 65536)
        return bits >> (-count % 16)

    def randrange(self, start, stop=None, step=1):
        if stop is None:
            start, stop = 0, start
        count = -((start - stop) // step)
        if count <= 0:
            raise ValueError("empty range for randrange()")
        return start + step * int(self.random() * count)

    def randint(self, low, high):
        return self.randrange(low, high + 1)

    def uniform(self, low, high):
        return low + (high - low) * self.random()

    def choice(self, items):
        if not len(items):
            raise IndexError("Cannot choose from an empty sequence")
        return items[int(self.random() * len(items))]

    def choices(self, items, weights=None, *, cum_weights=None, k=1):
        if weights is None and cum_weights is None:
            return [self.choice(items) for _ in range(k)]
        from bisect import bisect
        from itertools import accumulate

        sums = cum_weights or list(accumulate(weights))
        return [items[bisect(sums, self.random() * sums[-1], 0, len(sums) - 1)] for _ in range(k)]

    def shuffle(self, items):
        for place in range(len(items) - 1, 0, -1):
            other = int(self.random() * (place + 1))
            items[place], items[other] = items[other], items[place]

    def sample(self, items, k):
        if not 0 <= k <= len(items):
            raise ValueError("Sample larger than population or is negative")
        left = list(items)
        return [left.pop(int(self.random() * len(left))) for _ in range(k)]

    def gauss(self, mu=0.0, sigma=1.0):
        radius = math.sqrt(-2 * math.log(1 - self.random()))
        return mu + sigma * radius * math.cos(math.tau * self.random())

    normalvariate = gauss

    def expovariate(self, lambd=1.0):
        return -math.log(1 - self.random()) / lambd

    def triangular(self, low=0.0, high=1.0, mode=None):
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        drawn = self.random()
        if drawn > peak:
            return high + (low - high) * math.sqrt((1 - drawn) * (1 - peak))
        return low + (high - low) * math.sqrt(drawn * peak)


_shared = Random()
for _name in dir(Random):
    if not _name.startswith("_"):
        globals()[_name] = getattr(_shared, _name)
