#include <iostream>
using namespace std;

int count[31][1001];

int numRollsToTarget(int n, int k, int target) {
    count[0][0] = 1;
    for (int i = 1; i <= n; i++)
        for (int s = 0; s <= target; s++) {
            count[i][s] = 0;
            for (int d = 1; d <= k && d <= s; d++) (count[i][s] += count[i - 1][s - d]) %= 1000000007;
        }
    return count[n][target];
}

int main() { cout << numRollsToTarget(30, 30, 500); }
