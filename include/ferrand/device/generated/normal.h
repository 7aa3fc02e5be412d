// Part of ferrand. Generated from kernels/src by `cargo xtask headers`: do not edit.

#ifndef FERRAND_DEVICE_GENERATED_NORMAL_H_
#define FERRAND_DEVICE_GENERATED_NORMAL_H_

#include "../arithmetic.h"

namespace ferrand {

// Standard normals, and log-normals from them.
struct Normal {
    // Box and Muller's transform, sine first.
    static FERRAND_FUNCTION Array<float, 2> pair(float u, float angle) {
        const u32 t1 = (0x7fb504f3u - to_bits(u)) & 0x7f800000u;
        const float t2 = mul_add(u, from_bits(t1), -2.0f);
        const float t3 = mul_add(float_from_signed(t1), 1.6525917e-7f, -177.44568f);
        const float t4 = mul_add(-0.00033229982f, t2, 0.0011091582f);
        const float t5 = mul_add(mul_add(t4, t2, -0.0023360758f), t2, 0.0051837433f);
        const float t6 = mul_add(mul_add(t5, t2, -0.012475382f), t2, 0.03125121f);
        const float t7 = mul_add(mul_add(t6, t2, -0.08333493f), t2, 0.25f);
        const float t8 = square_root(mul_add(t2, mul_add(t7, t2, -1.0f), t3));
        const float t9 = mul_add(angle, 0.63661975f, 12582912.0f);
        const float t10 = mul_add(t9, 5.0f, -62914560.0f);
        const float t11 = mul_add(t10, 8.742278e-9f, mul_add(t10, -0.31415927f, angle));
        const float t12 = mul(t11, t11);
        const float t13 = mul_add(-0.00019511016f, t12, 0.008332121f);
        const float t14 = mul_add(mul(t11, t12), mul_add(t13, t12, -0.16666654f), t11);
        const float t15 = mul_add(-0.001358992f, t12, 0.041655596f);
        const float t16 = mul_add(mul_add(t15, t12, -0.4999988f), t12, 1.0f);
        const u32 t17 = to_bits(t9);
        const u32 t18 = to_bits(t8) ^ ((t17 << 30u) & 0x80000000u);
        const float t19 = from_bits(t18);
        const bool t20 = is_even(t17);
        Array<float, 2> result;
        result[0] = mul(t20 ? t14 : t16, t19);
        result[1] = mul(t20 ? t16 : -t14, t19);
        return result;
    }

    static FERRAND_FUNCTION Array<double, 2> pair(double u, double turns) {
        const u64 t1 = (0x7ff6a09effffffffull - to_bits(u)) & 0x7ff0000000000000ull;
        const double t2 = mul_add(u, from_bits(t1), -2.0);
        const double t3 = from_bits((t1 >> 12u) + 0x40ac000000000000ull);
        const double t4 = mul(t2, t2);
        const double t5 = mul_add(5.229235196670382e-8, t4, 5.17534142020179e-7);
        const double t6 = mul_add(-2.3737299699741126e-7, t4, -9.168546347890995e-7);
        const double t7 = mul_add(mul_add(t5, t4, 1.8462556453101195e-6), t4, 8.738435568297259e-6);
        const double t8 = mul_add(mul_add(t6, t4, -4.038556889641657e-6), t4, -1.8794063049619006e-5);
        const double t9 = mul_add(mul_add(t7, t4, 4.068707428013265e-5), t4, 0.00019531269483939292);
        const double t10 = mul_add(mul_add(t8, t4, -8.877510672762957e-5), t4, -0.00043402821218950326);
        const double t11 = mul_add(mul_add(t9, t4, 0.0009765625052151035), t4, 0.005208333332063157);
        const double t12 = mul_add(mul_add(t10, t4, -0.0022321428259700587), t4, -0.012500000001082265);
        const double t13 = mul_add(t12, t2, mul_add(t11, t4, 0.031250000000048));
        const double t14 = mul_add(mul_add(t13, t2, -0.08333333333332035), t2, 0.24999999999999958);
        const double t15 = mul_add(t3, 1.3862943611198906, -5678.261703147072);
        const double t16 = square_root(mul_add(t2, mul_add(t14, t2, -1.0), t15));
        const double t17 = add(turns, 1688849860263936.0);
        const double t18 = sub(turns, sub(t17, 1688849860263936.0));
        const double t19 = mul(t18, t18);
        const double t20 = mul_add(3.776114867339276, t19, -15.093562333658031);
        const double t21 = mul_add(mul_add(t20, t19, 42.058680285038164), t19, -76.70585965975275);
        const double t22 = mul_add(mul_add(t21, t19, 81.60524927574436), t19, -41.341702240399236);
        const double t23 = mul_add(t18, 6.283185307179586, mul(mul(t18, t19), t22));
        const double t24 = mul_add(7.81018239276653, t19, -26.424256457220302);
        const double t25 = mul_add(mul_add(t24, t19, 60.24462019155044), t19, -85.45681709268865);
        const double t26 = mul_add(mul_add(t25, t19, 64.93939402238394), t19, -19.739208802178478);
        const double t27 = mul_add(t26, t19, 1.0);
        const u64 t28 = to_bits(t17);
        const u64 t29 = to_bits(t16) ^ ((t28 << 62u) & 0x8000000000000000ull);
        const double t30 = from_bits(t29);
        const bool t31 = (t28 & 1ull) == 0ull;
        Array<double, 2> result;
        result[0] = mul(t31 ? t23 : t27, t30);
        result[1] = mul(t31 ? t27 : -t23, t30);
        return result;
    }

    static FERRAND_FUNCTION Array<float, 2> pair_of_pieces(u32 first, u32 second) {
        const float t1 = mul_add(float_from_signed(first), 1.5258789e-5f, 1.5258789e-5f);
        const float t2 = mul(float_from_signed(second), 9.58738e-5f);
        const float t3 = add(t2, 9.58738e-5f);
        const u32 t4 = (0x7fb504f3u - to_bits(t1)) & 0x7f800000u;
        const float t5 = mul_add(t1, from_bits(t4), -2.0f);
        const float t6 = mul_add(float_from_signed(t4), 1.6525917e-7f, -177.44568f);
        const float t7 = mul_add(-0.00033229982f, t5, 0.0011091582f);
        const float t8 = mul_add(mul_add(t7, t5, -0.0023360758f), t5, 0.0051837433f);
        const float t9 = mul_add(mul_add(t8, t5, -0.012475382f), t5, 0.03125121f);
        const float t10 = mul_add(mul_add(t9, t5, -0.08333493f), t5, 0.25f);
        const float t11 = square_root(mul_add(t5, mul_add(t10, t5, -1.0f), t6));
        const float t12 = mul_add(t3, 0.63661975f, 12582912.0f);
        const float t13 = mul_add(t12, 5.0f, -62914560.0f);
        const float t14 = mul_add(t13, 8.742278e-9f, mul_add(t13, -0.31415927f, t3));
        const float t15 = mul(t14, t14);
        const float t16 = mul_add(-0.00019511016f, t15, 0.008332121f);
        const float t17 = mul_add(mul(t14, t15), mul_add(t16, t15, -0.16666654f), t14);
        const float t18 = mul_add(-0.001358992f, t15, 0.041655596f);
        const float t19 = mul_add(mul_add(t18, t15, -0.4999988f), t15, 1.0f);
        const u32 t20 = to_bits(t12);
        const u32 t21 = to_bits(t11) ^ ((t20 << 30u) & 0x80000000u);
        const float t22 = from_bits(t21);
        const bool t23 = is_even(t20);
        Array<float, 2> result;
        result[0] = mul(t23 ? t17 : t19, t22);
        result[1] = mul(t23 ? t19 : -t17, t22);
        return result;
    }

    // The inverse of the distribution function.
    static FERRAND_FUNCTION float quantile(u32 word) {
        const float t1 = float_from_signed(word ^ shift_signed(word, 31u));
        const float t2 = mul_add(t1, 4.656613e-10f, 2.3283064e-10f);
        const float t3 = sub(t2, 1.0f);
        const float t4 = mul_add(-t3, t2, t2);
        const u32 t5 = (0x7fb504f3u - to_bits(t4)) & 0x7f800000u;
        const float t6 = mul_add(t4, from_bits(t5), -2.0f);
        const float t7 = mul_add(float_from_signed(t5), 1.6525917e-7f, -177.44568f);
        const float t8 = mul_add(0.000765726f, t6, -0.0025126466f);
        const float t9 = mul_add(mul_add(t8, t6, 0.0054035336f), t6, -0.012450224f);
        const float t10 = mul_add(mul_add(t9, t6, 0.031210465f), t6, -0.08333575f);
        const float t11 = mul_add(mul_add(t10, t6, 0.2500019f), t6, -1.0f);
        const float t12 = mul_add(t6, t11, t7);
        const float t13 = mul_add(-1.3962862e-11f, t12, 7.373315e-10f);
        const float t14 = mul_add(mul_add(t13, t12, -1.2418939e-8f), t12, -1.0451194e-8f);
        const float t15 = mul_add(mul_add(t14, t12, 2.5661818e-6f), t12, -1.3376583e-5f);
        const float t16 = mul_add(mul_add(t15, t12, -0.00040849738f), t12, 0.0040790006f);
        const float t17 = mul_add(mul_add(t16, t12, 0.16406009f), t12, 1.253314f);
        float v1 = t17;
        if (12.5f < t12) {
            const float t18 = sub(square_root(t12), 4.875f);
            const float t19 = mul_add(mul_add(3.3392e-6f, t18, -2.7581173e-5f), t18, 9.662547e-5f);
            const float t20 = mul_add(mul_add(t19, t18, -0.00021633825f), t18, 0.0004547687f);
            const float t21 = mul_add(mul_add(t20, t18, -0.0011519281f), t18, 0.002562491f);
            const float t22 = mul_add(mul_add(t21, t18, 1.0070035f), t18, 4.641804f);
            v1 = t22;
        }
        const float t23 = from_bits(to_bits(t3) ^ (word & 0x80000000u));
        return mul(v1, t23);
    }

    static FERRAND_FUNCTION double quantile_double(u32 word) {
        const u64 t1 = join(word ^ shift_signed(word, 31u), 0x41400000u);
        const double t2 = sub(from_bits(t1), 2097151.9999999998);
        const double t3 = sub(t2, 1.0);
        const double t4 = mul_add(-t3, t2, t2);
        const u64 t5 = (0x7ff6a09effffffffull - to_bits(t4)) & 0x7ff0000000000000ull;
        const double t6 = mul_add(t4, from_bits(t5), -2.0);
        const double t7 = from_bits((t5 >> 12u) + 0x40ac000000000000ull);
        const double t8 = mul(t6, t6);
        const double t9 = mul_add(-1.1423964661422166e-7, t8, -1.0821657294749304e-6);
        const double t10 = mul_add(5.043183923723608e-7, t8, 1.934156525339496e-6);
        const double t11 = mul_add(mul_add(t9, t8, -3.950829796552754e-6), t8, -1.8816947771096485e-5);
        const double t12 = mul_add(mul_add(t10, t8, 8.67021068366619e-6), t8, 4.0711884046979044e-5);
        const double t13 = mul_add(mul_add(t11, t8, -8.877225697582114e-5), t8, -0.00043402830805305343);
        const double t14 = mul_add(mul_add(t12, t8, 0.0001953077260520194), t8, 0.0009765630654239993);
        const double t15 = mul_add(mul_add(t13, t8, -0.0022321428375790056), t8, -0.012500000000080776);
        const double t16 = mul_add(mul_add(t14, t8, 0.005208333298452415), t8, 0.03125000000096164);
        const double t17 = mul_add(mul_add(t15, t6, t16), t6, -0.08333333333333871);
        const double t18 = mul_add(mul_add(t17, t6, 0.24999999999999226), t6, -1.0);
        const double t19 = mul_add(t7, 1.3862943611198906, -5682.261703147072);
        const double t20 = mul_add(t6, t18, t19);
        const double t21 = mul(t20, t20);
        const double t22 = mul_add(-1.2031672455490866e-27, t21, 5.686349846390741e-24);
        const double t23 = mul_add(-5.39763698183125e-26, t21, -1.473187881940379e-22);
        const double t24 = mul_add(t22, t21, 1.1528531092886272e-21);
        const double t25 = mul_add(t24, t21, -4.179462045768729e-19);
        const double t26 = mul_add(mul_add(t23, t21, 1.733681263848017e-20), t21, 6.346350953946484e-19);
        const double t27 = mul_add(t26, t21, -7.459791709899523e-16);
        const double t28 = mul_add(mul_add(t25, t21, 7.302134689760097e-17), t21, -7.334777470485954e-15);
        const double t29 = mul_add(t27, t21, 2.0294595931135402e-13);
        const double t30 = mul_add(t28, t21, -3.539607720770253e-13);
        const double t31 = mul_add(t29, t21, -3.562055479487308e-11);
        const double t32 = mul_add(t30, t21, 3.8151772863311533e-10);
        const double t33 = mul_add(t32, t21, -1.0771160129270326e-7);
        const double t34 = mul_add(mul_add(t31, t21, 3.5017570476699497e-9), t21, 3.350603553278469e-7);
        const double t35 = mul_add(t34, t21, -0.00029913239675969137);
        const double t36 = mul_add(mul_add(t33, t21, 1.90863843864499e-5), t20, t35);
        const double t37 = mul_add(t36, t20, -0.0006958438223689208);
        const double t38 = mul_add(mul_add(t37, t20, 0.1766126952223765), t20, 1.9476764304307868);
        double v1 = t38;
        if (8.5 < t20) {
            const double t39 = sub(square_root(add(t20, 4.0)), 4.875);
            const double t40 = mul(t39, t39);
            const double t41 = mul_add(1.3292672933717339e-13, t40, 1.4399107779468115e-12);
            const double t42 = mul_add(-9.60281053940316e-13, t40, 9.429460587365185e-12);
            const double t43 = mul_add(t41, t40, -5.873274470017784e-11);
            const double t44 = mul_add(t43, t40, 1.1504603520719681e-10);
            const double t45 = mul_add(mul_add(t42, t40, 1.395336271885626e-10), t40, -2.324389570772116e-9);
            const double t46 = mul_add(t45, t40, -1.0296219207096762e-8);
            const double t47 = mul_add(mul_add(t44, t40, 8.867317280747174e-9), t40, -5.7412755094852686e-8);
            const double t48 = mul_add(mul_add(t46, t40, 3.487970274116627e-7), t40, 1.9565420381733582e-7);
            const double t49 = mul_add(mul_add(t47, t40, -8.562217884483499e-7), t40, 6.992287266901056e-6);
            const double t50 = mul_add(t48, t40, -3.2317334072892866e-5);
            const double t51 = mul_add(t50, t40, -0.00020758055291312147);
            const double t52 = mul_add(mul_add(t49, t40, 9.196428704007135e-5), t40, 0.0004569255699338596);
            const double t53 = mul_add(t51, t40, -0.0011573394974522982);
            const double t54 = mul_add(mul_add(t52, t39, t53), t39, 0.002562126754687513);
            const double t55 = mul_add(mul_add(t54, t39, 1.0070044544251395), t39, 4.641804259128958);
            v1 = t55;
        }
        const u64 t56 = to_bits(t3) ^ join(0u, word & 0x80000000u);
        return mul(v1, from_bits(t56));
    }

    static FERRAND_FUNCTION double quantile_double(u64 word) {
        const u64 t1 = ((word ^ shift_signed(word, 63u)) >> 11u) | 0x3ff0000000000000ull;
        const double t2 = sub(from_bits(t1), 0.9999999999999999);
        const double t3 = sub(t2, 1.0);
        const double t4 = mul_add(-t3, t2, t2);
        const u64 t5 = (0x7ff6a09effffffffull - to_bits(t4)) & 0x7ff0000000000000ull;
        const double t6 = mul_add(t4, from_bits(t5), -2.0);
        const double t7 = from_bits((t5 >> 12u) + 0x40ac000000000000ull);
        const double t8 = mul(t6, t6);
        const double t9 = mul_add(-1.1423964661422166e-7, t8, -1.0821657294749304e-6);
        const double t10 = mul_add(5.043183923723608e-7, t8, 1.934156525339496e-6);
        const double t11 = mul_add(mul_add(t9, t8, -3.950829796552754e-6), t8, -1.8816947771096485e-5);
        const double t12 = mul_add(mul_add(t10, t8, 8.67021068366619e-6), t8, 4.0711884046979044e-5);
        const double t13 = mul_add(mul_add(t11, t8, -8.877225697582114e-5), t8, -0.00043402830805305343);
        const double t14 = mul_add(mul_add(t12, t8, 0.0001953077260520194), t8, 0.0009765630654239993);
        const double t15 = mul_add(mul_add(t13, t8, -0.0022321428375790056), t8, -0.012500000000080776);
        const double t16 = mul_add(mul_add(t14, t8, 0.005208333298452415), t8, 0.03125000000096164);
        const double t17 = mul_add(mul_add(t15, t6, t16), t6, -0.08333333333333871);
        const double t18 = mul_add(mul_add(t17, t6, 0.24999999999999226), t6, -1.0);
        const double t19 = mul_add(t7, 1.3862943611198906, -5682.261703147072);
        const double t20 = mul_add(t6, t18, t19);
        const double t21 = mul(t20, t20);
        const double t22 = mul_add(-1.2031672455490866e-27, t21, 5.686349846390741e-24);
        const double t23 = mul_add(-5.39763698183125e-26, t21, -1.473187881940379e-22);
        const double t24 = mul_add(t22, t21, 1.1528531092886272e-21);
        const double t25 = mul_add(t24, t21, -4.179462045768729e-19);
        const double t26 = mul_add(mul_add(t23, t21, 1.733681263848017e-20), t21, 6.346350953946484e-19);
        const double t27 = mul_add(t26, t21, -7.459791709899523e-16);
        const double t28 = mul_add(mul_add(t25, t21, 7.302134689760097e-17), t21, -7.334777470485954e-15);
        const double t29 = mul_add(t27, t21, 2.0294595931135402e-13);
        const double t30 = mul_add(t28, t21, -3.539607720770253e-13);
        const double t31 = mul_add(t29, t21, -3.562055479487308e-11);
        const double t32 = mul_add(t30, t21, 3.8151772863311533e-10);
        const double t33 = mul_add(t32, t21, -1.0771160129270326e-7);
        const double t34 = mul_add(mul_add(t31, t21, 3.5017570476699497e-9), t21, 3.350603553278469e-7);
        const double t35 = mul_add(t34, t21, -0.00029913239675969137);
        const double t36 = mul_add(mul_add(t33, t21, 1.90863843864499e-5), t20, t35);
        const double t37 = mul_add(t36, t20, -0.0006958438223689208);
        const double t38 = mul_add(mul_add(t37, t20, 0.1766126952223765), t20, 1.9476764304307868);
        double v1 = t38;
        if (8.5 < t20) {
            const double t39 = sub(square_root(add(t20, 4.0)), 4.875);
            const double t40 = mul(t39, t39);
            const double t41 = mul_add(-9.181131333632442e-20, t40, -1.908534177087423e-17);
            const double t42 = mul_add(2.4047279149692113e-18, t40, -9.872252993197496e-17);
            const double t43 = mul_add(t42, t40, -3.525469815121277e-14);
            const double t44 = mul_add(mul_add(t41, t40, 3.443325085035092e-15), t40, 2.0783610011287766e-13);
            const double t45 = mul_add(mul_add(t43, t40, -7.0836781020899e-13), t40, 8.903875319359478e-12);
            const double t46 = mul_add(mul_add(t44, t40, 5.244861581596327e-13), t40, -5.461553817504224e-11);
            const double t47 = mul_add(t45, t40, 1.3904841058765043e-10);
            const double t48 = mul_add(t46, t40, 1.0492802174233824e-10);
            const double t49 = mul_add(t47, t40, -2.3201197867944432e-9);
            const double t50 = mul_add(t49, t40, -1.0305066968600275e-8);
            const double t51 = mul_add(mul_add(t48, t40, 8.882566666210694e-9), t40, -5.7427435661251224e-8);
            const double t52 = mul_add(mul_add(t50, t40, 3.4880673134405315e-7), t40, 1.9564797196528924e-7);
            const double t53 = mul_add(mul_add(t51, t40, -8.562127404211265e-7), t40, 6.992283800689966e-6);
            const double t54 = mul_add(mul_add(t52, t40, -3.231733174486019e-5), t40, -0.0002075805533826356);
            const double t55 = mul_add(mul_add(t53, t40, 9.196428780987713e-5), t40, 0.0004569255698478892);
            const double t56 = mul_add(t54, t40, -0.0011573394974094878);
            const double t57 = mul_add(mul_add(t55, t39, t56), t39, 0.0025621267546909374);
            const double t58 = mul_add(mul_add(t57, t39, 1.0070044544251384), t39, 4.641804259128958);
            v1 = t58;
        }
        const u64 t59 = to_bits(t3) ^ (word & 0x8000000000000000ull);
        return mul(v1, from_bits(t59));
    }

    // Whether `moderate_log_normal` is right for every normal.
    static FERRAND_FUNCTION bool is_moderate(float mean, float stddev) {
        const u32 t1 = (to_bits(stddev) & 0x7fffffffu) + 0x1000000u;
        const bool t2 = larger(to_bits(mean) & 0x7fffffffu, t1) <= 0x41f00000u;
        return t2;
    }

    // A GPU instruction has room for one constant. Two made from `stddev` stay in registers through a loop.
    static FERRAND_FUNCTION float moderate_log_normal(float z, float mean, float stddev) {
        const float t1 = mul_add(z, stddev, mean);
        const float t2 = mul_add(t1, mul_add(stddev, 0.0f, 1.442695f), 12582912.0f);
        const float t3 = sub(t2, 12582912.0f);
        const float t4 = mul_add(t3, 1.9046542e-9f, mul_add(t3, -0.6931472f, t1));
        const float t5 = mul_add(mul_add(stddev, 0.0f, 0.0013745304f), t4, 0.008368945f);
        const float t6 = mul_add(mul_add(t5, t4, 0.04166965f), t4, 0.16666518f);
        const float t7 = mul_add(mul_add(t6, t4, 0.49999988f), t4, 1.0f);
        const u32 t8 = to_bits(mul_add(t7, t4, 1.0f)) + (to_bits(t2) << 23u);
        return from_bits(t8);
    }

    static FERRAND_FUNCTION float log_normal(float z, float mean, float stddev) {
        const float t1 = mul_add(z, stddev, mean);
        const float t2 = mul_add(t1, 1.442695f, 12582912.0f);
        const float t3 = sub(t2, 12582912.0f);
        const float t4 = mul_add(t3, 1.9046542e-9f, mul_add(t3, -0.6931472f, t1));
        const float t5 = mul_add(mul_add(0.0013745304f, t4, 0.008368945f), t4, 0.04166965f);
        const float t6 = mul_add(mul_add(t5, t4, 0.16666518f), t4, 0.49999988f);
        const u32 t7 = to_bits(mul_add(mul_add(t6, t4, 1.0f), t4, 1.0f));
        float v1 = from_bits(t7 + (to_bits(t2) << 23u));
        if (!(magnitude(t1) <= 86.0f)) {
            const float t8 = mul_add(t1, 1.442695f, 12582912.0f);
            const float t9 = sub(t8, 12582912.0f);
            const float t10 = mul_add(t9, 1.9046542e-9f, mul_add(t9, -0.6931472f, t1));
            const float t11 = mul_add(0.0013745304f, t10, 0.008368945f);
            const float t12 = mul_add(mul_add(t11, t10, 0.04166965f), t10, 0.16666518f);
            const float t13 = mul_add(mul_add(t12, t10, 0.49999988f), t10, 1.0f);
            const u32 t14 = to_bits(t8);
            const u32 t15 = (t14 >> 1u) << 23u;
            const float t16 = from_bits(((t14 << 23u) - t15) + 0x3f800000u);
            const float t17 = mul(mul_add(t13, t10, 1.0f), from_bits(t15 + 0x3f800000u));
            const float t18 = (128.0f < t1) ? from_bits(0x7f800000u) : mul(t17, t16);
            v1 = (t1 < -128.0f) ? 0.0f : t18;
        }
        return v1;
    }

    static FERRAND_FUNCTION double log_normal(double z, double mean, double stddev) {
        const double t1 = mul_add(z, stddev, mean);
        const double t2 = mul_add(t1, 1.4426950408889634, 6755399441055744.0);
        const double t3 = sub(t2, 6755399441055744.0);
        const double t4 = mul_add(t3, -2.3190468138462996e-17, mul_add(t3, -0.6931471805599453, t1));
        const double t5 = mul(t4, t4);
        const double t6 = mul_add(2.502003026436706e-8, t5, 2.755752173876022e-6);
        const double t7 = mul_add(2.7630897243072546e-7, t5, 2.4801491055366002e-5);
        const double t8 = mul_add(mul_add(t6, t5, 0.00019841269581140757), t5, 0.008333333333458674);
        const double t9 = mul_add(mul_add(t7, t5, 0.001388888894590293), t5, 0.04166666666651979);
        const double t10 = mul_add(t9, t4, mul_add(t8, t5, 0.16666666666666471));
        const double t11 = mul_add(mul_add(t10, t4, 0.5000000000000012), t4, 1.0);
        const u64 t12 = to_bits(mul_add(t11, t4, 1.0)) + (to_bits(t2) << 52u);
        double v1 = from_bits(t12);
        if (!(magnitude(t1) <= 707.0)) {
            const double t13 = mul_add(t1, 1.4426950408889634, 6755399441055744.0);
            const double t14 = sub(t13, 6755399441055744.0);
            const double t15 = mul_add(t14, -2.3190468138462996e-17, mul_add(t14, -0.6931471805599453, t1));
            const double t16 = mul(t15, t15);
            const double t17 = mul_add(2.502003026436706e-8, t16, 2.755752173876022e-6);
            const double t18 = mul_add(2.7630897243072546e-7, t16, 2.4801491055366002e-5);
            const double t19 = mul_add(t17, t16, 0.00019841269581140757);
            const double t20 = mul_add(mul_add(t18, t16, 0.001388888894590293), t16, 0.04166666666651979);
            const double t21 = mul_add(mul_add(t19, t16, 0.008333333333458674), t16, 0.16666666666666471);
            const double t22 = mul_add(mul_add(t20, t15, t21), t15, 0.5000000000000012);
            const double t23 = mul_add(mul_add(t22, t15, 1.0), t15, 1.0);
            const u64 t24 = to_bits(t13);
            const u64 t25 = (t24 >> 1u) << 52u;
            const u64 t26 = ((t24 << 52u) - t25) + 0x3ff0000000000000ull;
            const double t27 = mul(t23, from_bits(t25 + 0x3ff0000000000000ull));
            const double t28 = (1024.0 < t1) ? from_bits(0x7ff0000000000000ull) : mul(t27, from_bits(t26));
            v1 = (t1 < -1024.0) ? 0.0 : t28;
        }
        return v1;
    }

    static FERRAND_FUNCTION float log_normal(float z, double mean, double stddev) {
        const double t1 = mul_add(static_cast<double>(z), stddev, mean);
        const float t2 = static_cast<float>(t1);
        const float t3 = mul_add(t2, 1.442695f, 12582912.0f);
        const float t4 = sub(t3, 12582912.0f);
        const float t5 = mul_add(t4, 1.9046542e-9f, mul_add(t4, -0.6931472f, t2));
        const float t6 = mul_add(mul_add(0.0013745304f, t5, 0.008368945f), t5, 0.04166965f);
        const float t7 = mul_add(mul_add(t6, t5, 0.16666518f), t5, 0.49999988f);
        const u32 t8 = to_bits(mul_add(mul_add(t7, t5, 1.0f), t5, 1.0f));
        float v1 = from_bits(t8 + (to_bits(t3) << 23u));
        if (!(magnitude(t2) <= 86.0f)) {
            const float t9 = mul_add(t2, 1.442695f, 12582912.0f);
            const float t10 = sub(t9, 12582912.0f);
            const float t11 = mul_add(t10, 1.9046542e-9f, mul_add(t10, -0.6931472f, t2));
            const float t12 = mul_add(0.0013745304f, t11, 0.008368945f);
            const float t13 = mul_add(mul_add(t12, t11, 0.04166965f), t11, 0.16666518f);
            const float t14 = mul_add(mul_add(t13, t11, 0.49999988f), t11, 1.0f);
            const u32 t15 = to_bits(t9);
            const u32 t16 = (t15 >> 1u) << 23u;
            const float t17 = from_bits(((t15 << 23u) - t16) + 0x3f800000u);
            const float t18 = mul(mul_add(t14, t11, 1.0f), from_bits(t16 + 0x3f800000u));
            const float t19 = (128.0f < t2) ? from_bits(0x7f800000u) : mul(t18, t17);
            v1 = (t2 < -128.0f) ? 0.0f : t19;
        }
        return v1;
    }
};

}  // namespace ferrand

#endif  // FERRAND_DEVICE_GENERATED_NORMAL_H_
