class Solution:
    def dicesProbability(self, n)
        return []
