class Solution {
    public double[] dicesProbability(int n) {
        double[] answer = new double[5 * n + 1]
        return answer;
    }
}
