class Solution:
    def numRollsToTarget(self, n: int, k: int, target: int) -> int:
        @cache
        def dfs(i, s):
            if i == 0:
                return int(s == 0)
            return sum(dfs(i - 1, s - d) for d in range(1, min(k, s) + 1)) % (10**9 + 7)
        return dfs(n, target)
