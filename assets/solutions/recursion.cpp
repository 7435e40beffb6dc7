// The chance of each sum of n dice, from n up to 6n.
// ways(i, s) is the number of ways for i dice to add up to s.
// Time O(6^n), which is too slow for an online judge: try it with --to 7.

#include <cmath>
#include <iostream>
#include <vector>

class Solution {
public:
    std::vector<double> dicesProbability(int n) {
        double total = std::pow(6, n);
        std::vector<double> answer(5 * n + 1);
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = ways(n, s) / total;
        }
        return answer;
    }

private:
    double ways(int i, int s) {
        if (s < i || s > 6 * i) { // This sum can't be rolled.
            return 0;
        }
        if (i == 0) { // With no dice, the sum is 0.
            return 1;
        }
        double count = 0;
        for (int face = 1; face <= 6; face++) {
            count += ways(i - 1, s - face);
        }
        return count;
    }
};

int main() {
    int n = 0;
    std::cin >> n;
    std::cout.precision(15);
    for (double chance : Solution().dicesProbability(n)) {
        std::cout << chance << '\n';
    }
}
