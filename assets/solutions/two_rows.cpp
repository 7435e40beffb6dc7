// The chance of each sum of n dice, from n up to 6n.
// Row i needs only row i - 1, so two rows are enough.
// Time O(n^2), space O(n).

#include <cmath>
#include <iostream>
#include <vector>

class Solution {
public:
    std::vector<double> dicesProbability(int n) {
        // Counts are doubles: an int overflows at n = 14, and a long long at n = 27.
        std::vector<double> row(6 * n + 1);
        row[0] = 1; // With no dice, the sum is 0.
        for (int i = 1; i <= n; i++) {
            std::vector<double> next(6 * n + 1); // Every row starts from zeros.
            for (int s = i; s <= 6 * i; s++) {
                for (int face = 1; face <= 6 && face <= s; face++) {
                    next[s] += row[s - face];
                }
            }
            row = next;
        }
        double total = std::pow(6, n);
        std::vector<double> answer(5 * n + 1);
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = row[s] / total;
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
