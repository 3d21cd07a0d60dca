// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/grades.h"

#include <algorithm>

namespace rigwright {
namespace {

/// A row for each Grade, and a column for each Engine.
constexpr QStringView formatNames[][engines.words.size()] = {
    {u"BF16", u"BF16", u"BF16", u"BF16"},
    {u"Q8_0", u"FP8", u"FP8", u"MLX-8"},
    {u"Q6_K", {}, {}, u"MLX-6"},
    {u"Q5_K_M"},
    {u"Q4_K_M", u"AWQ", u"NF4", u"MLX-4"},
    {u"IQ4_XS"},
    {u"Q3_K_M"},
    {u"IQ3_XXS"},
    {u"Q2_K"},
    {u"IQ2_M"},
};
constexpr std::size_t gradeCount = std::size(formatNames);
static_assert(gradeCount == std::size_t(Grade::SmallTwo) + 1);

} // namespace

const Precision* precisionOf(Grade grade, Engine engine)
{
    static const auto formats = [] {
        std::array<std::array<const Precision*, engines.words.size()>, gradeCount> found{};
        for (std::size_t row = 0; row < gradeCount; ++row)
            std::ranges::transform(formatNames[row], found[row].begin(), findPrecision);
        return found;
    }();
    return formats[std::size_t(grade)][std::size_t(engine)];
}

std::vector<const Precision*> precisionsBelow(const Precision& precision, Engine engine)
{
    std::vector<const Precision*> smaller;
    for (std::size_t row = 0; row < gradeCount; ++row) {
        if (const Precision* other = precisionOf(Grade(row), engine); other && other->bits < precision.bits)
            smaller.push_back(other);
    }
    return smaller;
}

const Precision* servingPrecisionOf(const Model& model, Grade grade)
{
    return model.publishedQuantisation() ? model.publishedQuantisation() : precisionOf(grade, Engine::Vllm);
}

CacheType eightBitCacheOf(Engine engine)
{
    return engine == Engine::LlamaCpp ? CacheType::Q8 : CacheType::Fp8;
}

} // namespace rigwright
