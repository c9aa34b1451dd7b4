import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bot for `yut match` that captures as much as it can.
 *
 * <pre>yut match --rules family best -- java examples/bots/Bot.java</pre>
 */
public class Bot {
    // Every move has this key once, so the bot needs no JSON library.
    private static final Pattern CAPTURED = Pattern.compile("\"captured\":(\\d+)");

    public static void main(String[] arguments) {
        Scanner questions = new Scanner(System.in);
        while (questions.hasNextLine()) {
            Matcher moves = CAPTURED.matcher(questions.nextLine());
            int choice = 0;
            int most = 0;
            for (int index = 0; moves.find(); index++) {
                int captured = Integer.parseInt(moves.group(1));
                if (captured > most) {
                    most = captured;
                    choice = index;
                }
            }
            System.out.println(choice);
            System.out.flush();
        }
    }
}
