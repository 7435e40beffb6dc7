class Solution {
public:
    int numRollsToTarget(int n, int k, int target) {
        vector<vector<int>> f(n + 1, vector<int>(target + 1));
        f[0][0] = 1;
        for (int i = 1; i <= n; i++)
            for (int s = 1; s <= target; s++) {
                for (int d = 1; d <= k && d <= s; d++) f[i][s] += f[i - 1][s - d];
                f[i][s] %= 1000000007;
            }
        return f[n][target];
    }
};
