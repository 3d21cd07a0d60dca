// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/files/exportactions.h"

#include "core/formats/export.h"
#include "core/formats/exports/listing.h"
#include "core/formats/exports/powerunit.h"
#include "ui/common/notice.h"
#include "ui/common/questions.h"
#include "ui/files/drawings.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace rigwright::ui {
namespace {

void exportAs(const Workspace& workspace, QWidget* window, const QString& title, const QString& name,
              const QStringList& filters)
{
    const QString path = askWhereToSave(window, title, name, filters);
    if (path.isEmpty())
        return;
    const RigDocument& document = workspace.current();
    if (const auto written =
            exportOrDraw(path, document.rig(), document.catalog(), workspace.library().prices(), workspace.viewpoint());
        !written)
        showFailure(window, u"It was not exported"_s, written.error());
    else
        showNotice(window, u"Exported to "_s + path);
}

} // namespace

void exportList(Workspace& workspace, QWidget* window)
{
    exportAs(workspace, window, u"Export the parts list"_s, workspace.current().title(),
             {u"CSV (*.csv)"_s, u"Excel workbook (*.xlsx)"_s, u"Markdown (*.md)"_s, u"Plain text (*.txt)"_s,
              u"Purchase request and build sheet (*.pdf)"_s});
}

void addExportActions(QMenu& menu, Workspace& workspace, QWidget* window)
{
    using Work = std::function<void(const RigDocument&)>;
    const auto add = [&](QMenu& to, const QString& name, const QString& text, const QString& keys, const Work& work) {
        QAction* action =
            to.addAction(text, QKeySequence(keys), window, [work, &workspace] { work(workspace.current()); });
        action->setObjectName(name);
        return action;
    };
    add(menu, u"export"_s, u"&Export parts list…"_s, u"Ctrl+E"_s,
        [&workspace, window](const RigDocument&) { exportList(workspace, window); });
    add(menu, u"exportSheet"_s, u"Export purchase request and &build sheet…"_s, u"Ctrl+P"_s,
        [&workspace, window](const RigDocument& document) {
            exportAs(workspace, window, u"Export the purchase request and build sheet"_s, document.title(),
                     {u"PDF (*.pdf)"_s});
        });
    add(menu, u"exportPicture"_s, u"Export p&icture…"_s, {}, [&workspace, window](const RigDocument& document) {
        exportAs(workspace, window, u"Export the picture"_s, document.title(), {u"PNG (*.png)"_s, u"SVG (*.svg)"_s});
    });
    QAction* limits =
        add(menu, u"exportLimits"_s, u"Export power &limits…"_s, {}, [&workspace, window](const RigDocument&) {
            exportAs(workspace, window, u"Export the power limits"_s, u"gpu-power-limits"_s,
                     {u"systemd unit (*.service)"_s});
        });
    QObject::connect(&menu, &QMenu::aboutToShow, limits, [limits, &workspace] {
        limits->setEnabled(
            !powerLimitCommands(workspace.current().rig(), workspace.current().review().report).isEmpty());
    });

    QMenu& copy = *menu.addMenu(u"Cop&y"_s);
    const auto copyAs = [window](QByteArray (*write)(const Listing&)) {
        return [=](const RigDocument& document) {
            const Review review = reviewToExport(document.rig(), document.catalog(), document.library().prices());
            QGuiApplication::clipboard()->setText(QString::fromUtf8(write(listingOf(document.rig(), review))));
            showNotice(window, u"The parts list is on the clipboard"_s);
        };
    };
    add(copy, u"copyText"_s, u"Parts list as &text"_s, u"Ctrl+Shift+C"_s, copyAs(toPlainText));
    add(copy, u"copyMarkdown"_s, u"Parts list as &Markdown"_s, {}, copyAs(toMarkdown));
    add(copy, u"copyPicture"_s, u"&Picture"_s, {}, [&workspace, window](const RigDocument& document) {
        QGuiApplication::clipboard()->setImage(pictureOf(document.rig(), document.review(), workspace.viewpoint()));
        showNotice(window, u"The picture is on the clipboard"_s);
    });
}

} // namespace rigwright::ui
