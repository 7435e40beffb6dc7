#include <iostream>
using namespace std;

long long count[32][200];

int main() {
    int n;
    cin >> n;
    count[0][0] = 1;
    for (int i = 1; i <= n; i++)
        for (int s = i; s <= 6 * i; s++)
            for (int d = 1; d <= 6 && d <= s; d++) count[i][s] += count[i - 1][s - d];
    for (int s = n; s <= 6 * n; s++) cout << count[n][s] << ' ';
}
