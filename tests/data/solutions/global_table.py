f = [[0] * 70 for _ in range(12)]

class Solution:
    def dicesProbability(self, n: int) -> List[float]:
        f[0][0] = 1
        for i in range(1, n + 1):
            for s in range(i, 6 * i + 1):
                for d in range(1, min(s, 6) + 1):
                    f[i][s] += f[i - 1][s - d]
        return [f[n][s] / 6 ** n for s in range(n, 6 * n + 1)]
