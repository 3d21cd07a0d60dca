// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/prices.h"
#include "core/catalog/store.h"
#include "core/formats/openrig.h"
#include "core/rules/report.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <QTextStream>

namespace rigwright::cli {

enum class Exit { Done = 0, RigHasError = 1, BadInput = 2 };

inline Exit exitFor(const Report& report)
{
    return report.verdict() == Verdict::Error ? Exit::RigHasError : Exit::Done;
}

struct Streams {
    QIODevice& in;
    QTextStream& out;
    QTextStream& err;

    /// A line on standard error, under the program's name.
    void tell(const QString& text) const { err << "rigwright-cli: " << text << '\n'; }
};

/// What a command is given.
struct Call {
    const QCommandLineParser& options;
    QStringList arguments;
    Streams streams;
    const Holdings& holdings;
    const Catalog& catalog = holdings.catalog;
    const PriceBook& prices = holdings.prices;

    bool wantsJson() const { return options.isSet(u"json"_s); }
    void print(const QJsonObject& json) const;
    /// Those of the options that the call gives, by their names. One that takes no value is "on".
    Settings settingsFrom(const QList<QCommandLineOption>& among) const;
    /// Reads a rig file or any parts list; "-" is standard input.
    Result<OpenedRig> open(const QString& path) const;
    Result<Rig> readRig(const QString& path) const;
    /// Writes a rig to the file of --to, in the format of its extension, unless `source` was read from there.
    Result<void> write(const Rig& rig, const OpenedRig& source, const QString& look = {}) const;
};

/// A failure is the call's or the input's fault: it goes to standard error, with exit status 2.
struct Command {
    QString name;
    QString syntax; ///< Its arguments, for the help.
    QString summary;
    int leastArguments = 0;
    int mostArguments = 0;
    bool needsOutput = false; ///< Whether --to must be given.
    QList<QCommandLineOption> options;
    Result<Exit> (*run)(const Call&) = nullptr;
};

Command checkCommand();
Command fixCommand();
Command runsCommand();
Command scanCommand();
Command estimateCommand();
Command adviseCommand();
Command partsCommand();
Command exportCommand();
Command chartCommand();
Command costCommand();
Command quoteCommand();
Command importCommand();

/// The whole program, apart from its streams. `arguments` leaves out the program's name. The parts that it loads are
/// left in `holdings`.
Exit run(const QStringList& arguments, Streams streams, Holdings& holdings);

} // namespace rigwright::cli
