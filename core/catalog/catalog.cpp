// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/catalog/catalog.h"

#include "core/base/lazy.h"
#include "core/catalog/nameindex.h"

#include <charconv>

namespace rigwright {
namespace {

std::vector<CatalogRow> rowsOf(const std::vector<Sheet>& sheets)
{
    std::vector<CatalogRow> rows;
    std::ranges::transform(sheets, std::back_inserter(rows), &CatalogRow::of);
    return rows;
}

/// Of the first line with that key, without its source.
std::optional<std::string_view> valueIn(const QByteArray& facts, QStringView key)
{
    const auto length = std::size_t(key.size());
    for (std::string_view rest(facts.data(), facts.size()); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        if (line.size() >= length + 2 && line[length] == ':' &&
            QLatin1StringView(QByteArrayView(line).first(key.size())) == key)
            return line.substr(length + 2, line.rfind(" @") - length - 2);
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return {};
}

Catalog::Loader loaderOf(std::vector<CatalogRow> rows)
{
    return [rows = std::move(rows)](Kind kind) {
        std::vector<CatalogRow> ofKind;
        std::ranges::copy_if(rows, std::back_inserter(ofKind), [=](const CatalogRow& row) { return row.kind == kind; });
        return ofKind;
    };
}

} // namespace

/// The parts of one kind.
struct Catalog::Shelf {
    explicit Shelf(std::vector<CatalogRow> loaded) : rows(std::move(loaded)), parts(rows.size())
    {
        byName.reserve(std::ssize(rows));
        for (CatalogRow& row : rows) {
            const auto earlier = byName.constFind(row.name);
            const std::size_t place = earlier == byName.cend() ? *byName.insert(row.name, byName.size()) : *earlier;
            if (&row != &rows[place])
                rows[place] = std::move(row);
        }
        rows.resize(byName.size());
    }

    std::vector<CatalogRow> rows;
    QHash<QString, std::size_t> byName;
    mutable std::vector<Lazy<PartRef>> parts;
    mutable Lazy<std::vector<PartRef>> all;
    mutable Lazy<std::unique_ptr<NameIndex>> names;
};

class Catalog::Shelves {
public:
    explicit Shelves(Loader loader) : m_loader(std::move(loader)) {}

    const Shelf& of(Kind kind)
    {
        return m_shelves[std::size_t(kind)].get([&] { return m_loader(kind); });
    }

private:
    Loader m_loader;
    std::array<Lazy<Shelf>, sheetKinds.words.size()> m_shelves;
};

CatalogRow CatalogRow::of(const Sheet& sheet)
{
    return {.kind = sheet.kind,
            .name = sheet.name,
            .aliases = sheet.values(u"alias"),
            .standsFor = sheet.values(u"stands-for"),
            .chip = sheet.value(u"chip"),
            .isTypical = sheet.value(u"typical") == u"yes",
            .facts = sheet.factsText().toUtf8()};
}

bool CatalogRow::hasFact(QStringView key) const
{
    return valueIn(facts, key).has_value();
}

bool CatalogRow::states(QStringView key, QStringView value) const
{
    const auto own = valueIn(facts, key);
    return own && QAnyStringView::compare(*own, value, Qt::CaseInsensitive) == 0;
}

double CatalogRow::number(QStringView key) const
{
    const std::string_view digits = valueIn(facts, key).value_or("");
    double number = 0;
    std::from_chars(digits.begin() + (digits.starts_with('+') ? 1 : 0), digits.end(), number);
    return number;
}

Catalog::Catalog(Loader loader) : m_own(std::make_shared<Shelves>(std::move(loader))) {}

Catalog::Catalog(std::vector<CatalogRow> rows) : Catalog(loaderOf(std::move(rows))) {}

Catalog::Catalog(const std::vector<Sheet>& sheets) : Catalog(rowsOf(sheets)) {}

std::span<const CatalogRow> Catalog::rows(Kind kind) const
{
    return m_own->of(kind).rows;
}

PartRef Catalog::partOn(const Shelf& shelf, std::size_t index) const
{
    return shelf.parts[index].get([&] {
        const CatalogRow& row = shelf.rows[index];
        const auto part = parseFacts(QString::fromUtf8(row.facts)).and_then([&](std::vector<Fact> facts) {
            return make({row.kind, row.name, std::move(facts)});
        });
        return part ? *part : unknownPart(row.kind, row.name);
    });
}

PartRef Catalog::at(Kind kind, std::size_t index) const
{
    return partOn(m_own->of(kind), index);
}

PartRef Catalog::find(Kind kind, const QString& name) const
{
    const auto findOn = [&](const Shelf& shelf) {
        const auto found = shelf.byName.constFind(name);
        return found == shelf.byName.cend() ? nullptr : partOn(shelf, *found);
    };
    const PartRef part = findOn(m_own->of(kind));
    return part || !m_imported ? part : findOn(m_imported->of(kind));
}

Catalog Catalog::withImported(const Loader& imported) const
{
    const auto unlisted = [own = m_own, imported](Kind kind) {
        std::vector<CatalogRow> rows = imported(kind);
        std::erase_if(rows, [&](const CatalogRow& row) { return own->of(kind).byName.contains(row.name); });
        return rows;
    };
    Catalog catalog = *this;
    catalog.m_imported = imported ? std::make_shared<Shelves>(unlisted) : nullptr;
    return catalog;
}

std::span<const CatalogRow> Catalog::importedRows(Kind kind) const
{
    return m_imported ? m_imported->of(kind).rows : std::span<const CatalogRow>();
}

PartRef Catalog::importedAt(Kind kind, std::size_t index) const
{
    return partOn(m_imported->of(kind), index);
}

const std::vector<PartRef>& Catalog::all(Kind kind) const
{
    return m_own->of(kind).all.get([&] {
        std::vector<PartRef> parts;
        for (std::size_t i = 0; i < rows(kind).size(); ++i) {
            if (PartRef part = at(kind, i); part->match != Match::None)
                parts.push_back(std::move(part));
        }
        return parts;
    });
}

const NameIndex& Catalog::names(Kind kind) const
{
    return *m_own->of(kind).names.get([&] {
        return std::make_unique<NameIndex>(rows(kind),
                                           find(Kind::Words, sheetKinds(kind == Kind::Chip ? Kind::Card : kind)));
    });
}

Result<PartRef> Catalog::make(Sheet sheet) const
{
    return makePart(std::move(sheet), [this](const QString& name) { return find(Kind::Chip, name); });
}

QStringList sourceTitles(QStringList tags, const Catalog& catalog)
{
    tags.removeDuplicates();
    QStringList titles;
    for (const QString& tag : tags) {
        if (const PartRef source = catalog.find(Kind::Source, tag))
            titles << source->sheet.value(u"title");
    }
    return titles;
}

} // namespace rigwright
