// The chance of each sum of n dice, from n up to 6n.
// ways(i, s) is the number of ways for i dice to add up to s.
// Time O(n^2), space O(n^2).

#include <cmath>
#include <iostream>
#include <vector>

class Solution {
public:
    std::vector<double> dicesProbability(int n) {
        memo.assign(n + 1, std::vector<double>(6 * n + 1));
        double total = std::pow(6, n);
        std::vector<double> answer(5 * n + 1);
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = ways(n, s) / total;
        }
        return answer;
    }

private:
    // Counts are doubles: an int overflows at n = 14, and a long long at n = 27.
    std::vector<std::vector<double>> memo; // The memo is keyed on both i and s.

    double ways(int i, int s) {
        if (s < i || s > 6 * i) { // This sum can't be rolled.
            return 0;
        }
        if (i == 0) { // With no dice, the sum is 0.
            return 1;
        }
        if (memo[i][s] != 0) { // A 0 means that the count isn't known yet.
            return memo[i][s];
        }
        double count = 0;
        for (int face = 1; face <= 6; face++) {
            count += ways(i - 1, s - face);
        }
        memo[i][s] = count;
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
