// A libFuzzer target: any EEPROM image resumes or is dropped, and then keeps a new game.
#include <EEPROM.h>
#include <stdlib.h>

#include "../../devices/standalone/match.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Saves saves = {};
    Match match = {};
    // The rest is written over a good game, since the fuzzer would seldom hit on one.
    if (size < 4) return 0;
    memset(EEPROM.bytes, 0xFF, sizeof EEPROM.bytes);
    saves.begin();
    saves.start({1, uint8_t(data[0] % 8), uint8_t(data[1] % 8), data[2], data[3], {}});
    for (size_t at = 4; at + 3 <= size; at += 3) {
        if (data[at] & 1) EEPROM.bytes[data[at + 1]] = data[at + 2];
        else saves.add(uint16_t(data[at + 1] << 8 | data[at + 2]));
    }

    saves = {};
    saves.begin();
    match.resume(saves);
    saves.start({7, 0, 2, 1, 0, {}});
    saves.add(1234);
    saves = {};
    saves.begin();
    if (!saves.open(match.plan) || match.plan.seed != 7 || saves.next() != 1234) abort();
    return 0;
}
