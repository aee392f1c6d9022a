// Mayan Puzzle: a depth-first search that tries moves in the order of the answer, so that the
// first solution it finds is the smallest. It skips positions that have failed before, and those
// whose blocks are too far apart for the moves that are left.
//
// C++11 or later. Compile with -O2.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <unordered_set>
#include <vector>

constexpr bool kFileIo = false;

constexpr int kWidth = 5;
constexpr int kHeight = 7;
constexpr int kColors = 10;

// board[x][y] is a color, or 0 for an empty cell.
using Board = std::array<std::array<char, kHeight>, kWidth>;

struct Move {
    int x, y, direction;
};

// ---- The rules ----

void fall(Board& board) {
    for (auto& column : board) {
        std::fill(std::remove(column.begin(), column.end(), 0), column.end(), 0);
    }
}

// Removes all runs at once, and tells whether there were any. Runs are looked for in a copy, since
// a block may be in two of them. A longer run is several overlapping runs of three.
bool clearRuns(Board& board) {
    const Board before = board;
    for (int x = 0; x < kWidth; ++x) {
        for (int y = 0; y < kHeight && before[x][y] != 0; ++y) {
            const char color = before[x][y];
            if (x + 2 < kWidth && before[x + 1][y] == color && before[x + 2][y] == color) {
                board[x][y] = board[x + 1][y] = board[x + 2][y] = 0;
            }
            if (y + 2 < kHeight && before[x][y + 1] == color && before[x][y + 2] == color) {
                board[x][y] = board[x][y + 1] = board[x][y + 2] = 0;
            }
        }
    }
    return board != before;
}

Board play(Board board, Move move) {
    std::swap(board[move.x][move.y], board[move.x + move.direction][move.y]);
    do {
        fall(board);
    } while (clearRuns(board));
    return board;
}

// ---- A lower bound on the moves needed ----

// How many blocks of one color each column has.
using Counts = std::array<int, kWidth>;

constexpr int kNever = 1000;

// Whether these blocks might all vanish without changing column. A column with only one or two of
// them needs a row run, and so must be one of three neighboring columns that all have some.
bool mightVanish(const Counts& counts) {
    std::array<bool, kWidth> inRow{};
    for (int x = 0; x + 2 < kWidth; ++x) {
        if (counts[x] > 0 && counts[x + 1] > 0 && counts[x + 2] > 0) {
            inRow[x] = inRow[x + 1] = inRow[x + 2] = true;
        }
    }
    for (int x = 0; x < kWidth; ++x) {
        if (counts[x] != 0 && counts[x] < 3 && !inRow[x]) return false;
    }
    return true;
}

// Whether they might after at most `shifts` one-column shifts among the columns from x on.
bool mightGather(const Counts& counts, int shifts, int x) {
    if (x + 1 == kWidth) return mightVanish(counts);
    for (int rightward = -shifts; rightward <= shifts; ++rightward) {
        Counts shifted = counts;
        shifted[x] -= rightward;
        shifted[x + 1] += rightward;
        if (mightGather(shifted, shifts - std::abs(rightward), x + 1)) return true;
    }
    return false;
}

// The fewest one-column shifts that might let all these blocks vanish.
int travel(const Counts& counts) {
    const int blocks = std::accumulate(counts.begin(), counts.end(), 0);
    if (blocks < 3) return blocks == 0 ? 0 : kNever;

    static std::vector<int> known(1 << (3 * kWidth), -1);
    int key = 0;
    for (int count : counts) key = key * 8 + count;
    int& shifts = known[key];
    if (shifts < 0) {
        shifts = 0;
        while (!mightGather(counts, shifts, 0)) ++shifts;
    }
    return shifts;
}

// A move shifts at most two blocks to any effect, and if two, they are of different colors.
bool isHopeless(const Board& board, int movesLeft) {
    std::array<Counts, kColors + 1> counts{};
    for (int x = 0; x < kWidth; ++x) {
        for (int color : board[x]) ++counts[color][x];
    }
    int total = 0;
    for (int color = 1; color <= kColors; ++color) {
        const int shifts = travel(counts[color]);
        total += shifts;
        if (shifts > movesLeft || total > 2 * movesLeft) return true;
    }
    return false;
}

// ---- The search ----

// Records a position, and tells whether it is new. One that comes again has failed, or else the
// search would have ended.
bool isNew(const Board& board, int movesLeft) {
    static std::unordered_set<std::string> seen;
    std::string key(1 + kWidth * kHeight, static_cast<char>(movesLeft));
    auto end = key.begin() + 1;
    for (const auto& column : board) end = std::copy(column.begin(), column.end(), end);
    return seen.insert(key).second;
}

// Appends to `answer` the smallest way to clear the board in exactly `movesLeft` moves, if any.
// A board cleared early offers no move, so it fails. Swapping equal colors is a move like any other.
bool solve(const Board& board, int movesLeft, std::vector<Move>& answer) {
    if (movesLeft == 0) return board == Board{};
    if (isHopeless(board, movesLeft) || !isNew(board, movesLeft)) return false;

    for (int x = 0; x < kWidth; ++x) {
        for (int y = 0; y < kHeight && board[x][y] != 0; ++y) {
            for (int direction : {1, -1}) {
                const int target = x + direction;
                if (target < 0 || target >= kWidth) continue;
                // A swap to the left has already been tried, as the neighbor's swap to the right.
                if (direction == -1 && board[target][y] != 0) continue;

                answer.push_back({x, y, direction});
                if (solve(play(board, answer.back()), movesLeft - 1, answer)) return true;
                answer.pop_back();
            }
        }
    }
    return false;
}

int main() {
    if (kFileIo) {
        if (!std::freopen("mayan.in", "r", stdin)) return 1;
        if (!std::freopen("mayan.out", "w", stdout)) return 1;
    }

    int moves;
    if (std::scanf("%d", &moves) != 1) return 1;
    Board board{};
    for (auto& column : board) {
        // A full column ends with a 0 too, as its eighth number.
        for (int y = 0, color; std::scanf("%d", &color) == 1 && color != 0; ++y) {
            column[y] = static_cast<char>(color);
        }
    }

    std::vector<Move> answer;
    if (!solve(board, moves, answer)) std::puts("-1");
    for (const Move& move : answer) std::printf("%d %d %d\n", move.x, move.y, move.direction);
}
