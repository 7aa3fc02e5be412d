// Part of ferrand. Sobol sequences.
//
// A state has one dimension's `direction_vectors`, a position `i` and its point `x`.

#ifndef FERRAND_DEVICE_SOBOL_H_
#define FERRAND_DEVICE_SOBOL_H_

#include "generated/sobol.h"
#include "recurrence.h"

namespace ferrand {

template <class Word>
struct SobolEngine : Serial<SobolEngine<Word>, Word> {
    enum { bits = 8 * sizeof(Word) };

    template <class State>
    static FERRAND_FUNCTION void start(State &state, const Word *vectors, Word constant, Word offset) {
        const Word selection = Sobol::selection(offset);
        for (int bit = 0; bit < bits; ++bit) {
            const Word vector = vectors[bit];
            state.direction_vectors[bit] = vector;
            if (selection >> bit & 1) constant ^= vector;
        }
        state.i = offset;
        state.x = constant;
    }

    template <class State>
    static FERRAND_FUNCTION void skip(State &state, Word count) {
        const Word position = state.i + count;
        Word point = state.x;
        for (Word changed = Sobol::selection(state.i ^ position); changed != 0; changed &= changed - 1) {
            point ^= state.direction_vectors[lowest_set_bit(changed)];
        }
        state.i = position;
        state.x = point;
    }

    // In Gray code order, the lowest clear bit of the position names the vector that leads on from it.
    template <class State>
    static FERRAND_FUNCTION Word vector_after(const State &state, Word position) {
#ifdef __CUDA_ARCH__
        // A thread's own 32-bit state is in registers, where an index takes a comparison and a move for every vector.
        if (bits == 32 && __isLocal(&state)) {
            const int usual = 8;
            const Word vector = select<0, usual>(state, position);
            if (__builtin_expect(((position + 1) & ((1u << usual) - 1)) != 0, 1)) return vector;
            return select<usual, 32>(state, position);
        }
#endif
        return state.direction_vectors[highest_set_bit(position ^ (position + 1))];
    }

    // The first vector of these whose bit is clear, or else the last.
    template <int First, int End, class State>
    static FERRAND_FUNCTION u32 select(const State &state, Word position) {
        u32 vector = opaque_word(low(state.direction_vectors[End - 1]));
        FERRAND_UNROLLED for (int bit = End - 2; bit >= First; --bit) {
            const u32 candidate = opaque_word(low(state.direction_vectors[bit]));
            vector = position >> bit & 1 ? vector : candidate;
        }
        return vector;
    }

    template <class State>
    static FERRAND_FUNCTION Word next(State &state) {
        const Word point = state.x;
        const Word position = state.i++;
        state.x = point ^ vector_after(state, position);
        return point;
    }
};

}  // namespace ferrand

#endif  // FERRAND_DEVICE_SOBOL_H_
