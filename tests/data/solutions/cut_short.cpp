class Solution {
public:
    vector<double> dicesProbability(int n) {
        vector<vector<int>> f(n + 1, vector<int>(6 * n + 1));
        f[0][0] = 1;
        for (int i = 1; i <= n; i++)
            for (int s = i; s <= 6 * i; s++)
                for (int d = 1; d <= 6 && d <= s; d++) f[i][s] += f[i - 1][s - d];
        vector<double> answer;
        for (int s = n; s < 6 * n; s++) answer.push_back(f[n][s] / pow(6, n));
        return answer;
    }
};
