// Dice Yut. It is right, but leaves its state in static fields, closes its output and calls exit.
import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    static final int GOAL = 21;
    static final int[] NEXT = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
        21, 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
    static final int[] SCORE = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36,
        38, 40, 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    static Scanner in = new Scanner(System.in);
    static int[] rolls = new int[10], at = new int[4];
    static int best;

    static void search(int turn, int score) {
        if (turn == 10) best = Math.max(best, score);
        for (int i = 0; turn < 10 && i < 4 && (i == 0 || at[i - 1] != 0); i++) {
            int from = at[i], to = from == 5 ? 22 : from == 10 ? 25 : from == 15 ? 27 : NEXT[from];
            for (int step = 1; step < rolls[turn]; step++) to = NEXT[to];
            boolean isTaken = to == at[0] || to == at[1] || to == at[2] || to == at[3];
            if (from == GOAL || (to != GOAL && isTaken)) continue;
            at[i] = to;
            search(turn + 1, score + SCORE[to]);
            at[i] = from;
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i < 10; i++) rolls[i] = in.nextInt();
        search(0, 0);
        try (PrintWriter out = new PrintWriter(System.out)) {
            out.print(best);
        }
        System.exit(0);
    }
}
