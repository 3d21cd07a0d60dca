// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/files.h"
#include "db/catalogfile.h"
#include "tools/fit/measurements.h"
#include "tools/fit/report.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QTextStream>

using namespace rigwright;

namespace {

Result<void> refit(const QCommandLineParser& options)
{
    QHash<QString, QString> gpuNames;
    for (const QString& pair : options.values(u"gpu"_s))
        gpuNames[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
    const auto measurements = builtInParts().and_then([&](const Catalog::Loader& parts) {
        return fit::readMeasurements(options.positionalArguments().first(), Catalog(parts), gpuNames);
    });
    if (!measurements)
        return failure(measurements.error());
    if (!measurements->unknownNames.isEmpty())
        QTextStream(stderr) << "Not known, and left out: " << measurements->unknownNames.join(u", ") << '\n';

    const auto& observations = measurements->observations;
    const fit::FittedConstants fit = fit::fitConstants(observations);
    QTextStream(stdout) << (options.isSet(u"rows"_s) ? errorRows(observations, fit) + u'\n' : QString())
                        << errorTable(observations, fit);
    return options.isSet(u"to"_s) ? saveFile(options.value(u"to"_s), fit.calibration.toText().toUtf8())
                                  : Result<void>();
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser options;
    options.setApplicationDescription(u"Fits the estimator’s constants to measurements, and reports its errors."_s);
    options.addHelpOption();
    options.addPositionalArgument(u"FOLDER"_s, u"Holds the CSV files that docs/estimates.md describes."_s);
    options.addOptions({{u"to"_s, u"Write the constants to this file."_s, u"FILE"_s},
                        {u"gpu"_s, u"The chip that an ambiguous name stands for. Repeatable."_s, u"NAME=CHIP"_s},
                        {u"rows"_s, u"Also print the error of every row."_s}});
    options.process(application);
    if (options.positionalArguments().size() != 1)
        options.showHelp(2);
    const auto done = refit(options);
    if (!done)
        QTextStream(stderr) << "rigwright-fit: " << done.error() << '\n';
    return done ? 0 : 2;
}
