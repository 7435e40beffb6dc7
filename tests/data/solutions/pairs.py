class Solution(object):
    def dices_sum(self, n):
        row = [1.0]
        for _ in range(n):
            row = [sum(row[max(0, s - 5):s + 1]) / 6 for s in range(len(row) + 5)]
        return [[n + index, round(chance, 4)] for index, chance in enumerate(row)]
