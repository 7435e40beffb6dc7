class Solution:
    def numRollsToTarget(self, n, k, target, memo={}):
        if n == 0:
            return int(target == 0)
        if (n, target) not in memo:
            memo[n, target] = sum(self.numRollsToTarget(n - 1, k, target - d) for d in range(1, k + 1))
        return memo[n, target] % 1000000007
