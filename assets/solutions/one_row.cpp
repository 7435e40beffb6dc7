// The chance of each sum of n dice, from n up to 6n.
// One row is enough, if it is filled from the right.
// Time O(n^2), space O(n).

#include <cmath>
#include <iostream>
#include <vector>

class Solution {
public:
    std::vector<double> dicesProbability(int n) {
        // Counts are doubles: an int overflows at n = 14, and a long long at n = 27.
        std::vector<double> ways(6 * n + 1);
        for (int face = 1; face <= 6; face++) {
            ways[face] = 1;
        }
        for (int i = 2; i <= n; i++) {
            for (int s = 6 * i; s >= i; s--) { // The cells to the left are still row i - 1.
                ways[s] = 0;
                // Cells below i - 1 are left over from fewer dice.
                for (int face = 1; face <= 6 && s - face >= i - 1; face++) {
                    ways[s] += ways[s - face];
                }
            }
        }
        double total = std::pow(6, n);
        std::vector<double> answer(5 * n + 1);
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = ways[s] / total;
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
