public class Homework {
    public static void main(String[] args) {
        for (int s = 2; s <= 12; s++) System.out.println(s + ": " + (6 - Math.abs(s - 7)) + "/36");
    }
}
