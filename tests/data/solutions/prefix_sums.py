class Solution:
    def dices_sum(self, n):
        row = [1.0]
        for _ in range(n):
            prefix = [0.0] + list(accumulate(row))
            row = [(prefix[min(s + 1, len(row))] - prefix[max(s - 5, 0)]) / 6 for s in range(len(row) + 5)]
        return [[n + index, chance] for index, chance in enumerate(row)]
