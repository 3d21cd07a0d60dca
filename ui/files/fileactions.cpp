// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/files/fileactions.h"

#include "core/compare/chartspec.h"
#include "core/formats/devices/scan.h"
#include "core/formats/files.h"
#include "core/formats/rigfile.h"
#include "ui/common/questions.h"
#include "ui/document/ownsite.h"
#include "ui/files/exportactions.h"
#include "ui/files/listreview.h"
#include "ui/files/offernewerfacts.h"
#include "ui/files/recentfiles.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QTimer>

namespace rigwright::ui {
namespace {

QStringList filesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

bool isInDoubt(const PartsList& list)
{
    return !list.remarks.empty() || std::ranges::any_of(list.entries, [](const ListEntry& entry) {
        return entry.part->match == Match::None && entry.part->kind() != Kind::Other;
    });
}

bool isQuote(const PartsList& list)
{
    return std::ranges::any_of(list.entries,
                               [](const auto& entry) { return entry.priceBasis.kind == PriceKind::Quoted; });
}

/// The workload that the user has chosen last, or else those of a rig of their own.
void takePlannedWorkloads(Rig& rig, const Workspace& workspace)
{
    const Rig& planned = workspace.current().rig();
    const bool isOwn = !workspace.isOnExample();
    auto workload = workspace.chosenWorkload();
    if (!workload && isOwn)
        workload = planned.workload;
    if (!workload)
        return;
    rig.workload = portable(*workload);
    if (isOwn && workload == planned.workload) {
        for (const auto& [other, share] : planned.mix)
            rig.mix.push_back({portable(other), share});
    }
}

} // namespace

FileActions::FileActions(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

void FileActions::addOpenActions(QMenu& menu)
{
    menu.addAction(u"&Open…"_s, QKeySequence::Open, this,
                   [this] { openAll(QFileDialog::getOpenFileNames(m_window, u"Open a rig or a parts list"_s)); });
    addRecentMenu(menu, [this](const QString& path) { open(path); });
    menu.addAction(u"&Paste a list or description"_s, QKeySequence::Paste, this, &FileActions::paste);
    menu.addAction(u"Scan this &machine"_s, this, &FileActions::scan);
}

void FileActions::addOtherActions(QMenu& menu)
{
    menu.addSeparator();
    menu.addAction(u"&Save"_s, QKeySequence::Save, this, [this] { save(m_workspace.current()); });
    menu.addAction(u"Save &as…"_s, QKeySequence(u"Ctrl+Shift+S"_s), this, [this] { saveAs(m_workspace.current()); });
    menu.addSeparator();
    addExportActions(menu, m_workspace, m_window);
    menu.addSeparator();
    menu.addAction(u"&Close rig"_s, QKeySequence(u"Ctrl+W"_s), this, [this] { close(m_workspace.current()); });
}

bool FileActions::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto* drop = static_cast<QDropEvent*>(event);
    // A part dragged within the window is no list.
    if (drop->source() || !(drop->mimeData()->hasText() || drop->mimeData()->hasUrls()))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        take(*drop->mimeData(), u"What was dropped"_s);
    return true;
}

bool FileActions::open(const QString& path, Ask ask)
{
    return show(openRig(path, m_workspace.library().catalog()), QFileInfo(path).absoluteFilePath(), ask);
}

void FileActions::openAll(const QStringList& paths)
{
    for (const QString& path : paths)
        open(path, paths.size() == 1 ? Ask::Always : Ask::IfInDoubt);
}

void FileActions::paste()
{
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
        take(*data, u"The clipboard"_s);
}

void FileActions::scan()
{
    const Catalog& catalog = m_workspace.library().catalog();
    const auto found = scanMachine(m_systemRoot, catalog);
    auto opened = found.and_then([&](const Scan& scan) { return readRig(scan.lines.join(u'\n').toUtf8(), catalog); });
    if (!opened) {
        showFailure(m_window, u"This machine could not be scanned"_s, opened.error());
        return;
    }
    opened->rig.name = u"This machine"_s;
    for (const QString& note : found->notes)
        opened->list.remarks.push_back({0, note});
    show(opened, {}, Ask::Never);
    review(m_workspace.current(), opened->list)->askAbout(found->unseen);
}

void FileActions::take(const QMimeData& data, const QString& source)
{
    if (const QStringList paths = filesIn(data); !paths.isEmpty()) {
        openAll(paths);
        return;
    }
    // A browser's plain text runs a table's cells together, and loses the address that tells the currency.
    const bool isWebTable = data.html().contains(u"<table", Qt::CaseInsensitive);
    const Catalog& catalog = m_workspace.library().catalog();
    auto opened = readRig((isWebTable ? data.html() : data.text()).toUtf8(), catalog);
    if (!opened && isWebTable)
        opened = readRig(data.text().toUtf8(), catalog);
    if (!opened)
        opened = failure(opened.error() + u".\n\nCopy a parts list, a quote or any text that describes a machine, such "
                                          u"as the output of fastfetch or nvidia-smi, and then paste it."_s);
    show(opened.map_error(naming(source)), {}, Ask::Always);
}

bool FileActions::show(const Result<OpenedRig>& opened, const QString& path, Ask ask)
{
    if (!opened) {
        QTimer::singleShot(0, this,
                           [this, why = opened.error()] { showFailure(m_window, u"It could not be opened"_s, why); });
        return false;
    }
    Rig rig = opened->isRigFile ? opened->rig : atOwnSite(opened->rig);
    // A quote names no job, and is there to be checked against the one that the user is planning for.
    if (!rig.workload && isQuote(opened->list))
        takePlannedWorkloads(rig, m_workspace);
    RigDocument& document = m_workspace.open(std::move(rig));
    if (path.isEmpty())
        document.markUnsaved(); // Pasted text exists nowhere else.
    else if (ask != Ask::Never)
        addRecentFile(path);
    if (opened->isRigFile)
        remember(document, path);
    if (opened->isRigFile && ask != Ask::Never)
        offerNewerFacts(document, m_window);
    else if (ask == Ask::Always || (ask == Ask::IfInDoubt && isInDoubt(opened->list)))
        review(document, opened->list);
    return true;
}

/// The rig is open behind the dialog, so that the list can be judged by what it makes.
ListReview* FileActions::review(RigDocument& document, const PartsList& list)
{
    auto* dialog = new ListReview(m_workspace.library(), list, m_window);
    connect(dialog, &ListReview::corrected, &document, [&document](Rig rig) {
        rig.name = document.rig().name;
        rig.workload = document.rig().workload;
        rig.mix = document.rig().mix;
        document.edit(atOwnSite(std::move(rig)), u"Correct the list"_s);
    });
    connect(dialog, &QDialog::rejected, &document, [this, &document] { m_workspace.close(document); });
    connect(dialog, &QDialog::accepted, &m_workspace, &Workspace::closeUntouchedExample);
    openSoon(dialog);
    return dialog;
}

void FileActions::remember(RigDocument& document, const QString& path)
{
    if (!m_lastSeen.contains(&document))
        connect(&document, &QObject::destroyed, this, [this, address = &document] { m_lastSeen.remove(address); });
    m_lastSeen[&document] = readFile(path).value_or(QByteArray());
    document.markSaved(path);
}

bool FileActions::saveTo(RigDocument& document, const QString& path)
{
    const auto saved = saveFile(path, writeRigFile(document.rig()));
    if (!saved) {
        showFailure(m_window, u"The rig was not saved"_s, saved.error());
        return false;
    }
    remember(document, path);
    addRecentFile(path);
    return true;
}

bool FileActions::save(RigDocument& document)
{
    if (document.path().isEmpty())
        return saveAs(document);
    if (const auto onDisk = readFile(document.path()); onDisk && *onDisk != m_lastSeen.value(&document)) {
        const QString change = m_lastSeen.contains(&document)
                                   ? u"has changed on disk since it was opened or saved here"_s
                                   : u"may have changed since this copy of it was made"_s;
        const auto answer = ask(m_window, u"The file has changed"_s, u"%1 %2."_s.arg(document.path(), change),
                                {{u"Save &as…"_s},
                                 {u"&Overwrite"_s, QMessageBox::DestructiveRole},
                                 {u"Cancel"_s, QMessageBox::RejectRole}});
        if (answer != QMessageBox::DestructiveRole)
            return answer == QMessageBox::AcceptRole && saveAs(document);
    }
    return saveTo(document, document.path());
}

bool FileActions::saveAs(RigDocument& document)
{
    const QString path = askWhereToSave(m_window, u"Save the rig"_s, document.title(), {u"Rig (*.rig)"_s});
    return !path.isEmpty() && saveTo(document, path);
}

void FileActions::exportList()
{
    ui::exportList(m_workspace, m_window);
}

bool FileActions::mayClose(RigDocument& document)
{
    if (!document.isModified())
        return true;
    m_workspace.setCurrent(document);
    const auto answer =
        ask(m_window, u"Unsaved changes"_s, u"Save the changes to %1?"_s.arg(quoted(document.title())),
            {{u"&Save"_s}, {u"&Discard"_s, QMessageBox::DestructiveRole}, {u"Cancel"_s, QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save(document));
}

void FileActions::close(RigDocument& document)
{
    if (mayClose(document))
        m_workspace.close(document);
}

} // namespace rigwright::ui
