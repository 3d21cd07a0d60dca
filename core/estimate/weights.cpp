// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/weights.h"

namespace rigwright {
namespace {

constexpr double q8Bits = 8.5;
constexpr double mxfp4Bits = 4.25;

/// The average over matrices of those kinds in one of llama.cpp's mixtures, whose own average is `bits`.
double mixedBits(double bits, const MixtureBits& mixture, double parameters, const MatrixKinds& kinds)
{
    constexpr double usualDownShare = 0.27;
    const double otherBits = (bits - usualDownShare * mixture.down) / (1 - usualDownShare);
    const double others = parameters - kinds.odd - kinds.down + kinds.oddDown;
    return (others * otherBits + (kinds.down - kinds.oddDown) * mixture.down +
            (kinds.odd - kinds.oddDown) * mixture.odd + kinds.oddDown * mixture.oddDown) /
           std::max(parameters, 1.0);
}

void applyMixture(PublishedBits& bits, const Precision& precision, const Model& model)
{
    const Decoder& shape = *model.decoder;
    constexpr int blockWidth = 256;
    // The _XL mixtures spend more on what every token reads: 8 bits in recurrent layers, and in all since 2026.
    const double wideCommonBits = shape.recurrentLayers > 0 || model.released >= u"2026" ? q8Bits : 6.56;
    MixtureBits mixture = *precision.mixture;
    bits.common = mixedBits(precision.bits, mixture, shape.commonParameters, shape.commonMatrices);
    if (precision.expertBits && model.hasExperts()) {
        bits.common = std::max(bits.common, wideCommonBits);
        bits.experts = mixture.down = *precision.expertBits;
    }
    bits.experts = mixedBits(bits.experts, mixture, shape.experts.parameters, shape.experts.matrices);
    if (shape.width % blockWidth != 0) {
        bits.input = mixture.odd;
        bits.output = q8Bits;
    }
}

PublishedBits bitsIn(const Model& model, const Precision& precision, Engine engine)
{
    const Decoder& shape = *model.decoder;
    const bool isGguf = engine == Engine::LlamaCpp;
    if (shape.publishedBits && &precision == model.usualPrecision && !isGguf)
        return *shape.publishedBits;
    PublishedBits bits{precision.bits, precision.bits, precision.inputBits, precision.outputBits};
    if (precision.mixture)
        applyMixture(bits, precision, model);
    if (precision.encoding == Encoding::Mxfp4) {
        bits.input = bits.output = isGguf ? q8Bits : 16;
        bits.common = model.hasExperts() ? bits.output : bits.common;
    }
    // Experts that were published in MXFP4 stay so in every GGUF file, and bitsandbytes passes over fused experts.
    if (isGguf && model.usualPrecision && model.usualPrecision->encoding == Encoding::Mxfp4)
        bits.experts = mxfp4Bits;
    else if (precision.encoding == Encoding::Nf4 && engine == Engine::PyTorch)
        bits.experts = 16;
    return bits;
}

} // namespace

Weights weightsOf(const Model& model, const Precision& precision, Engine engine, Task task)
{
    // 8-bit training casts 16-bit weights for each product.
    const auto bytes = [&](double parameters, double bits) {
        return parameters * (task == Task::Train ? std::max(bits, 16.0) : bits) / 8;
    };
    if (!model.decoder) {
        const Pipeline others = model.pipeline.value_or(Pipeline{});
        return {.common = bytes(model.parameters, precision.bits) + bytes(others.vaeParameters, 16),
                .aside = bytes(others.textEncoderParameters, std::min(precision.bits, 16.0))};
    }
    const Decoder& shape = *model.decoder;
    const PublishedBits bits = bitsIn(model, precision, engine);
    return {.common = bytes(shape.commonParameters, bits.common),
            .experts = bytes(shape.experts.parameters, bits.experts),
            .input = shape.isTied ? 0 : bytes(shape.embeddingParameters(), bits.input),
            .output = bytes(shape.embeddingParameters(), bits.output),
            .aside = bytes(shape.tableParameters, precision.bits)};
}

} // namespace rigwright
