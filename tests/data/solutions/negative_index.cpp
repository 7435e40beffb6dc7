class Solution {
public:
    vector<double> dicesProbability(int n) {
        int f[12][80] = {};
        for (int d = 1; d <= 6; d++) f[1][d] = 1;
        for (int i = 2; i <= n; i++)
            for (int s = i; s <= 6 * i; s++)
                for (int d = 1; d <= 6; d++) f[i][s] += f[i - 1][s - d];
        vector<double> answer;
        for (int s = n; s <= 6 * n; s++) answer.push_back(f[n][s] / pow(6, n));
        return answer;
    }
};
