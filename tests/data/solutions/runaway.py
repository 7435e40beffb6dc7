class Solution:
    def dicesProbability(self, n):
        rows = []
        while n > 0:
            rows.append([1 / 6] * 100000)
