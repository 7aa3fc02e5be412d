// Part of ferrand. cuRAND's log-normals: exp(mean + stddev * z).
//
// The slot of a state holds z and not the finished value, so every call obeys its own parameters.

#ifndef CURAND_LOGNORMAL_H_
#define CURAND_LOGNORMAL_H_

#include "ferrand/device/curand/states.h"

namespace ferrand {

FERRAND_FUNCTION float next_log_normal(curandStatePhilox4_32_10 &state, int flag, float mean, float stddev) {
    return next_log_normal_by_one_test(state, flag, mean, stddev);
}

}  // namespace ferrand

#define FERRAND_DEFINE(State)                                                                 \
    QUALIFIERS float curand_log_normal(State *state, float mean, float stddev) {              \
        return ferrand::next_log_normal(*state, EXTRA_FLAG_LOG_NORMAL, mean, stddev);         \
    }                                                                                         \
    QUALIFIERS double curand_log_normal_double(State *state, double mean, double stddev) {    \
        const double z = ferrand::Draws<State>::normal_double(*state, EXTRA_FLAG_LOG_NORMAL); \
        return ferrand::Normal::log_normal(z, mean, stddev);                                  \
    }
FERRAND_CURAND_STATES(FERRAND_DEFINE)
#undef FERRAND_DEFINE

#define FERRAND_DEFINE(State)                                                                \
    QUALIFIERS float2 curand_log_normal2(State *state, float mean, float stddev) {           \
        const ferrand::Array<float, 2> z = ferrand::Draws<State>::normal2(*state);           \
        return ferrand::to_vector<float2>(ferrand::log_normals(z, mean, stddev));            \
    }                                                                                        \
    QUALIFIERS double2 curand_log_normal2_double(State *state, double mean, double stddev) { \
        const ferrand::Array<double, 2> z = ferrand::Draws<State>::normal2_double(*state);   \
        return ferrand::to_vector<double2>(ferrand::log_normals(z, mean, stddev));           \
    }
FERRAND_CURAND_PAIRED_STATES(FERRAND_DEFINE)
#undef FERRAND_DEFINE

QUALIFIERS float4 curand_log_normal4(curandStatePhilox4_32_10_t *state, float mean, float stddev) {
    return ferrand::to_vector<float4>(ferrand::log_normals(ferrand::normal4(*state), mean, stddev));
}
FERRAND_OLD_VECTORS_BEGIN
QUALIFIERS double4 curand_log_normal4_double(curandStatePhilox4_32_10_t *state, double mean, double stddev) {
    return ferrand::to_vector<double4>(ferrand::log_normals(ferrand::normal4_double(*state), mean, stddev));
}
FERRAND_OLD_VECTORS_END

#endif  // CURAND_LOGNORMAL_H_
