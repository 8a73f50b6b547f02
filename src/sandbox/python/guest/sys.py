def setrecursionlimit(limit):
    """The sandbox's own limit holds, whatever is asked for."""


def getrecursionlimit():
    return 1000
