// Mayan Puzzle: holds standard input to the statement's format and limits, byte for byte.
//
//   validator [--max-steps N] [--bottom-row] < input
//
// The options narrow the limits for a group of tests. C++11 or later.

#include <cstdio>
#include <cstdlib>
#include <string>

constexpr int kMaxSteps = 5;
constexpr int kExitValid = 42;
constexpr int kExitInvalid = 43;
constexpr int kExitUsage = 2;

constexpr int kWidth = 5;
constexpr int kHeight = 7;
constexpr int kColors = 10;

[[noreturn]] void reject(const std::string& reason) {
    std::fprintf(stderr, "%s\n", reason.c_str());
    std::exit(kExitInvalid);
}

// Takes the input one byte at a time, and forgives nothing.
class Reader {
public:
    int number(const std::string& name, int low, int high) {
        const std::string expected =
            name + " from " + std::to_string(low) + " to " + std::to_string(high);
        if (!atDigit()) fail(expected);
        int value = take() - '0';
        while (atDigit()) {
            if (value == 0) fail("no leading zero");
            value = value * 10 + (take() - '0');
            if (value > high) fail(expected);
        }
        if (value < low || value > high) fail(expected);
        return value;
    }

    void expect(int byte, const std::string& name) {
        if (next_ != byte) fail(name);
        if (byte != EOF && take() == '\n') ++line_;
    }

    [[noreturn]] void fail(const std::string& expected) const {
        reject("line " + std::to_string(line_) + ": expected " + expected);
    }

private:
    bool atDigit() const { return next_ >= '0' && next_ <= '9'; }

    int take() {
        const int byte = next_;
        next_ = std::getchar();
        return byte;
    }

    int next_ = std::getchar();
    int line_ = 1;
};

// board[x][y] is a color, or 0 for an empty cell.
using Board = int[kWidth][kHeight];

void rejectRuns(const Board& board) {
    for (int x = 0; x < kWidth; ++x) {
        for (int y = 0; y < kHeight && board[x][y] != 0; ++y) {
            const int color = board[x][y];
            if ((x + 2 < kWidth && board[x + 1][y] == color && board[x + 2][y] == color) ||
                (y + 2 < kHeight && board[x][y + 1] == color && board[x][y + 2] == color)) {
                reject("a run starts at (" + std::to_string(x) + ", " + std::to_string(y) + ")");
            }
        }
    }
}

int main(int argc, char** argv) {
    int maxSteps = kMaxSteps;
    int maxHeight = kHeight;
    for (int i = 1; i < argc; ++i) {
        const std::string option = argv[i];
        if (option == "--bottom-row") {
            maxHeight = 1;
        } else if (option == "--max-steps" && i + 1 < argc) {
            maxSteps = std::atoi(argv[++i]);
        } else {
            std::fputs("usage: validator [--max-steps N] [--bottom-row] < input\n", stderr);
            return kExitUsage;
        }
    }

    Reader reader;
    reader.number("n", 1, maxSteps);
    reader.expect('\n', "a line feed after n");

    Board board = {};
    int blocks = 0;
    for (auto& column : board) {
        int height = 0;
        while (const int color = reader.number("a number", 0, kColors)) {
            if (height == maxHeight) {
                reader.fail("a column of height at most " + std::to_string(maxHeight));
            }
            column[height++] = color;
            reader.expect(' ', "a space after a color");
        }
        reader.expect('\n', "a line feed after the 0");
        blocks += height;
    }
    reader.expect(EOF, "the end of the input");

    if (blocks == 0) reject("the board has no blocks");
    rejectRuns(board);
    return kExitValid;
}
