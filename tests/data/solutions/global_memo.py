memo = {}

def ways(i, s):
    if i == 0:
        return int(s == 0)
    if (i, s) not in memo:
        memo[i, s] = sum(ways(i - 1, s - d) for d in range(1, 7))
    return memo[i, s]

def numberOfDice(n):
    return [ways(n, s) for s in range(n, 6 * n + 1)]
