// The chance of each sum of n dice, from n up to 6n.
// Each sum hands a sixth of its chance to each of the next six sums.
// Time O(n^2), space O(n).

#include <iostream>
#include <map>
#include <vector>

class Solution {
public:
    std::vector<double> dicesProbability(int n) {
        std::map<int, double> row = {{0, 1.0}}; // With no dice, the sum is 0.
        for (int i = 1; i <= n; i++) {
            std::map<int, double> next;
            for (const auto &entry : row) {
                for (int face = 1; face <= 6; face++) {
                    next[entry.first + face] += entry.second / 6;
                }
            }
            row = next;
        }
        std::vector<double> answer(5 * n + 1);
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = row[s];
        }
        return answer;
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
