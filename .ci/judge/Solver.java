/** A plain, right solver. It makes a new board for every move, and so much garbage. */
class Solver {
    static void solve() {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int steps = in.nextInt();
        int[] board = new int[35];
        for (int x = 0; x < 5; x++)
            for (int y = 0, color; (color = in.nextInt()) != 0; y++) board[7 * x + y] = color;
        String answer = search(board, steps);
        System.out.print(answer == null ? "-1\n" : answer);
    }

    static String search(int[] board, int steps) {
        if (steps == 0) return (board[0] | board[7] | board[14] | board[21] | board[28]) == 0 ? "" : null;
        for (int from = 0; from < 35; from++)
            for (int g = 1; g >= -1 && board[from] != 0; g -= 2) {
                int to = from + 7 * g;
                if (to < 0 || to >= 35 || g < 0 && board[to] != 0) continue;
                int[] next = board.clone();
                next[from] = board[to];
                next[to] = board[from];
                String rest = search(settled(next), steps - 1);
                if (rest != null) return from / 7 + " " + from % 7 + " " + g + "\n" + rest;
            }
        return null;
    }

    static int[] settled(int[] board) {
        int[] fallen = new int[35];
        for (int x = 0; x < 35; x += 7)
            for (int y = 0, top = x; y < 7; y++) if (board[x + y] != 0) fallen[top++] = board[x + y];
        int[] left = null;
        for (int i = 0; i < 35; i++)
            for (int d = 1; d <= 7 && fallen[i] != 0; d += 6)
                if ((d == 1 ? i % 7 < 5 : i < 21) && fallen[i + d] == fallen[i] && fallen[i + 2 * d] == fallen[i]) {
                    if (left == null) left = fallen.clone();
                    left[i] = left[i + d] = left[i + 2 * d] = 0;
                }
        return left == null ? fallen : settled(left);
    }
}
