// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/openrig.h"

#include "core/formats/files.h"
#include "core/formats/partslist.h"
#include "core/formats/rigfile.h"
#include "core/formats/rows/readers.h"

#include <QFileInfo>

namespace rigwright {
namespace {

Result<OpenedRig> readAsList(const QByteArray& bytes, const Catalog& catalog)
{
    return readPartsList(bytes, catalog).and_then([&](const PartsList& list) {
        QStringList remarks;
        for (const Remark& remark : list.remarks)
            remarks << remark.text();
        return buildRig(list, catalog).map([&](Rig rig) {
            return OpenedRig{std::move(rig), false, remarks, bytes, list};
        });
    });
}

} // namespace

Result<OpenedRig> readRig(const QByteArray& bytes, const Catalog& catalog)
{
    const auto text = isWorkbook(bytes) ? QString() : textOf(bytes);
    if (!text || !isMeantAsJson(*text))
        return readAsList(bytes, catalog);
    auto file = readRigFile(text->toUtf8(), catalog).map([&](Rig rig) {
        return OpenedRig{.rig = std::move(rig), .isRigFile = true, .bytes = bytes};
    });
    if (file || text->contains(uR"("items")") || text->contains(uR"("parts")")) // A damaged rig file stays one.
        return file;
    // Programs also describe a machine in JSON.
    auto report = readAsList(bytes, catalog);
    return report && report->rig.cardMemory() > Gigabytes{} ? report : file;
}

Result<void> mayWriteTo(const QString& path, const OpenedRig& source)
{
    if (holds(path, source.bytes))
        return failure(path + u": it is the file being read; write to another"_s);
    return {};
}

Result<OpenedRig> openRig(QIODevice& device, const QString& name, const Catalog& catalog)
{
    return readAll(device)
        .and_then([&](const QByteArray& bytes) { return readRig(bytes, catalog); })
        .map_error(naming(name));
}

Result<OpenedRig> openRig(const QString& path, const Catalog& catalog)
{
    auto opened = readFile(path).and_then([&](const QByteArray& bytes) { return readRig(bytes, catalog); });
    if (opened && opened->rig.name.isEmpty())
        opened->rig.name = QFileInfo(path).completeBaseName();
    return std::move(opened).map_error(naming(path));
}

} // namespace rigwright
