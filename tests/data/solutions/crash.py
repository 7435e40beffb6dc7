class Solution:
    def dicesProbability(self, n):
        row = [1 / 6] * 6
        return [row[s] for s in range(n, 6 * n + 1)]
