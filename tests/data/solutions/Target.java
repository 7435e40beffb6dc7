class Solution {
    public int numRollsToTarget(int n, int k, int target) {
        int[] f = new int[target + 1];
        f[0] = 1;
        for (int i = 1; i <= n; i++)
            for (int s = target; s >= 0; s--) {
                f[s] = 0;
                for (int d = 1; d <= k && d <= s; d++) f[s] = (f[s] + f[s - d]) % 1_000_000_007;
            }
        return f[target];
    }
}
