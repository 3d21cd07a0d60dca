// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/archive.h"
#include "core/formats/files.h"
#include "core/formats/rows/readers.h"
#include "core/formats/values/amount.h"
#include "core/parts/settings.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace rigwright {
namespace {

using Xml = QXmlStreamReader;

QString damagedWorkbook()
{
    return u"it is a damaged workbook, or not an XLSX file"_s;
}

/// Calls `onElement` at the start of each element of a file. A missing file has none.
Result<void> scan(Archive& package, const QString& name, const std::function<void(Xml&)>& onElement)
{
    const auto bytes = package.has(name) ? package.unpack(name) : "<none/>"_ba;
    if (!bytes)
        return failure(bytes.error());
    Xml xml(*bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() == Xml::StartElement)
            onElement(xml);
    }
    if (xml.hasError())
        return failure(xml.error() == Xml::CustomError ? xml.errorString() : damagedWorkbook());
    return {};
}

QString attribute(const Xml& xml, QStringView name)
{
    for (const QXmlStreamAttribute& each : xml.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

/// What a cell's format adds to its value.
struct Style {
    QString currency;
    bool isPercent = false;
    bool isStruck = false;
    bool isDate = false;
};

/// A format such as "[$¥-411]#,##0" or "[$$-en-CA]0.00" says whose yen or dollars it means.
QString currencyOfFormat(QString format)
{
    // Windows' numbers for the countries that share their sign with a larger one.
    static const Settings tagsByNumber = parseSettings(
        u"411=ja-JP; 1009=en-CA; C0C=fr-CA; C09=en-AU; 1409=en-NZ; 4809=en-SG; "
        "1004=zh-SG; C04=zh-HK; 3C09=en-HK; 404=zh-TW; 80A=es-MX; 2C0A=es-AR; 340A=es-CL; 41D=sv-SE; 414=nb-NO; 814=nn-NO; 406=da-DK"_s);
    static const QRegularExpression locale(uR"(\[\$[^\]-]*\K-([\w-]+)(?=\]))"_s);
    const QString place = locale.match(format).captured(1);
    const QString tag = tagsByNumber.value(QString::number(place.toUInt(nullptr, 16) & 0xffff, 16).toUpper(), place);
    format.remove(locale).replace(u"[$"_s, u" "_s).replace(u'"', u' ').replace(u'\\', u' ');
    return currencyWritten(currencyIn(format), QLocale(tag));
}

/// Excel writes what XML forbids as "_x000D_".
QString unescaped(const QString& text)
{
    static const QRegularExpression escape(uR"(_x([[:xdigit:]]{4})_)"_s);
    QString plain;
    qsizetype from = 0;
    for (const auto& found : escape.globalMatch(text)) {
        plain += text.sliced(from, found.capturedStart() - from) + QChar(found.captured(1).toUShort(nullptr, 16));
        from = found.capturedEnd();
    }
    return plain + text.sliced(from);
}

Result<QList<Style>> readStyles(Archive& package)
{
    QHash<int, QString> formats{{9, u"%"_s}, {10, u"%"_s}};
    QList<bool> struckFonts;
    QList<Style> styles;
    bool isInCellFormats = false;
    const auto onElement = [&](Xml& xml) {
        if (xml.name() == u"numFmt") {
            formats[attribute(xml, u"numFmtId").toInt()] = attribute(xml, u"formatCode").left(100);
        } else if (xml.name() == u"font") {
            struckFonts << false;
        } else if (xml.name() == u"strike" && !struckFonts.isEmpty()) {
            struckFonts.last() = attribute(xml, u"val") != u"0" && attribute(xml, u"val") != u"false";
        } else if (xml.name() == u"cellXfs") {
            isInCellFormats = true;
        } else if (xml.name() == u"xf" && isInCellFormats) {
            const int id = attribute(xml, u"numFmtId").toInt();
            const QString format = formats.value(id);
            styles << Style{currencyOfFormat(format), format.contains(u'%'),
                            struckFonts.value(attribute(xml, u"fontId").toInt()),
                            (id >= 14 && id <= 22) || format.contains(u"yy", Qt::CaseInsensitive)};
        }
    };
    return scan(package, u"xl/styles.xml"_s, onElement).map([&] { return styles; });
}

Result<QStringList> readSharedStrings(Archive& package)
{
    QStringList strings;
    const auto onElement = [&](Xml& xml) {
        if (xml.name() == u"si")
            strings.emplace_back();
        else if (xml.name() == u"rPh") // How to pronounce it.
            xml.skipCurrentElement();
        else if (xml.name() == u"t" && !strings.isEmpty())
            strings.last() += unescaped(xml.readElementText());
    };
    return scan(package, u"xl/sharedStrings.xml"_s, onElement).map([&] { return strings; });
}

struct Worksheet {
    QString name;
    QString path;
};

Result<std::vector<Worksheet>> readVisibleSheets(Archive& package)
{
    QHash<QString, QString> paths;
    std::vector<Worksheet> sheets;
    const auto onRelationship = [&](Xml& xml) {
        const QString target = attribute(xml, u"Target");
        paths[attribute(xml, u"Id")] = target.startsWith(u'/') ? target.sliced(1) : u"xl/"_s + target;
    };
    const auto onSheet = [&](Xml& xml) {
        if (xml.name() == u"sheet" && !attribute(xml, u"state").endsWith(u"idden"))
            sheets.push_back({attribute(xml, u"name"), paths.value(attribute(xml, u"id"))});
    };
    return scan(package, u"xl/_rels/workbook.xml.rels"_s, onRelationship)
        .and_then([&] { return scan(package, u"xl/workbook.xml"_s, onSheet); })
        .map([&] { return sheets; });
}

/// Counting from zero: "C7" gives 2. Empty without letters.
std::optional<qsizetype> columnOf(const QString& reference)
{
    qsizetype column = 0;
    for (const QChar c : reference.left(3)) {
        if (c >= u'A' && c <= u'Z')
            column = column * 26 + (c.unicode() - u'A' + 1);
    }
    return column > 0 ? std::optional(column - 1) : std::nullopt;
}

/// Some workbooks count their days from 1904. This is what makes such a number one of the usual kind.
Result<int> readDateOffset(Archive& package)
{
    constexpr int daysFrom1900To1904 = 1462;
    int offset = 0;
    const auto onElement = [&](Xml& xml) {
        if (const QString value = attribute(xml, u"date1904"); value == u"1" || value == u"true")
            offset = daysFrom1900To1904;
    };
    return scan(package, u"xl/workbook.xml"_s, onElement).map([&] { return offset; });
}

struct Workbook {
    QStringList strings;
    QList<Style> styles;
    int dateOffset = 0;

    void readCell(Xml& xml, Row& row) const
    {
        const QString type = attribute(xml, u"t");
        const Style style = styles.value(attribute(xml, u"s").toInt());
        const qsizetype column = columnOf(attribute(xml, u"r")).value_or(row.cells.size());
        QString text;
        while (xml.readNextStartElement()) {
            const QString mark = xml.name() == u"f" ? u"="_s : QString(); // Shows only if no result was saved.
            if (const QString content = xml.readElementText(Xml::IncludeChildElements); !content.isEmpty())
                text = mark + content;
        }
        bool isNumber = type.isEmpty() || type == u"n";
        const double stored = isNumber ? text.toDouble(&isNumber) : 0;
        if (isNumber) {
            const double number = style.isDate ? stored + dateOffset : stored * (style.isPercent ? 100 : 1);
            // A sum never has three decimals, which would look like thousands.
            text = style.isPercent
                       ? formatNumber(number, 4) + u" %"_s
                       : QString::number(number, 'f', number == std::floor(number) ? 0 : 2) + u' ' + style.currency;
        } else if (type == u"s") {
            text = strings.value(text.toInt());
        } else {
            text = unescaped(text);
        }
        if (style.isStruck && !text.isEmpty() && row.struck.size() < longestCell)
            row.struck += text + u' ';
        if (column < mostColumns || !text.isEmpty()) {
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = style.isStruck ? QString() : text;
        }
    }

    Result<Document> readSheet(Archive& package, const QString& path) const
    {
        Document document;
        int line = 0;
        const auto onElement = [&](Xml& xml) {
            if (xml.name() != u"row")
                return;
            constexpr int lastRow = 1 << 20;
            line = std::clamp(attribute(xml, u"r").toInt(), std::min(line + 1, lastRow), lastRow);
            Row row{.line = line, .type = Row::Type::Cells};
            while (xml.readNextStartElement())
                readCell(xml, row);
            if (const auto added = document.add(std::move(row)); !added)
                xml.raiseError(added.error());
        };
        return scan(package, path, onElement).map([&] { return std::move(document); });
    }
};

qsizetype widthOf(const Document& document)
{
    qsizetype width = 0;
    for (const Row& row : document.rows)
        width = std::max(width, row.cells.size());
    return width;
}

} // namespace

Result<Document> readXlsx(const QByteArray& bytes, const std::function<bool(const Row&)>& isOfList)
{
    Archive package(bytes);
    if (!package.has(u"xl/workbook.xml"_s))
        return failure(damagedWorkbook());
    const auto sheets = readVisibleSheets(package);
    const auto strings = readSharedStrings(package);
    const auto styles = readStyles(package);
    if (!sheets || !strings || !styles)
        return failure(!sheets ? sheets.error() : !strings ? strings.error() : styles.error());

    const Workbook workbook{*strings, *styles, readDateOffset(package).value_or(0)};
    Document chosen;
    QString chosenName;
    // A cover page or a summary may come first.
    enum Promise { Empty, Text, Table, List };
    const auto promiseOf = [&](const Document& sheet) {
        return std::ranges::any_of(sheet.rows, isOfList) ? List : Promise(std::min<qsizetype>(widthOf(sheet), Table));
    };
    Promise best = Empty;
    for (const auto& [name, path] : *sheets) {
        auto sheet = workbook.readSheet(package, path);
        if (!sheet)
            return sheet;
        if (const Promise promise = promiseOf(*sheet); promise > best)
            std::tie(best, chosen, chosenName) = std::tuple(promise, std::move(*sheet), name);
        if (best == List)
            break;
    }
    const qsizetype width = widthOf(chosen);
    for (Row& row : chosen.rows) {
        row.cells.resize(width);
        if (chosen.currency.isEmpty() && row.filledCount() <= 2)
            chosen.currency = currencyOfDocument(row.cells.join(u' '));
    }
    if (sheets->size() > 1)
        chosen.remarks << u"of its %1 sheets, only %2 was read"_s.arg(QString::number(sheets->size()),
                                                                      quoted(chosenName));
    return chosen;
}

} // namespace rigwright
