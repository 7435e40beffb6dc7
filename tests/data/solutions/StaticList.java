class Solution {
    static List<Integer> answer = new ArrayList<>();

    public List<Integer> numberOfDice(int n) {
        for (int s = n; s <= 6 * n; s++) answer.add(ways(n, s));
        return answer;
    }

    int ways(int i, int s) {
        if (i == 0) return s == 0 ? 1 : 0;
        return IntStream.rangeClosed(1, 6).map(d -> ways(i - 1, s - d)).sum();
    }
}
