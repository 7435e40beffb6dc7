class Solution {
public:
    vector<double> dicesProbability(int n) {
        if (n == 1) {
            return {};
    }
};
