class Solution {
public:
    vector<double> dicesProbability(int n) {
        return answer;
    }
};
