class Solution:
    def dicesProbability(self, n):
        print([1 / 6] * 6)
