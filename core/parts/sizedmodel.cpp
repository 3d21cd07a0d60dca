// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/sizedmodel.h"

#include "core/parts/decoderreader.h"

#include <algorithm>
#include <cmath>

namespace rigwright {
namespace {

/// Guessed widths are multiples of this, as most real ones are: llama.cpp stores other matrices in wider types.
constexpr double widthStep = 256;

double inSteps(double width)
{
    return std::max(std::round(width / widthStep), 1.0) * widthStep;
}

QString wholeNumber(double value)
{
    return QString::number(value, 'f', 0);
}

/// The sheet of everything but the feed-forward blocks.
Sheet attentionOf(FactReader& facts, double total, double active)
{
    constexpr double typicalHeadSize = 128;
    constexpr double typicalKvHeads = 8;
    constexpr double typicalVocabulary = 150'000;
    constexpr double typicalWindow = 1024;
    Sheet sheet;
    const auto givenOr = [&](const QString& key, double typical) {
        const int size = sizeOf(facts, key, int(std::max(typical, 1.0)));
        sheet.set(key, QString::number(size));
        return size;
    };
    // 36 layers at 8 billion and 74 at 70; a layer computes with about twelve squares of its width.
    const int layers = givenOr(u"layers"_s, std::round(18 * std::cbrt(std::sqrt(total * active) / 1e9)));
    const int width = givenOr(u"width"_s, inSteps(std::sqrt(active / (13.0 * layers))));
    const int heads = givenOr(u"heads"_s, std::ceil(width / typicalHeadSize / typicalKvHeads) * typicalKvHeads);
    givenOr(u"head-size"_s, std::min(typicalHeadSize, 2.0 * width / heads));
    givenOr(u"kv-heads"_s, std::min(typicalKvHeads, double(heads)));
    givenOr(u"vocabulary"_s, std::min(typicalVocabulary, active / (8.0 * width)));
    if (const int full = facts.integer(u"full-layers", 0, layers).value_or(layers); full < layers)
        sheet.set(u"sliding"_s, u"layers=%1 window=%2"_s.arg(layers - full).arg(typicalWindow));
    for (const QStringView key : {u"context", u"tied", u"latent", u"table-parameters"}) {
        if (facts.has(key))
            sheet.set(key.toString(), facts.text(key));
    }
    return sheet;
}

Model decoderOf(const Sheet& sheet, FactReader& facts)
{
    Model model;
    FactReader reader(sheet.facts);
    readDecoder(reader, model);
    if (!reader.fault().isEmpty())
        facts.fail(reader.fault());
    return model;
}

/// Shares out `total` parameters, of which a token uses `active`.
void addFeedForward(Sheet& sheet, const Model& bare, double total, double active)
{
    constexpr double typicalActiveExperts = 8;
    const double routerSize = double(bare.layers) * bare.decoder->width;
    const double unitSize = 3 * routerSize;
    const double width = inSteps(active / unitSize / typicalActiveExperts);
    const double expertSize = width * unitSize;
    const double count = std::floor(total / (expertSize + routerSize));
    const double used = std::round((active - (total - count * expertSize)) / expertSize);
    double rest = total;
    if (used < count && count > 1) {
        sheet.set(u"experts"_s, u"count=%1 active=%2 width=%3"_s.arg(
                                    wholeNumber(count), wholeNumber(std::max(used, 1.0)), wholeNumber(width)));
        rest -= count * (expertSize + routerSize);
    } else if (const double inner = std::floor(total / unitSize / widthStep) * widthStep; inner > 0) {
        sheet.set(u"ffn-layers"_s, QString::number(bare.layers));
        sheet.set(u"ffn-width"_s, wholeNumber(inner));
        rest -= inner * unitSize;
    }
    sheet.set(u"other-parameters"_s, wholeNumber(rest));
}

} // namespace

void readSizedModel(FactReader& facts, Model& model)
{
    constexpr double fewest = 0.05;
    constexpr double most = 100'000;
    const auto billions = [&facts](QStringView key, double least, double limit) {
        const double value = facts.number(key).value_or(limit);
        if (value < least || value > limit)
            facts.fail(u"%1 must be from %2 to %3"_s.arg(key, formatNumber(least, 2), formatNumber(limit, 2)));
        return std::clamp(value, least, limit);
    };
    const double total = billions(u"billion-parameters", fewest, most) * 1e9;
    const double active = billions(u"billion-active", std::max(fewest, total / 1e12), total / 1e9) * 1e9;
    Sheet sheet = attentionOf(facts, total, active);
    sheet.set(u"ffn-layers"_s, u"0"_s);
    const Model bare = decoderOf(sheet, facts);
    // Makers leave the input embeddings, which are only looked up, out of a mixture's active parameters.
    const double spare = total - bare.parameters;
    const double spareActive = active < total ? std::min(active - bare.activeParameters(), spare) : spare;
    if (spareActive > 0) {
        addFeedForward(sheet, bare, spare, spareActive);
    } else {
        facts.fail(u"these sizes take more than %1 billion parameters for attention and the vocabulary alone"_s.arg(
            formatNumber(active / 1e9, 2)));
    }
    model = decoderOf(sheet, facts);
}

} // namespace rigwright
