// The board check with one piece a team, in a learner's style. It passes the sample's one-piece
// cases and has one mistake: try `yut judge small Main.java`.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;

public class Main {
    static final int WAITING = -1, FINISHED = 99;
    static final List<String> THROWS = Arrays.asList("Do", "Gae", "Gul", "Yut", "Mo");

    static int step(int at, int before) {
        if (before == at && at == 5) return 20;
        if (before == at && at == 10) return 25;
        switch (at) {
            case WAITING: return 1;
            case 0: case FINISHED: return FINISHED;
            case 19: case 28: return 0;
            case 22: return before == 21 ? 23 : 27;
            case 24: return 15;
            case 26: return 22;
            default: return at + 1;
        }
    }

    static int move(int at, int steps) {
        for (int before = at; steps > 0; steps--) {
            int next = step(at, before);
            before = at;
            at = next;
        }
        return at;
    }

    static boolean matches(int at, String line) {
        return line.isEmpty() ? at == WAITING || at == FINISHED : at == Integer.parseInt(line);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine());
        for (int number = 1; number <= cases; number++) {
            in.readLine();
            int[] at = {WAITING, WAITING};
            int turn = 0;
            boolean possible = true;
            for (String name : in.readLine().split(" ")) {
                if (at[0] == FINISHED || at[1] == FINISHED) possible = false;
                int steps = THROWS.indexOf(name) + 1;
                at[turn] = move(at[turn], steps);
                if (steps >= 4) continue;
                if (at[turn] == at[1 - turn]) at[1 - turn] = WAITING;
                else turn = 1 - turn;
            }
            possible &= matches(at[0], in.readLine()) & matches(at[1], in.readLine());
            System.out.println("Case #" + number + ": " + (possible ? "YES" : "NO"));
        }
    }
}
