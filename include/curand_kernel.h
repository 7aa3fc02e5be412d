// Part of ferrand. cuRAND's device API: seeding, words and skips, and the headers of the distributions.

#ifndef CURAND_KERNEL_H_
#define CURAND_KERNEL_H_

#include "curand.h"
#include "curand_discrete2.h"
#include "curand_lognormal.h"
#include "curand_normal.h"
#include "curand_poisson.h"
#include "curand_uniform.h"

#ifndef __CUDACC_RTC__
// Programs count on these.
#include <math.h>
#include <stdlib.h>
#include <string.h>
#endif

// XORWOW. A subsequence has 2^67 words.

QUALIFIERS void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                            curandStateXORWOW_t *state) {
    ferrand::XorwowEngine::start<ferrand::XorwowSubsequences, ferrand::XorwowWords>(
        *state, ferrand::Xorwow::curand_seed(seed), subsequence, offset);
    ferrand::Draws<curandStateXORWOW>::empty_slots(*state);
}
QUALIFIERS unsigned int curand(curandStateXORWOW_t *state) { return ferrand::XorwowEngine::next(*state); }
QUALIFIERS void skipahead(unsigned long long n, curandStateXORWOW_t *state) {
    ferrand::XorwowEngine::jump<ferrand::XorwowWords>(*state, n);
}
QUALIFIERS void skipahead_sequence(unsigned long long n, curandStateXORWOW_t *state) {
    ferrand::XorwowEngine::jump<ferrand::XorwowSubsequences>(*state, n);
}

// MRG32k3a. A subsequence has 2^76 words, and a sequence 2^127.

QUALIFIERS void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                            curandStateMRG32k3a_t *state) {
    ferrand::Draws<curandStateMRG32k3a>::Engine::start<ferrand::Mrg32k3aSubsequences, ferrand::Mrg32k3aWords>(
        *state, ferrand::Mrg32k3a::curand_seed(seed), subsequence, offset);
    ferrand::Draws<curandStateMRG32k3a>::empty_slots(*state);
}
QUALIFIERS unsigned int curand(curandStateMRG32k3a_t *state) {
    return ferrand::Draws<curandStateMRG32k3a>::word(*state);
}
// The next raw word, from 1 to 4294967087.
QUALIFIERS double curand_MRG32k3a(curandStateMRG32k3a_t *state) {
    return ferrand::Draws<curandStateMRG32k3a>::Engine::next(*state);
}
QUALIFIERS void skipahead(unsigned long long n, curandStateMRG32k3a_t *state) {
    ferrand::Draws<curandStateMRG32k3a>::Engine::jump<ferrand::Mrg32k3aWords>(*state, n);
}
QUALIFIERS void skipahead_subsequence(unsigned long long n, curandStateMRG32k3a_t *state) {
    ferrand::Draws<curandStateMRG32k3a>::Engine::jump<ferrand::Mrg32k3aSubsequences>(*state, n);
}
QUALIFIERS void skipahead_sequence(unsigned long long n, curandStateMRG32k3a_t *state) {
    ferrand::Draws<curandStateMRG32k3a>::Engine::jump<ferrand::Mrg32k3aSequences>(*state, n);
}

// Philox. A subsequence has 2^66 words.

QUALIFIERS void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                            curandStatePhilox4_32_10_t *state) {
    curandStatePhilox4_32_10_t first;
    ferrand::Draws<curandStatePhilox4_32_10>::Engine::start(first, seed, subsequence, offset);
    ferrand::Draws<curandStatePhilox4_32_10>::empty_slots(first);
    // The GPU merges the store of the empty slots with the one before it, if nothing comes between them.
    ferrand::keep_order();
    *state = first;
}
QUALIFIERS unsigned int curand(curandStatePhilox4_32_10_t *state) {
    return ferrand::Draws<curandStatePhilox4_32_10>::word(*state);
}
QUALIFIERS uint4 curand4(curandStatePhilox4_32_10_t *state) {
    return ferrand::to_vector<uint4>(ferrand::Draws<curandStatePhilox4_32_10>::Engine::take<4>(*state));
}
QUALIFIERS void skipahead(unsigned long long n, curandStatePhilox4_32_10_t *state) {
    ferrand::Draws<curandStatePhilox4_32_10>::Engine::skip(*state, n);
}
QUALIFIERS void skipahead_sequence(unsigned long long n, curandStatePhilox4_32_10_t *state) {
    ferrand::Draws<curandStatePhilox4_32_10>::Engine::skip_subsequences(*state, n);
}

// Sobol. `vectors` are those of one dimension, and are copied.

#define FERRAND_DEFINE(Word, Plain, Scrambled)                                                           \
    QUALIFIERS void curand_init(const Word *vectors, Word offset, Plain *state) {                        \
        ferrand::SobolEngine<Word>::start(*state, vectors, state->c = 0, offset);                        \
    }                                                                                                    \
    QUALIFIERS void curand_init(const Word *vectors, Word constant, Word offset, Scrambled *state) {     \
        ferrand::SobolEngine<Word>::start(*state, vectors, state->c = constant, offset);                 \
    }                                                                                                    \
    QUALIFIERS Word curand(Plain *state) { return ferrand::SobolEngine<Word>::next(*state); }            \
    QUALIFIERS Word curand(Scrambled *state) { return ferrand::SobolEngine<Word>::next(*state); }        \
    QUALIFIERS void skipahead(Word n, Plain *state) { ferrand::SobolEngine<Word>::skip(*state, n); }     \
    QUALIFIERS void skipahead(Word n, Scrambled *state) { ferrand::SobolEngine<Word>::skip(*state, n); }
FERRAND_DEFINE(unsigned int, curandStateSobol32_t, curandStateScrambledSobol32_t)
FERRAND_DEFINE(unsigned long long, curandStateSobol64_t, curandStateScrambledSobol64_t)
#undef FERRAND_DEFINE

// The counting state.

QUALIFIERS void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                            curandStateTest_t *state) {
    state->v = ferrand::low(3 * seed + 31337 * subsequence + offset);
}
QUALIFIERS unsigned int curand(curandStateTest_t *state) { return state->v++; }
QUALIFIERS void skipahead(unsigned long long n, curandStateTest_t *state) { state->v += ferrand::low(n); }

#endif  // CURAND_KERNEL_H_
