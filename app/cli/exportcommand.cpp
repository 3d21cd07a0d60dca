// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "core/formats/export.h"

namespace rigwright::cli {
namespace {

Result<Exit> exportList(const Call& call)
{
    return call.open(call.arguments.first()).and_then([&](const OpenedRig& opened) {
        return call.write(opened.rig, opened, call.options.value(u"look"_s)).map([&] {
            return exitFor(assess(opened.rig).report);
        });
    });
}

} // namespace

Command exportCommand()
{
    const QStringList formats = exportFormats.list() + drawingFormats.list();
    return {.name = u"export"_s,
            .syntax = u"FILE --to OUT"_s,
            .summary = u"Writes the parts list, a rig file, the power limits, a purchase request or a picture."_s,
            .leastArguments = 1,
            .mostArguments = 1,
            .needsOutput = true,
            .options = {{u"to"_s, u"The file to write. Its extension picks the format: %1."_s.arg(formats.join(u", ")),
                         u"OUT"_s},
                        {u"look"_s, u"How a picture shows the rig: angle (default), side, top, lanes or power."_s,
                         u"LOOK"_s}},
            .run = exportList};
}

} // namespace rigwright::cli
