def hypot(x=0, y=0, *others):
    squares = x * x + y * y
    for other in others:
        squares += other * other
    return sqrt(squares)


def dist(first, second):
    if len(first) != len(second):
        raise ValueError("both points must have the same number of dimensions")
    return hypot(*[a - b for a, b in zip(first, second)])


def prod(factors, *, start=1):
    for factor in factors:
        start *= factor
    return start


def fsum(terms):
    total = lost = 0.0
    for term in terms:
        after = total + term
        lost += (total - after) + term if abs(total) >= abs(term) else (term - after) + total
        total = after
    return total + lost if isfinite(total) else total


def gcd(*numbers):
    divisor = 0
    for number in numbers:
        while number:
            divisor, number = number, divisor % number
    return abs(divisor)


def lcm(*numbers):
    multiple = 1
    for number in numbers:
        multiple = multiple and abs(multiple * number) // gcd(multiple, number)
    return multiple


def isqrt(number):
    if number < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = number
    while root * root > number:
        root = (root + number // root) // 2
    return root


def perm(count, taken=None):
    return prod(range(count, count - (count if taken is None else taken), -1))


def comb(count, taken):
    return perm(count, taken) // factorial(taken)
