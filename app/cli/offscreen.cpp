// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/offscreen.h"

#include "core/formats/files.h"
#include "core/formats/rigfile.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace rigwright::cli {

Result<void> runOffscreen(const QStringList& arguments)
{
    constexpr int patienceMs = 120'000;
    QProcess window;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
    environment.remove(u"QT_QPA_PLATFORMTHEME"_s); // GTK's would look for a display.
    window.setProcessEnvironment(environment);
    window.start(QCoreApplication::applicationDirPath() + u"/rigwright"_s, arguments);
    if (!window.waitForFinished(patienceMs) || window.exitStatus() != QProcess::NormalExit)
        return failure(u"%1, which draws pictures and PDF, failed: %2"_s.arg(window.program(), window.errorString()));
    if (window.exitCode() != 0)
        return failure(QString::fromUtf8(window.readAllStandardError()).section(u"rigwright: "_s, 1).trimmed());
    return {};
}

Result<void> drawOffscreen(const QString& path, const Rig& rig, const QString& look)
{
    // The rig is handed over as a file, since it may have come from standard input.
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure(u"no temporary folder could be made: "_s + folder.errorString());
    const QString rigPath = folder.filePath(u"Rig.rig"_s);
    QStringList arguments{u"--export="_s + path, rigPath};
    if (!look.isEmpty())
        arguments << u"--look="_s + look;
    return saveFile(rigPath, writeRigFile(rig)).and_then([&] { return runOffscreen(arguments); });
}

} // namespace rigwright::cli
