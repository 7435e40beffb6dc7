class Solution:
    def twoSum(self, n):
        row = [1]
        for _ in range(n):
            row = [sum(row[max(0, s - 5):s + 1]) for s in range(len(row) + 5)]
        return row
