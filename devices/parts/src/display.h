// An HD44780 character display on four data lines, with its R/W pin grounded.
#pragma once

#include <Arduino.h>

struct DisplayWiring {
    uint8_t columns, rows, rs, enable, data[4];
};

class Display : public Print
{
  public:
    // The data sheet's reset by instruction, which works whatever state the display is in.
    void begin(const DisplayWiring &wired)
    {
        wiring = &wired;
        pinMode(wired.rs, OUTPUT);
        pinMode(wired.enable, OUTPUT);
        for (uint8_t pin : wired.data) pinMode(pin, OUTPUT);
        delay(50);
        for (uint8_t step = 0; step < 4; step++) {
            sendNibble(step < 3 ? EIGHT_BITS : FOUR_BITS);
            delay(5);
        }
        send(LOW, TWO_LINES);
        send(LOW, DISPLAY_ON);
        send(LOW, LEFT_TO_RIGHT);
        clear();
    }

    void clear()
    {
        send(LOW, CLEAR);
        delay(3);
    }

    // Rows 2 and 3 continue rows 0 and 1 in the display's memory.
    void moveTo(uint8_t row, uint8_t column = 0)
    {
        send(LOW, SET_ADDRESS | ((row & 1) * 0x40 + (row >> 1) * wiring->columns + column));
    }

    using Print::write;
    size_t write(uint8_t letter) override
    {
        send(HIGH, letter);
        return 1;
    }

  private:
    enum { EIGHT_BITS = 3, FOUR_BITS = 2 };
    enum {
        CLEAR = 0x01,
        LEFT_TO_RIGHT = 0x06,
        DISPLAY_ON = 0x0C,
        TWO_LINES = 0x28,
        SET_ADDRESS = 0x80
    };
    const DisplayWiring *wiring;

    void sendNibble(uint8_t nibble)
    {
        for (uint8_t at = 0; at < 4; at++) digitalWrite(wiring->data[at], bitRead(nibble, at));
        digitalWrite(wiring->enable, HIGH);
        delayMicroseconds(1);
        digitalWrite(wiring->enable, LOW);
    }

    void send(uint8_t rs, uint8_t byte)
    {
        digitalWrite(wiring->rs, rs);
        sendNibble(byte >> 4);
        sendNibble(byte);
        delayMicroseconds(50);
    }
};
