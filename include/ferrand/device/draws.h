// Part of ferrand. From an engine's words to uniforms and normals.
//
// `Draws<State>` has everything that can be drawn from a state. Each state's header picks one of the styles here.

#ifndef FERRAND_DEVICE_DRAWS_H_
#define FERRAND_DEVICE_DRAWS_H_

#include "generated/normal.h"
#include "generated/uniform.h"

namespace ferrand {

template <class State>
struct Draws;

// Every scalar takes one word, and normals come from the quantile function. `Words` has a vendor's formulas.
template <class TheEngine, class TheWords>
struct Quantiles {
    typedef TheEngine Engine;
    typedef TheWords Words;
    typedef typename Engine::Word Word;
    // Whether Poisson values come from one word each, and whether the state is fit for methods that take more.
    enum { inverts = true, may_reject = true };
    // Whether a state can give the uniform 1 for ever. It is read for slotted states only.
    enum { may_stick = false };

    template <class State>
    static FERRAND_FUNCTION Word word(State &state) { return Engine::next(state); }
    template <class State>
    static FERRAND_FUNCTION float uniform(State &state) { return Words::uniform(Engine::next(state)); }
    template <class State>
    static FERRAND_FUNCTION double uniform_double(State &state) { return Words::uniform_double(Engine::next(state)); }
    template <class State>
    static FERRAND_FUNCTION float normal(State &state, int = 0) { return Normal::quantile(top(Engine::next(state))); }
    template <class State>
    static FERRAND_FUNCTION double normal_double(State &state, int = 0) {
        return Normal::quantile_double(Engine::next(state));
    }

    template <class State>
    static FERRAND_FUNCTION Array<float, 2> normal2(State &state) {
        const Array<Word, 2> words = Engine::template take<2>(state);
        return pair(low(words[0]), low(words[1]));
    }
    template <class State>
    static FERRAND_FUNCTION Array<double, 2> normal2_double(State &state) {
        return pair_double(Engine::template take<16 / sizeof(Word)>(state));
    }

    static FERRAND_FUNCTION u32 top(u32 word) { return word; }
    static FERRAND_FUNCTION u32 top(u64 word) { return high(word); }

    static FERRAND_FUNCTION Array<float, 2> pair(u32 first, u32 second) {
        return Normal::pair(Words::uniform(first), Words::angle(second));
    }
    static FERRAND_FUNCTION Array<float, 4> two_pairs(Array<u32, 4> words) {
        return concatenate(pair(words[0], words[1]), pair(words[2], words[3]));
    }
    static FERRAND_FUNCTION Array<double, 2> pair_double(Array<u32, 4> words) {
        return Normal::pair(Words::polar_uniform(words[0], words[1]), Words::polar_uniform(words[2], words[3]));
    }
    static FERRAND_FUNCTION Array<double, 2> pair_double(Array<u64, 2> words) { return pair_double(halves(words)); }

    static FERRAND_FUNCTION Array<u32, 4> halves(Array<u64, 2> words) {
        const Array<u32, 4> all = {{low(words[0]), high(words[0]), low(words[1]), high(words[1])}};
        return all;
    }
};

// The same for Sobol, whose successive words are not independent, and MTGP32, whose threads must draw equally often.
template <class Engine, class Words>
struct OneWordEach : Quantiles<Engine, Words> {
    enum { may_reject = false };
};

// The flags of a slot that holds a normal.
enum { slot_empty, slot_normal, slot_log_normal };

// Scalar normals are drawn in pairs. The second waits in a slot of the state for the next call with the same flag.
template <class Pairs>
struct Slotted : Pairs {
    enum { inverts = false, may_reject = true };

    template <class State>
    static FERRAND_FUNCTION void empty_slots(State &state) {
        state.boxmuller_flag = state.boxmuller_flag_double = slot_empty;
        state.boxmuller_extra = 0;
        state.boxmuller_extra_double = 0;
    }

    template <class State>
    static FERRAND_FUNCTION float normal(State &state, int flag = slot_normal) {
        if (state.boxmuller_flag != flag) return first_of_pair(state, flag);
        state.boxmuller_flag = slot_empty;
        return state.boxmuller_extra;
    }

    template <class State>
    static FERRAND_FUNCTION float first_of_pair(State &state, int flag) {
        const Array<float, 2> pair = Pairs::normal2(state);
        state.boxmuller_extra = pair[1];
        state.boxmuller_flag = flag;
        return pair[0];
    }

    template <class State>
    static FERRAND_FUNCTION double normal_double(State &state, int flag = slot_normal) {
        if (state.boxmuller_flag_double != flag) {
            const Array<double, 2> pair = Pairs::normal2_double(state);
            state.boxmuller_extra_double = pair[1];
            state.boxmuller_flag_double = flag;
            return pair[0];
        }
        state.boxmuller_flag_double = slot_empty;
        return state.boxmuller_extra_double;
    }
};

// A double takes two words.
template <class Engine, class Words>
struct WideUniforms : Quantiles<Engine, Words> {
    template <class State>
    static FERRAND_FUNCTION double uniform_double(State &state) {
        const Array<u32, 2> words = Engine::template take<2>(state);
        return Words::uniform_double(words[0], words[1]);
    }
};

// An MRG's raw words do not fill 32 bits, so it has formulas of its own. A vendor adds `word`.
template <class TheEngine, class Mrg, class TheWords>
struct MrgPairs {
    typedef TheEngine Engine;
    typedef TheWords Words;
    typedef u32 Word;
    enum { may_stick = true };

    template <class State>
    static FERRAND_FUNCTION float uniform(State &state) { return Mrg::uniform(Engine::next(state)); }
    template <class State>
    static FERRAND_FUNCTION double uniform_double(State &state) { return Mrg::uniform_double(Engine::next(state)); }

    template <class State>
    static FERRAND_FUNCTION Array<float, 2> normal2(State &state) {
        const Array<u32, 2> raw = Engine::template take<2>(state);
        return Normal::pair(Mrg::uniform(raw[0]), Mrg::angle(raw[1]));
    }
    template <class State>
    static FERRAND_FUNCTION Array<double, 2> normal2_double(State &state) {
        const Array<u32, 2> raw = Engine::template take<2>(state);
        return Normal::pair(Mrg::uniform_double(raw[0]), Mrg::uniform_double(raw[1]));
    }
};

// Inlined, this would be merged with the usual case, and would stop a user's loop from being unrolled.
FERRAND_RARE_FUNCTION float extreme_log_normal(float z, float mean, float stddev) {
    return Normal::log_normal(z, mean, stddev);
}

// A test of the parameters, unlike one of each value, can be taken out of a loop.
FERRAND_FUNCTION float log_normal(float z, float mean, float stddev) {
    const float value = Normal::moderate_log_normal(z, mean, stddev);
    return Normal::is_moderate(mean, stddev) ? value : extreme_log_normal(z, mean, stddev);
}
FERRAND_FUNCTION float log_normal(float z, double mean, double stddev) { return Normal::log_normal(z, mean, stddev); }

// The next log-normal of a state. `flag` marks its slot, if it has one.
template <class State>
FERRAND_FUNCTION float next_log_normal(State &state, int flag, float mean, float stddev) {
    return log_normal(Draws<State>::normal(state, flag), mean, stddev);
}

// The same for a slotted state whose loops are too long to take a test out of. The slot's test serves for both.
template <class State>
FERRAND_FUNCTION float next_log_normal_by_one_test(State &state, int flag, float mean, float stddev) {
    const int held = state.boxmuller_flag, usable = Normal::is_moderate(mean, stddev) ? flag : -1;
    float z = state.boxmuller_extra;
    state.boxmuller_flag = slot_empty;
    if (held != usable) {
        if (usable != flag) {
            if (held != flag) z = Draws<State>::first_of_pair(state, flag);
            return extreme_log_normal(z, mean, stddev);
        }
        z = Draws<State>::first_of_pair(state, flag);
    }
    return Normal::moderate_log_normal(z, mean, stddev);
}

template <int Size>
FERRAND_FUNCTION Array<float, Size> log_normals(Array<float, Size> z, float mean, float stddev) {
    Array<float, Size> values;
    FERRAND_UNROLLED for (int i = 0; i < Size; ++i) values[i] = Normal::moderate_log_normal(z[i], mean, stddev);
    if (!Normal::is_moderate(mean, stddev)) {
        FERRAND_UNROLLED for (int i = 0; i < Size; ++i) values[i] = Normal::log_normal(z[i], mean, stddev);
    }
    return values;
}

template <class T, int Size>
FERRAND_FUNCTION Array<T, Size> log_normals(Array<T, Size> values, T mean, T stddev) {
    FERRAND_UNROLLED for (int i = 0; i < Size; ++i) values[i] = Normal::log_normal(values[i], mean, stddev);
    return values;
}

template <class Words, int Size>
FERRAND_FUNCTION Array<float, Size> uniforms(Array<u32, Size> words) {
    Array<float, Size> values;
    FERRAND_UNROLLED for (int i = 0; i < Size; ++i) values[i] = Words::uniform(words[i]);
    return values;
}

// Two doubles of two words each.
template <class State>
FERRAND_FUNCTION Array<double, 2> uniform2_double(State &state) {
    typedef typename Draws<State>::Words Words;
    const Array<u32, 4> w = Draws<State>::Engine::template take<4>(state);
    const Array<double, 2> values = {{Words::uniform_double(w[0], w[1]), Words::uniform_double(w[2], w[3])}};
    return values;
}

template <class State>
FERRAND_FUNCTION Array<double, 4> uniform4_double(State &state) {
    const Array<double, 2> first = uniform2_double(state);
    return concatenate(first, uniform2_double(state));
}

template <class State>
FERRAND_FUNCTION Array<float, 4> normal4(State &state) {
    return Draws<State>::two_pairs(Draws<State>::Engine::template take<4>(state));
}

template <class State>
FERRAND_FUNCTION Array<double, 4> normal4_double(State &state) {
    const Array<double, 2> first = Draws<State>::normal2_double(state);
    return concatenate(first, Draws<State>::normal2_double(state));
}

}  // namespace ferrand

#endif  // FERRAND_DEVICE_DRAWS_H_
