// cuRAND's device API. This is compiled against ferrand's headers and against NVIDIA's, with CELLS naming the result.

// CUDA 13 deprecates double4, which cuRAND returns.
#define __NV_NO_VECTOR_DEPRECATION_DIAG
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>

#include "kernels.hpp"

namespace {

DRAW(Word, curand(s));
DRAW(Uniform, curand_uniform(s));
DRAW(UniformDouble, curand_uniform_double(s));
DRAW(Normal, curand_normal(s));
DRAW(NormalDouble, curand_normal_double(s));
DRAW(LogNormal, curand_log_normal(s, p.mean32, p.stddev32));
DRAW(LogNormalDouble, curand_log_normal_double(s, p.mean, p.stddev));
DRAW(Poisson, curand_poisson(s, p.lambda));
DRAW(Discrete, curand_discrete(s, static_cast<curandDiscreteDistribution_t>(p.table)));
DRAW(Word4, curand4(s));
DRAW(Uniform4, curand_uniform4(s));
DRAW(Uniform4Double, curand_uniform4_double(s));
DRAW(Normal4, curand_normal4(s));
DRAW(Normal4Double, curand_normal4_double(s));
DRAW(LogNormal4, curand_log_normal4(s, p.mean32, p.stddev32));
DRAW(LogNormal4Double, curand_log_normal4_double(s, p.mean, p.stddev));

struct Seeded {
    template <class State>
    __device__ void operator()(unsigned long long seed, unsigned id, unsigned long long offset, State *state) const {
        curand_init(seed, id, offset, state);
    }
};

template <class Word, bool Scrambled>
struct Sobol : SobolTables<Word> {
    template <class State>
    __device__ void operator()(unsigned long long, unsigned, unsigned long long offset, State *state) const {
        const Word position = sobol_position(offset);
        if constexpr (Scrambled) {
            curand_init(this->vectors_of(blockIdx.x), this->constant_of(blockIdx.x), position, state);
        } else {
            curand_init(this->vectors_of(blockIdx.x), position, state);
        }
    }
};

struct Mtgp32 {
    mtgp32_kernel_params_t *tables = nullptr;

    Mtgp32() {
        CHECK(cudaMalloc(&tables, sizeof *tables));
        CHECK(curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, tables));
    }
    void operator()(curandStateMtgp32_t *states, int count) const {
        CHECK(curandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, tables, count, SEED));
    }
};

template <class Family>
void add_distributions(const Family &family, bool rejects) {
    family.template add_continuous<Word, Uniform, UniformDouble, Normal, NormalDouble, LogNormal, LogNormalDouble>();
    // Where cuRAND only rounds a normal, ferrand has more to do.
    constexpr double ROUNDED = 0.6;
    for (const double lambda : family.job.lambdas) {
        const bool rounds = rejects ? lambda > 4000 : lambda >= 1000;
        const double target = rounds ? ROUNDED : rejects && lambda >= 64 ? 2 : PARITY;
        family.template add_poisson<Poisson>("poisson", lambda, target);
    }
    for (const double lambda : {100, 10000}) {
        curandDiscreteDistribution_t table = nullptr;
        CHECK(curandCreatePoissonDistribution(lambda, &table));
        family.template add_poisson<Discrete>("discrete", lambda, lambda < 2000 ? PARITY : ROUNDED, table);
    }
}

template <class State, class Seeder>
auto add(Cells &cells, const Job &job, const char *name, Seeder seeder, double init_target = PARITY) {
    const Family<State, Seeder> family{cells, job, name, seeder};
    family.template add_init<Uniform>(init_target);
    add_distributions(family, std::is_same_v<Seeder, Seeded>);
    return family;
}

template <class State, bool Scrambled, class Vectors, class Word>
void add_sobol(Cells &cells, const Job &job, const char *name, curandDirectionVectorSet_t set,
               curandStatus_t (*get_vectors)(Vectors **, curandDirectionVectorSet_t),
               curandStatus_t (*get_constants)(Word **)) {
    Vectors *vectors = nullptr;
    Word *constants = nullptr;
    CHECK(get_vectors(&vectors, set));
    CHECK(get_constants(&constants));
    const SobolTables<Word> tables{*upload(vectors, DIMENSIONS), upload(constants, DIMENSIONS)};
    add<State>(cells, job, name, Sobol<Word, Scrambled>{tables});
}

}  // namespace

Cells CELLS(const Job &job) {
    Cells cells;
    add<curandStateXORWOW_t>(cells, job, "XORWOW", Seeded(), 5);
    add<curandStateMRG32k3a_t>(cells, job, "MRG32k3a", Seeded(), 20);
    add<curandStatePhilox4_32_10_t>(cells, job, "Philox", Seeded(), 1)
        .add_continuous<Word4, Uniform4, Uniform4Double, Normal4, Normal4Double, LogNormal4, LogNormal4Double>("4");
    add_distributions(Family<curandStateMtgp32_t, Mtgp32, CURAND_NUM_MTGP32_PARAMS>{cells, job, "MTGP32", {}}, false);
    add_sobol<curandStateSobol32_t, false>(cells, job, "Sobol32", CURAND_DIRECTION_VECTORS_32_JOEKUO6,
                                           curandGetDirectionVectors32, curandGetScrambleConstants32);
    add_sobol<curandStateScrambledSobol32_t, true>(cells, job, "ScrambledSobol32",
                                                   CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6,
                                                   curandGetDirectionVectors32, curandGetScrambleConstants32);
    add_sobol<curandStateSobol64_t, false>(cells, job, "Sobol64", CURAND_DIRECTION_VECTORS_64_JOEKUO6,
                                           curandGetDirectionVectors64, curandGetScrambleConstants64);
    add_sobol<curandStateScrambledSobol64_t, true>(cells, job, "ScrambledSobol64",
                                                   CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6,
                                                   curandGetDirectionVectors64, curandGetScrambleConstants64);
    return cells;
}
