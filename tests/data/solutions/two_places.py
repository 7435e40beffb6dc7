class Solution:
    def statisticsProbability(self, num):
        row = [1]
        for _ in range(num):
            row = [sum(row[max(0, s - 5):s + 1]) for s in range(len(row) + 5)]
        return [round(ways / 6**num, 2) for ways in row]
