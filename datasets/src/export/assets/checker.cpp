// Mayan Puzzle: accepts an output that has the same integers as the answer, as std::ncmp.cpp does.
//
// It needs testlib.h, which whatever imports the package supplies.

#include "testlib.h"

int main(int argc, char** argv) {
    registerTestlibCmd(argc, argv);
    int position = 0;
    while (!ans.seekEof()) {
        const int expected = ans.readInt();
        const int found = ouf.readInt();
        ++position;
        if (found != expected) {
            quitf(_wa, "number %d: expected %d, found %d", position, expected, found);
        }
    }
    if (!ouf.seekEof()) quitf(_wa, "expected nothing after number %d", position);
    quitf(_ok, "%d numbers", position);
}
