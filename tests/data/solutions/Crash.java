class Solution {
    public double[] dicesProbability(int n) {
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++) answer[s] = 1.0 / 6;
        return answer;
    }
}
