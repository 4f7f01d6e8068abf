// A game with its chance and its bots. It prints its record on the serial port as it goes.
#pragma once

#include "saves.h"

class Match
{
  public:
    Plan plan;
    bee_game game;

    bool start()
    {
        if (!plan.people || plan.people > plan.players || !startGame(game, plan)) return false;
        events = {eventList, EVENTS, 0};
        game.events = &events;
        bee_seed(&chance, plan.seed, 0);
        steps = 0;
        printHeader();
        return true;
    }

    // Plays the saved game again, up to the next question for a person.
    bool resume(Saves &saves)
    {
        if (!saves.open(plan) || !start()) return false;
        while (!isOver()) {
            bee_move move = needsNobody() ? automaticMove() : saves.next();
            if (move == BEE_NO_MOVE) break;
            if (!take(move)) return false; // other firmware saved it
            printStep(move);
        }
        return true;
    }

    bool isOver() const
    {
        return !bee_waiting(&game);
    }

    // Bots move before people, as at a host's table.
    uint8_t seatDue() const
    {
        uint8_t waiting = bee_waiting(&game), seat = waiting >> plan.people ? plan.people : 0;
        while (waiting && !bitRead(waiting, seat)) seat++;
        return seat;
    }

    bool needsNobody() const
    {
        uint8_t seat = seatDue();
        return seat == BEE_CHANCE ? !(plan.realDice && bee_dice_due(&game)) : seat >= plan.people;
    }

    // What chance or a bot would play. These are the streams that a host would use.
    bee_move automaticMove() const
    {
        bee_stream stream = chance;
        if (seatDue() == BEE_CHANCE) return bee_sample(&game, &stream);
        bee_seed(&stream, plan.seed, 2 * steps + 1);
        return bee_choose(&game, seatDue(), BEE_BOT_NORMAL, &stream);
    }

    bool take(bee_move move)
    {
        lastSeat = seatDue();
        wasAutomatic = needsNobody();
        bee_sample(&game, &chance);
        steps++;
        return bee_play(&game, lastSeat, move) == BEE_OK;
    }

    void printStep(bee_move move) const
    {
        char text[BEE_MAX_TEXT];
        if (lastSeat != BEE_CHANCE) Serial.write('1' + lastSeat);
        else Serial.print(wasAutomatic ? F("chance") : F("physical"));
        bee_move_text(game.rules, move, text);
        Serial.print(F(": "));
        Serial.print(text);
        Serial.print(F(".\n"));
    }

  private:
    static const uint8_t EVENTS = 8; // enough to pick a sound by
    bee_stream chance;
    bee_events events;
    bee_event eventList[EVENTS];
    uint16_t steps;
    uint8_t lastSeat;
    bool wasAutomatic;

    void printHeader() const
    {
        char text[BEE_MAX_TEXT];
        bee_name(game.rules, text);
        Serial.print(F("\nbeecore record 1\ngame: "));
        Serial.print(text);
        Serial.print(F("\nplayers: "));
        Serial.write('0' + plan.players);
        for (uint8_t option = 0; option < BEE_MAX_OPTIONS; option++) {
            if (!bee_option_text(game.rules, option, plan.options[option], text)) continue;
            Serial.print(F("\noption "));
            Serial.print(text);
        }
        for (uint8_t seat = 0; seat < plan.players; seat++) {
            Serial.print(F("\nseat "));
            Serial.write('1' + seat);
            Serial.print(seat < plan.people ? F(": human") : F(": bot"));
        }
        Serial.print(F("\nedition: 1\nseed: "));
        Serial.print(plan.seed);
        Serial.print(F("\n\n"));
    }
};
