// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/model.h"

#include "core/parts/decoderreader.h"
#include "core/parts/sizedmodel.h"

#include <QRegularExpression>

#include <cmath>

namespace rigwright {
namespace {

void readDense(FactReader& facts, Model& model)
{
    for (const QString& word : facts.list(u"sizes")) {
        const int size = word.toInt();
        if (size < 1 || size > widestLayer)
            facts.fail(u"a layer has “%1” units, not 1 to %2"_s.arg(word, formatNumber(widestLayer)));
        if (!model.sizes.empty())
            model.parameters += double(model.sizes.back()) * size;
        model.activations += size;
        model.sizes.push_back(size);
    }
    model.layers = int(model.sizes.size()) - 1;
    if (model.layers < 1 || model.layers > mostLayers)
        facts.fail(u"a dense network needs 2 to %1 layer sizes"_s.arg(formatNumber(mostLayers)));
    model.operations = 2 * model.parameters;
    model.unit = u"samples/s"_s;
}

void readNetwork(FactReader& facts, Model& model)
{
    const auto amount = [&facts](QStringView key, double scale) {
        const double value = facts.number(key).value_or(1);
        if (value == 0)
            facts.fail(u"%1 is zero"_s.arg(key));
        return value * scale;
    };
    facts.require({u"million-parameters", u"layers", u"gflop", u"million-activations", u"unit"});
    model.parameters = amount(u"million-parameters", 1e6);
    model.layers = facts.integer(u"layers", 1, mostLayers).value_or(1);
    model.operations = amount(u"gflop", 1e9);
    model.activations = amount(u"million-activations", 1e6);
    model.unit = facts.text(u"unit") + u"/s"_s;
    model.unitsPerSample = amount(u"units-a-sample", 1);
    model.passes = sizeOf(facts, u"passes");
    model.sequence = facts.integer(u"sequence", 1, widestLayer);
    model.inputBytes = facts.number(u"input-kb").value_or(0) * 1000;
    if (facts.has(u"million-text-parameters") || facts.has(u"million-vae-parameters") || facts.has(u"result")) {
        model.pipeline = Pipeline{.textEncoderParameters = facts.number(u"million-text-parameters").value_or(0) * 1e6,
                                  .vaeParameters = facts.number(u"million-vae-parameters").value_or(0) * 1e6,
                                  .result = facts.text(u"result")};
    }
}

QString textLike(FactReader& facts, QStringView key, const QRegularExpression& form, QStringView example)
{
    const QString text = facts.text(key);
    if (!text.isEmpty() && !form.match(text).hasMatch())
        facts.fail(u"%1 is “%2”, not like %3"_s.arg(key, text, example));
    return text;
}

/// Where and when it was published, and how it was received.
void readRelease(FactReader& facts, Model& model)
{
    static const QRegularExpression repository(uR"(^\w[\w.-]*/\w[\w.-]*$)"_s);
    static const QRegularExpression date(uR"(^\d{4}-\d\d(-\d\d)?$)"_s);
    model.repository = textLike(facts, u"repository", repository, u"Qwen/Qwen3-8B");
    model.ggufRepository = textLike(facts, u"gguf", repository, u"Qwen/Qwen3-8B-GGUF");
    model.released = textLike(facts, u"released", date, u"2026-08-14 or 2026-08");
    facts.eachRecord(u"score", [&](const QStringList&, FactReader& record) {
        record.require({u"rating", u"date"});
        model.score = ArenaScore{.rating = record.integer(u"rating", 1).value_or(0),
                                 .date = QDate::fromString(record.text(u"date"), Qt::ISODate)};
        if (!model.score->date.isValid())
            record.fail(u"the date is not like 2026-11-19"_s);
    });
}

} // namespace

QString formatParameters(double count)
{
    const auto [size, suffix] = count >= 1e12  ? std::pair(1e12, u'T')
                                : count >= 1e9 ? std::pair(1e9, u'B')
                                               : std::pair(1e6, u'M');
    const double amount = count / size;
    return amount < 1 ? formatNumber(count) : formatNumber(amount, amount < 10 ? 1 : 0) + suffix;
}

Model Model::read(FactReader& facts)
{
    Model model;
    model.family = facts.choice(u"family", modelFamilies).value_or(ModelFamily::Language);
    if (model.family == ModelFamily::Language && facts.has(u"billion-parameters"))
        readSizedModel(facts, model);
    else if (model.family == ModelFamily::Language)
        readDecoder(facts, model);
    else if (model.family == ModelFamily::Dense)
        readDense(facts, model);
    else
        readNetwork(facts, model);

    model.architecture = facts.text(u"architecture");
    readRelease(facts, model);
    model.usualBatch = sizeOf(facts, u"batch");
    model.optimizer = facts.choice(u"optimizer", spell<Optimizer>(u"adam", u"momentum")).value_or(Optimizer::Adam);
    if (const QString name = facts.text(u"precision"); !name.isEmpty()) {
        model.usualPrecision = findPrecision(name);
        if (!model.usualPrecision)
            facts.fail(u"“%1” is not a known precision"_s.arg(name));
    }
    return model;
}

} // namespace rigwright
