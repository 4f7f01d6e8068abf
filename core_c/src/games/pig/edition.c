/* Written by tools/generate_editions.py from edition-1.toml. */
#include "state.h"

/* clang-format off */
const BEE_ROM uint8_t bee_pig_edition[sizeof(edition)] = {
    100,
};
