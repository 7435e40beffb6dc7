class Solution {
public:
    vector<pair<int, double>> dicesSum(int n) {
        map<int, double> row = {{0, 1.0}};
        while (n--) {
            map<int, double> next;
            for (auto [s, chance] : row)
                for (int d = 1; d <= 6; d++) next[s + d] += chance / 6;
            row = next;
        }
        return {row.begin(), row.end()};
    }
};
