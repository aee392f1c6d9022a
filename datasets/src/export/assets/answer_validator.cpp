// Mayan Puzzle: holds an answer to the statement's format, byte for byte. It plays no move.
//
//   answer_validator INPUT < answer
//
// C++11 or later.

#include <fstream>
#include <iostream>
#include <iterator>
#include <set>
#include <sstream>
#include <string>

constexpr int kExitValid = 42;
constexpr int kExitInvalid = 43;
constexpr int kExitUsage = 2;

constexpr int kWidth = 5;
constexpr int kHeight = 7;

// The text of every move that stays on the board.
std::set<std::string> allMoves() {
    std::set<std::string> moves;
    for (int x = 0; x < kWidth; ++x) {
        for (int y = 0; y < kHeight; ++y) {
            const std::string cell = std::to_string(x) + " " + std::to_string(y);
            if (x + 1 < kWidth) moves.insert(cell + " 1");
            if (x > 0) moves.insert(cell + " -1");
        }
    }
    return moves;
}

int reject(int line, const std::string& expected) {
    std::cerr << "line " << line << ": expected " << expected << '\n';
    return kExitInvalid;
}

int main(int argc, char** argv) {
    int steps = 0;
    if (argc < 2 || !(std::ifstream(argv[1]) >> steps)) {
        std::cerr << "usage: answer_validator INPUT < answer\n";
        return kExitUsage;
    }

    const std::string answer(std::istreambuf_iterator<char>(std::cin), {});
    if (answer == "-1\n") return kExitValid;

    const std::set<std::string> moves = allMoves();
    std::istringstream lines(answer);
    for (int line = 1; line <= steps; ++line) {
        std::string move;
        if (!std::getline(lines, move) || moves.count(move) == 0) return reject(line, "a move");
        if (lines.eof()) return reject(line, "a line feed");
    }
    return lines.peek() == EOF ? kExitValid : reject(steps + 1, "the end of the answer");
}
