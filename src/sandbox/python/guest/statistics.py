def mean(numbers):
    numbers = list(numbers)
    return sum(numbers) / len(numbers)


fmean = mean


def median(numbers):
    numbers = sorted(numbers)
    middle = len(numbers) // 2
    return numbers[middle] if len(numbers) % 2 else (numbers[middle - 1] + numbers[middle]) / 2


def _spread(numbers, lost_degrees):
    numbers = list(numbers)
    centre = mean(numbers)
    return sum((number - centre) ** 2 for number in numbers) / (len(numbers) - lost_degrees)


def variance(numbers):
    return _spread(numbers, 1)


def pvariance(numbers):
    return _spread(numbers, 0)


def stdev(numbers):
    return variance(numbers) ** 0.5


def pstdev(numbers):
    return pvariance(numbers) ** 0.5
