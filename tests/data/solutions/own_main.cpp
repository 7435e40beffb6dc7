#include <bits/stdc++.h>
#define int long long
using namespace std;

vector<int> numberOfDice(int n) {
    vector<int> f(6 * n + 1);
    f[0] = 1;
    for (int i = 1; i <= n; i++)
        for (int s = 6 * n; s >= 0; s--) {
            f[s] = 0;
            for (int d = 1; d <= min(s, 6LL); d++) f[s] += f[s - d];
        }
    return vector<int>(f.begin() + n, f.end());
}

signed main() {
    for (int ways : numberOfDice(2)) printf("%lld\n", ways);
    system("pause");
}
