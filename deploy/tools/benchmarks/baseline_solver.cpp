// Prints the seconds of CPU that possibly-wrong/blackjack takes for six decks with resplits,
// and then the return that it found. docs/performance.md says how to build it.
#include <cstdio>
#include <ctime>

#include "blackjack.h"

int main() {
    BJShoe shoe(6);
    BJRules rules;                     // The defaults are the casino table's rules.
    BJStrategy strategy(false, true);  // CDP1, which is how Hitstay values a split.
    BJProgress progress;
    const std::clock_t start = std::clock();
    const BJPlayer* player = new BJPlayer(shoe, rules, strategy, progress);
    const double seconds = double(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf("%f %.9f\n", seconds, double(player->getValue()));
}
