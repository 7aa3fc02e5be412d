// Part of ferrand. The XORWOW engine.

#ifndef FERRAND_DEVICE_XORWOW_H_
#define FERRAND_DEVICE_XORWOW_H_

#include "generated/xorwow.h"
#include "generated/xorwow_jumps.h"
#include "recurrence.h"

namespace ferrand {

struct XorwowFields {
    template <class State>
    static FERRAND_FUNCTION Array<u32, 6> get(const State &state) {
        const Array<u32, 6> words = {{state.v[0], state.v[1], state.v[2], state.v[3], state.v[4], state.d}};
        return words;
    }

    template <class State>
    static FERRAND_FUNCTION void set(State &state, Array<u32, 6> words) {
        // If nvcc sees that words only move along, it keeps second copies of them through a loop.
        FERRAND_UNROLLED for (int i = 0; i < 5; ++i) state.v[i] = opaque_word(words[i]);
        state.d = words[5];
    }
};

typedef Recurrence<Xorwow, XorwowFields, 6> XorwowEngine;

}  // namespace ferrand

#endif  // FERRAND_DEVICE_XORWOW_H_
