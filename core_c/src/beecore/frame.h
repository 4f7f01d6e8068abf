/* Frames of the serial protocol: COBS with a CRC. Include <beecore.h>. */

#define BEE_MAX_MESSAGE 43
#define BEE_MAX_FRAME 48

/* Collects bytes until they make a frame. Start it as all zeros. */
typedef struct bee_reader {
    uint8_t bytes[BEE_MAX_FRAME];
    uint8_t count;
} bee_reader;

/* Wraps a message and returns the frame's length: 0 if the message is empty or too long. */
uint8_t bee_frame(const uint8_t *message, uint8_t length, uint8_t frame[BEE_MAX_FRAME]);

/* Takes one byte. If that ends a good frame, returns the length of its message, which stays
 * in reader->bytes until the next call. Otherwise returns 0. */
uint8_t bee_read(bee_reader *reader, uint8_t byte);
