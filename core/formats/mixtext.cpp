// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/mixtext.h"

#include "core/formats/modelconfig.h"

#include <algorithm>

namespace rigwright {
namespace {

/// A share that is not given is zero.
Result<TimeShare> readTimeShare(const QString& line, const Catalog& catalog)
{
    Settings settings = parseSettings(line.trimmed());
    const QString name = settings.take(u"model"_s);
    if (name.isEmpty())
        return failure(u"“%1” names no model; write it as “model=Qwen3-8B; task=lora; share=0.3”."_s.arg(line));

    double share = 0;
    if (settings.contains(u"share"_s)) {
        const QString text = settings.take(u"share"_s);
        share = text.endsWith(u'%') ? text.chopped(1).toDouble() / 100 : text.toDouble();
        if (const bool isShare = share > 0 && share < 1; !isShare)
            return failure(u"The share of %1 is “%2”, not a number between 0 and 1 such as 0.3."_s.arg(name, text));
    }
    return modelNamed(catalog, name)
        .and_then([&](const PartRef& model) { return makeWorkload(model, settings); })
        .map([&](const Workload& workload) { return TimeShare{workload, share}; });
}

} // namespace

Result<std::vector<TimeShare>> readTimeShares(const QStringList& lines, const Catalog& catalog)
{
    if (lines.size() >= mostMixed)
        return failure(u"A mix has at most %1 workloads."_s.arg(mostMixed));
    std::vector<TimeShare> others;
    double left = 1;
    for (const QString& line : lines) {
        const auto other = readTimeShare(line, catalog);
        if (!other)
            return failure(other.error());
        left -= others.emplace_back(*other).share;
    }
    if (left < 1e-6)
        return failure(
            u"The shares add up to %1, which leaves no time for the main workload."_s.arg(formatPercent(1 - left)));
    const double even = left / double(1 + std::ranges::count(others, 0.0, &TimeShare::share));
    for (TimeShare& other : others)
        other.share = other.share > 0 ? other.share : even;
    return others;
}

QStringList linesOf(const std::vector<TimeShare>& others)
{
    QStringList lines;
    for (const auto& [workload, share] : others) {
        QStringList pairs{u"model="_s + workload.model->name()};
        const WorkloadSettings settings = settingsOf(workload);
        for (const auto& [key, value] : settings.asKeyValueRange())
            pairs << key + u'=' + value;
        lines << pairs.join(u"; ") + u"; share="_s + QString::number(share, 'g', 15);
    }
    return lines;
}

} // namespace rigwright
