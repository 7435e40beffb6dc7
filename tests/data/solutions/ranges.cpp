class Solution {
public:
    vector<double> statisticsProbability(int num) {
        valarray<double> row(5 * num + 1);
        row[0] = 1;
        while (num--) {
            valarray<double> next(row.size());
            for (int d : views::iota(0, 6)) next += row.shift(-d) / 6.0;
            row = next;
        }
        return {begin(row), end(row)};
    }
};
