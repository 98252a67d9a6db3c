// coin_game from Java, with JNA. Run: java -cp /usr/share/java/jna.jar Example.java
import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;

public class Example {
    public static class SizeT extends IntegerType {
        public SizeT() { this(0); }
        public SizeT(long value) { super(Native.SIZE_T_SIZE, value, true); }
    }

    // coin_game_scores is two int64_t, so a long[2] serves.
    public interface CoinGame extends Library {
        int coin_game_solve(long[] coins, SizeT len, long[] scores);
        int coin_game_moves(long[] coins, SizeT len, byte[] sides);
        String coin_game_status_message(int status);
    }

    static final String NAME = Platform.isWindows() ? "coin_game.dll"
        : Platform.isMac() ? "libcoin_game.1.dylib" : "libcoin_game.so.1";
    static final CoinGame LIB = Native.load(NAME, CoinGame.class);

    record Scores(long first, long second) {}

    static class CoinGameException extends RuntimeException {
        final int status;

        CoinGameException(int status) {
            super(LIB.coin_game_status_message(status));
            this.status = status;
        }
    }

    static void check(int status) {
        if (status != 0) throw new CoinGameException(status);
    }

    static Scores solve(long... coins) {
        long[] scores = new long[2];
        check(LIB.coin_game_solve(coins, new SizeT(coins.length), scores));
        return new Scores(scores[0], scores[1]);
    }

    static String moves(long... coins) {
        byte[] sides = new byte[coins.length];
        check(LIB.coin_game_moves(coins, new SizeT(coins.length), sides));
        var line = new StringBuilder();
        for (byte side : sides) line.append("LR".charAt(side));
        return line.toString();
    }

    public static void main(String[] args) {
        Scores scores = solve(8, 1, 2, 7);
        System.out.println("scores: " + scores.first() + " " + scores.second());
        System.out.println("moves: " + moves(8, 1, 2, 7));
        System.out.println("exact: " + solve(9007199254740993L, 1).first());
        try {
            solve(Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);
        } catch (CoinGameException error) {
            System.out.println("error: " + error.getMessage());
        }
    }
}
