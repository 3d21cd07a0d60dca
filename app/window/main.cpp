// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/pattern.h"
#include "db/sqlitestore.h"
#include "ui/common/questions.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/compare/chartexport.h"
#include "ui/document/examples.h"
#include "ui/files/drawings.h"
#include "ui/files/fileactions.h"
#include "ui/files/recentfiles.h"
#include "ui/files/recovery.h"
#include "ui/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>
#include <QIcon>
#include <QScreen>
#include <QSettings>
#include <QThreadPool>

#include <QDir>
#include <thread>

using namespace rigwright;

namespace {

int refuse(const QString& reason)
{
    QTextStream(stderr) << "rigwright: " << reason << '\n';
    return 2;
}

void addOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(u"Plans multi-GPU machines for deep learning."_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"FILE"_s, u"Rig files or parts lists to open."_s, u"[FILE...]"_s);
    parser.addOptions(
        {{u"view"_s, u"Start in this view: "_s + ui::MainWindow::viewNames().join(u", "), u"VIEW"_s, u"design"_s},
         {u"look"_s, u"How Design, and an exported picture, show the rig: "_s + ui::looks.list().join(u", "), u"LOOK"_s,
          u"angle"_s},
         {u"scheme"_s, u"Colours: "_s + ui::schemes.list().join(u", "), u"SCHEME"_s},
         {u"size"_s, u"The window’s size."_s, u"WIDTHxHEIGHT"_s},
         {u"export"_s, u"Write the one FILE as “rigwright-cli export” does, and exit."_s, u"OUT"_s},
         {u"chart"_s, u"With --export, draw a chart instead. Give it once for each setting."_s, u"KEY=VALUE"_s},
         {u"screenshot"_s, u"Draw the window once, save it and exit."_s, u"OUT.png"_s}});
}

/// Invalid unless the text is such as "1280x720".
QSize sizeIn(const QString& text)
{
    constexpr int longestSide = 8000;
    const QSize size(text.section(u'x', 0, 0).toInt(), text.section(u'x', 1).toInt());
    return size.isEmpty() ? QSize() : size.boundedTo({longestSide, longestSide});
}

QString faultIn(const QCommandLineParser& options)
{
    if (!ui::MainWindow::viewNames().contains(options.value(u"view"_s)))
        return u"--view takes one of "_s + ui::MainWindow::viewNames().join(u", ");
    if (!ui::looks.parse(options.value(u"look"_s)))
        return u"--look takes one of "_s + ui::looks.list().join(u", ");
    if (options.isSet(u"scheme"_s) && !ui::schemes.parse(options.value(u"scheme"_s)))
        return u"--scheme takes one of "_s + ui::schemes.list().join(u", ");
    if (options.isSet(u"size"_s) && !sizeIn(options.value(u"size"_s)).isValid())
        return u"--size takes a width and a height, as in 1280x720"_s;
    return {};
}

/// Only the archive has any.
void addCarriedFonts()
{
    const QDir folder(QApplication::applicationDirPath() + u"/../share/rigwright/fonts"_s);
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.absoluteFilePath());
}

int exportFile(const QStringList& files, const QString& path, const Holdings& holdings, const ui::Viewpoint& viewpoint)
{
    if (files.size() != 1)
        return refuse(u"--export takes one FILE"_s);
    const auto written = openRig(files.first(), holdings.catalog).and_then([&](const OpenedRig& opened) {
        return mayWriteTo(path, opened).and_then([&] {
            return ui::exportOrDraw(path, opened.rig, holdings.catalog, holdings.prices, viewpoint);
        });
    });
    return written ? 0 : refuse(written.error());
}

} // namespace

int main(int argc, char** argv)
{
    const auto needsNoDisplay = [](QByteArrayView word) {
        return word == "-h" || word == "-v" || word.startsWith("--help") || word == "--version" ||
               word.startsWith("--screenshot") || word.startsWith("--export");
    };
    if (std::any_of(argv + 1, argv + argc, needsNoDisplay) && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    rigwright::interpretPatterns();
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(u"org.rigwright.Rigwright"_s);
    QApplication::setOrganizationName(u"rigwright"_s);
    QApplication::setApplicationName(u"rigwright"_s);
    QApplication::setApplicationVersion(u"" RIGWRIGHT_VERSION ""_s);
    QCommandLineParser options;
    addOptions(options);
    if (!options.parse(QApplication::arguments()))
        return refuse(options.errorText());
    options.process(application);
    if (const QString fault = faultIn(options); !fault.isEmpty())
        return refuse(fault);
    addCarriedFonts();
    const QString scheme =
        options.isSet(u"scheme"_s) ? options.value(u"scheme"_s) : QSettings().value("scheme").toString();
    ui::applyScheme(ui::schemes.parse(scheme).value_or(ui::Scheme::System));

    // What the first screen needs is fetched on another core meanwhile: the fonts, and then the cards' facts.
    const std::jthread fonts([] { QFontDatabase::families(); });
    SqliteStore store;
    const auto holdings = store.load();
    if (!holdings)
        return refuse(holdings.error());
    if (options.isSet(u"chart"_s)) {
        const auto drawn = ui::exportChart(options.values(u"chart"_s), options.value(u"export"_s), *holdings);
        return drawn ? 0 : refuse(drawn.error());
    }
    const ui::Viewpoint viewpoint{*ui::looks.parse(options.value(u"look"_s))};
    if (options.isSet(u"export"_s))
        return exportFile(options.positionalArguments(), options.value(u"export"_s), *holdings, viewpoint);
    const std::jthread cards([&] { holdings->catalog.all(Kind::Card); });
    ui::Library library(store, *holdings);
    ui::Workspace workspace(library, ui::exampleRig(0, library.catalog()));
    workspace.greet();
    workspace.setViewpoint(viewpoint);
    ui::MainWindow window(workspace);

    const bool isScreenshot = options.isSet(u"screenshot"_s);
    const bool resumes = !isScreenshot && options.positionalArguments().isEmpty();
    for (const QString& path : resumes ? ui::lastOpenFiles() : options.positionalArguments()) {
        // With nobody to read a dialog, a bad file must not pass for a picture of the example.
        if (const auto opened = isScreenshot ? openRig(path, library.catalog()) : Result<OpenedRig>(); !opened)
            return refuse(opened.error());
        window.files().open(path, isScreenshot ? ui::FileActions::Ask::Never : ui::FileActions::Ask::IfInDoubt);
    }
    if (workspace.documents().size() > 1)
        workspace.close(*workspace.documents().first());

    if (options.isSet(u"size"_s))
        window.resize(sizeIn(options.value(u"size"_s)));
    else if (!isScreenshot && !window.restoreLastGeometry())
        window.resize(window.size().boundedTo(window.screen()->availableSize() * 0.94));
    window.showView(options.value(u"view"_s));
    window.setAttribute(Qt::WA_DontShowOnScreen, isScreenshot);
    window.setUpdatesEnabled(!isScreenshot); // Or it would be painted once before it is grabbed.
    window.show();
    if (const QString path = options.value(u"screenshot"_s); isScreenshot) {
        QThreadPool::globalInstance()->waitForDone(); // Views work out their figures on it.
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        window.setUpdatesEnabled(true);
        return window.grab().save(path, nullptr, ui::pngQuality) ? 0 : refuse(path + u" could not be written"_s);
    }
    if (!holdings->problem.isEmpty())
        ui::showFailure(&window, u"Your own parts and prices could not be read"_s, holdings->problem);
    QApplication::setWindowIcon(ui::productIcon());
    ui::Recovery recovery(workspace, &window);
    recovery.offer();
    return QApplication::exec();
}
