/* A plain, right solver, in the part of C that is also C++. */
#include <stdio.h>

typedef struct { int at[5][7]; } Board;

static int steps, path[30][3];

static void fall(Board *b) {
    for (int x = 0; x < 5; x++)
        for (int y = 0, top = 0; y < 7; y++) {
            int color = b->at[x][y];
            b->at[x][y] = 0;
            if (color) b->at[x][top++] = color;
        }
}

static int clear_runs(Board *b) {
    const Board old = *b;
    int found = 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7 && old.at[x][y]; y++) {
            int color = old.at[x][y];
            if (x < 3 && old.at[x + 1][y] == color && old.at[x + 2][y] == color)
                b->at[x][y] = b->at[x + 1][y] = b->at[x + 2][y] = 0, found = 1;
            if (y < 5 && old.at[x][y + 1] == color && old.at[x][y + 2] == color)
                b->at[x][y] = b->at[x][y + 1] = b->at[x][y + 2] = 0, found = 1;
        }
    return found;
}

static int search(const Board *b, int depth) {
    int blocks = 0;
    for (int x = 0; x < 5; x++) blocks |= b->at[x][0];
    if (depth == steps) return !blocks;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7 && b->at[x][y]; y++)
            for (int g = 1; g >= -1; g -= 2) {
                if (x + g < 0 || x + g > 4 || (g < 0 && b->at[x - 1][y])) continue;
                Board next = *b;
                next.at[x][y] = b->at[x + g][y];
                next.at[x + g][y] = b->at[x][y];
                do fall(&next); while (clear_runs(&next));
                path[depth][0] = x, path[depth][1] = y, path[depth][2] = g;
                if (search(&next, depth + 1)) return 1;
            }
    return 0;
}

/* Reads a puzzle and prints its answer, with `end` after each move. */
static void solve(char end) {
    static Board b;
    if (scanf("%d", &steps) != 1) return;
    for (int x = 0; x < 5; x++)
        for (int y = 0, color; scanf("%d", &color) == 1 && color; y++) b.at[x][y] = color;
    if (!search(&b, 0)) puts("-1");
    else for (int i = 0; i < steps; i++) printf("%d %d %d%c", path[i][0], path[i][1], path[i][2], end);
}
