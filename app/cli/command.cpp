// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "app/cli/offscreen.h"
#include "core/formats/export.h"
#include "db/sqlitestore.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace rigwright::cli {
namespace {

std::vector<Command> commands()
{
    return {checkCommand(), fixCommand(),    runsCommand(),  scanCommand(), estimateCommand(), adviseCommand(),
            partsCommand(), exportCommand(), chartCommand(), costCommand(), quoteCommand(),    importCommand()};
}

QString overview()
{
    QString text = u"Usage: rigwright-cli COMMAND [OPTION...]\nPlans and checks multi-GPU machines.\n\n"_s;
    for (const Command& command : commands())
        text += u"  %1 %2\n"_s.arg(command.name.leftJustified(9), command.summary);
    return text + u"\n“rigwright-cli COMMAND --help” lists a command’s options.\n"_s;
}

QString help(const Command& command, const QList<QCommandLineOption>& options)
{
    constexpr int optionWidth = 24;
    QString text = u"Usage: rigwright-cli %1 %2\n%3\n\n"_s.arg(command.name, command.syntax, command.summary);
    for (const QCommandLineOption& option : options) {
        const QString call = u"--%1 %2"_s.arg(option.names().last(), option.valueName());
        text += u"  %1 %2\n"_s.arg(call.leftJustified(optionWidth), option.description());
    }
    return text;
}

Result<Exit> dispatch(const QStringList& arguments, Streams streams, Holdings& holdings)
{
    const QString name = arguments.value(0);
    if (name == u"--help" || name == u"-h" || name == u"--version") {
        streams.out << (name == u"--version" ? u"rigwright-cli " RIGWRIGHT_VERSION "\n"_s : overview());
        return Exit::Done;
    }
    const auto all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end())
        return failure((name.isEmpty() ? u"no command is given"_s : u"“%1” is not a command"_s.arg(name)) + u"\n\n"_s +
                       overview());

    QList<QCommandLineOption> options = command->options;
    options << QCommandLineOption(u"json"_s, u"Answer in JSON."_s)
            << QCommandLineOption({u"h"_s, u"help"_s}, u"Show this help."_s);
    QCommandLineParser parser;
    parser.addOptions(options);
    if (!parser.parse(arguments))
        return failure(parser.errorText());
    if (parser.isSet(u"help"_s)) {
        streams.out << help(*command, options);
        return Exit::Done;
    }
    const QStringList positional = parser.positionalArguments();
    if (positional.size() < command->leastArguments || positional.size() > command->mostArguments)
        return failure(u"usage: rigwright-cli %1 %2"_s.arg(command->name, command->syntax));

    if (command->needsOutput && parser.value(u"to"_s).isEmpty())
        return failure(u"--to is missing: it names the file to write"_s);

    auto loaded = SqliteStore().load();
    if (!loaded)
        return failure(loaded.error());
    holdings = std::move(*loaded);
    if (!holdings.problem.isEmpty())
        streams.tell(holdings.problem);
    return command->run({parser, positional, streams, holdings});
}

} // namespace

void Call::print(const QJsonObject& json) const
{
    streams.out << QJsonDocument(json).toJson();
}

Settings Call::settingsFrom(const QList<QCommandLineOption>& among) const
{
    Settings settings;
    for (const QCommandLineOption& option : among) {
        if (options.isSet(option))
            settings[option.names().first()] = option.valueName().isEmpty() ? switches(true) : options.value(option);
    }
    return settings;
}

Result<OpenedRig> Call::open(const QString& path) const
{
    auto opened = path == u"-" ? openRig(streams.in, u"standard input"_s, catalog) : openRig(path, catalog);
    if (!opened)
        return failure(opened.error());
    for (const QString& remark : opened->remarks)
        streams.tell(remark);
    return opened;
}

Result<Rig> Call::readRig(const QString& path) const
{
    return open(path).map([](OpenedRig opened) { return std::move(opened.rig); });
}

Result<void> Call::write(const Rig& rig, const OpenedRig& source, const QString& look) const
{
    const QString path = options.value(u"to"_s);
    return mayWriteTo(path, source).and_then([&] {
        return drawingFormats.parse(QFileInfo(path).suffix()) ? drawOffscreen(path, rig, look)
                                                              : exportRigTo(path, rig, catalog, prices);
    });
}

Exit run(const QStringList& arguments, Streams streams, Holdings& holdings)
{
    const auto exit = dispatch(arguments, streams, holdings);
    if (!exit)
        streams.tell(exit.error());
    streams.out.flush();
    streams.err.flush();
    return exit.value_or(Exit::BadInput);
}

} // namespace rigwright::cli
