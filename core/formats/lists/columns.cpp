// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/columns.h"

#include "core/base/pattern.h"
#include "core/formats/values/count.h"
#include "core/formats/values/label.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Up to Unknown, in the order in which they are taken for the parts' names.
enum class Role {
    Model,
    Name,
    Detail,
    Brand,
    Kind,
    Unknown,
    Aside,
    Number,
    Quantity,
    Price,
    Sum,
    Currency,
    Date,
    Basis,
    Discount,
    PartNumber,
    Vendor,
    Link,
    Note
};

/// Unlike a label's, a title's brackets matter: "Price (each)".
QStringList wordsOfTitle(QString title)
{
    return plainWordsOf(title.replace(u'(', u' '));
}

/// "Mfr part #", "SKU", "Art.-Nr.", "Item code".
bool titlesPartNumbers(const QString& title, const QStringList& words)
{
    const bool isNumbered = title.endsWith(u'#') || hasAny(words, u"number no nr num code");
    return hasAny(words,
                  u"sku mpn pn artikelnummer artikelnr herstellernummer référence réf ref código codice 型番 品番") ||
           words == QStringList{u"p"_s, u"n"_s} ||
           (hasAny(words, u"mfr mfg manufacturer") && hasAny(words, u"part p")) ||
           (isNumbered &&
            hasAny(words, u"part item model product stock catalog catalogue mfr mfg art artikel article") &&
            !hasAny(words, u"of"));
}

Role roleOf(const QString& title)
{
    constexpr qsizetype mostWords = 6;
    const QStringList words = wordsOfTitle(title);
    const auto has = [&](QStringView wanted) { return hasAny(words, wanted); };
    if (words.size() > mostWords)
        return Role::Unknown;
    if (title == u"#" || (words.size() == 1 && has(u"no nr n num number index id pos line row")))
        return Role::Number;
    if (has(u"date updated datum checked") || words.join(u' ') == u"as of")
        return Role::Date;
    if (has(u"currency währung"))
        return Role::Currency;
    if (has(u"basis"))
        return Role::Basis;
    if (titlesPartNumbers(title, words))
        return Role::PartNumber;
    if (!has(u"incl including inc inkl excl excluding ex exkl with without before after ohne hors")) {
        if (has(u"discount disc rabatt remise descuento dto sconto korting") && !has(u"price"))
            return Role::Discount;
        if (has(u"shipping tax vat gst mwst ust tva iva btw gb tb core cores watt watts tdp id weight") ||
            words.join(u' ') == u"to check")
            return Role::Aside;
    }
    if (has(u"price prices cost costs paid msrp total subtotal sum each preis einzelpreis gesamt kosten prix precio "
            "prezzo prijs цена 价格 单价 extended gesamtpreis stückpreis listenpreis betrag summe montant pu importe "
            "importo totale bedrag totaal 単価 金額 金额") ||
        words == QStringList{u"rate"_s} || words.join(u' ').startsWith(u"p u") ||
        (words.size() <= 2 && !currencyIn(title).isEmpty()))
        return Role::Price;
    if (has(u"amount"))
        return Role::Sum;
    if (has(u"qty quantity quant count pcs pieces units anzahl menge stück stk anz quantité qté qte cantidad quantità "
            u"aantal antal ilość количество кол 数量 many") ||
        words.join(u' ').startsWith(u"number of"))
        return Role::Quantity;
    if (has(u"number no"))
        return Role::Aside;
    if (has(u"type kind category class typ kategorie 模块") && !has(u"model"))
        return Role::Kind;
    if (has(u"model product selection choice selected modell produkt modèle modelo 型号"))
        return Role::Model;
    if (has(u"name item items part parts component components hardware device artikel bezeichnung komponente "
            u"composant article pièce désignation libellé descripción descrizione omschrijving particulars 品名"))
        return Role::Name;
    if (has(u"description desc spec specs specification specifications detail details configuration chipset value "
            "beschreibung"))
        return Role::Detail;
    if (has(u"brand manufacturer make maker hersteller"))
        return Role::Brand;
    if (has(u"link links url"))
        return Role::Link;
    if (has(u"source seller vendor supplier merchant store shop retailer where händler lieferant"))
        return Role::Vendor;
    if (has(u"note notes comment comments remarks bemerkung"))
        return Role::Note;
    if (has(u"status purpose why reason condition"))
        return Role::Aside;
    return Role::Unknown;
}

Per perOf(const QString& title)
{
    const QStringList words = wordsOfTitle(title);
    if (hasAny(words, u"unit each per ea piece einzelpreis stückpreis unitaire unitario pu u rate 单价 単価"))
        return Per::Piece;
    return hasAny(words, u"total subtotal sum extended ext line amount gesamt gesamtpreis betrag summe montant importe "
                         u"importo totale bedrag totaal 金額 金额")
               ? Per::Line
               : Per::Unknown;
}

bool titlesSecondaryPrice(const QString& title)
{
    return hasAny(wordsOfTitle(title), u"list msrp rrp uvp listenpreis incl including inc inkl gross brutto ttc");
}

/// The share of a column's cells that settles what it holds.
constexpr double mostCells = 0.7;

/// One column of a table, with its cells that are not empty.
struct Column {
    qsizetype index = 0;
    QString title;
    Role role = Role::Unknown;
    QStringList cells;

    template <class Test> double shareOf(Test test) const
    {
        return cells.isEmpty() ? 0 : double(std::ranges::count_if(cells, test)) / double(cells.size());
    }
    double labelShare() const
    {
        return shareOf([](const QString& cell) { return labelFrom(cell).has_value(); });
    }
    bool holdsCounts() const
    {
        constexpr int mostUsual = 32;
        return shareOf([](const QString& cell) { return readQuantity(cell).value_or(mostUsual + 1) <= mostUsual; }) >
               mostCells;
    }
    bool holdsCodes() const { return shareOf(isPartNumber) > mostCells; }
    bool numbersItsRows() const
    {
        for (qsizetype i = 1; i < cells.size(); ++i) {
            if (cells[i].toDouble() != cells[i - 1].toDouble() + 1)
                return false;
        }
        return cells.value(0) == u"0" || cells.size() > 2 || (index == 0 && cells.value(0) == u"1");
    }
};

void settleByContent(Column& column, bool hasTitles)
{
    const auto isSum = [&](const QString& cell) {
        const auto amount = amountInCell(cell);
        return amount && amount->start <= 2 && !(hasTitles && amount->currency.isEmpty());
    };
    if (column.role == Role::Sum)
        column.role = column.holdsCounts() ? Role::Quantity : Role::Price;
    else if (column.role == Role::PartNumber && column.holdsCounts()) // "Item no."
        column.role = Role::Aside;
    else if (column.role == Role::Number ||
             (column.role == Role::Unknown && column.title.isEmpty() && column.holdsCounts()))
        column.role = column.holdsCounts() && !column.numbersItsRows() ? Role::Quantity : Role::Aside;
    else if (column.role == Role::Unknown && column.shareOf(isSum) > 0.5)
        column.role = Role::Price;
    else if (column.cells.isEmpty() || (column.role == Role::Unknown && column.shareOf(hasLetter) < 0.5))
        column.role = column.role == Role::Price ? Role::Price : Role::Aside;
}

/// A quote's "Item" or "Product" may be the code of what its "Description" names.
void findPartNumbers(std::vector<Column>& all)
{
    if (std::ranges::none_of(all,
                             [](const Column& column) { return column.role == Role::Detail && !column.holdsCodes(); }))
        return;
    for (Column& column : all) {
        if (column.role == Role::Name && column.holdsCounts() && column.numbersItsRows())
            column.role = Role::Aside;
        else if (column.role <= Role::Name && !hasAny(wordsOfTitle(column.title), u"model") && column.holdsCodes())
            column.role = Role::PartNumber;
    }
}

void pickTextColumns(std::vector<Column> texts, Columns& columns)
{
    constexpr double leastLabelShare = 0.4;
    std::erase_if(texts, [](const Column& column) { return column.role > Role::Unknown; });
    if (texts.size() > 1) {
        auto kind = std::ranges::max_element(texts, {}, &Column::labelShare);
        if (kind->labelShare() < leastLabelShare)
            kind = std::ranges::find(texts, Role::Kind, &Column::role);
        if (kind != texts.end()) {
            columns.kind = kind->index;
            texts.erase(kind);
        }
    }
    for (Column& column : texts) {
        const auto label = column.role == Role::Unknown ? labelFrom(column.title) : std::nullopt;
        if (label && label->kind && !columns.kindOfAll &&
            std::ranges::min(texts, {}, &Column::role).role > Role::Name) {
            column.role = Role::Name;
            columns.kindOfAll = label->kind;
        }
    }
    std::ranges::stable_sort(texts, {}, &Column::role);
    for (const Column& column : texts) {
        if (columns.name < 0)
            columns.name = column.index;
        else if (column.role == Role::Brand)
            columns.brand = column.index;
        else if (column.role <= Role::Detail)
            columns.details << column.index;
    }
}

/// Of prices in two currencies, those in the catalog's; then a unit price before a line's total.
void rankPrices(std::vector<Columns::Price>& prices)
{
    const auto isDollars = [](const Columns::Price& price) {
        return price.currency == u"USD" || price.currency == u"$";
    };
    const auto first = std::ranges::find_if(prices, isDollars);
    const QString currency = prices.empty() ? QString() : (first == prices.end() ? prices.front() : *first).currency;
    std::erase_if(prices, [&](const auto& price) {
        return !currency.isEmpty() && !price.currency.isEmpty() && price.currency != currency;
    });
    const bool hasLineTotal = std::ranges::count(prices, Per::Line, &Columns::Price::per) > 0;
    for (Columns::Price& price : prices) {
        if (price.per == Per::Unknown && hasLineTotal)
            price.per = Per::Piece;
        if (price.currency.isEmpty())
            price.currency = currency;
    }
    std::ranges::stable_sort(
        prices, {}, [](const Columns::Price& price) { return std::pair(price.isSecondary, price.per != Per::Piece); });
}

} // namespace

bool isHeader(const QStringList& cells)
{
    int known = 0;
    int labels = 0;
    bool hasName = false;
    bool hasPrice = false;
    bool startsWithTotal = false;
    for (const QString& cell : cells) {
        if (cell.isEmpty())
            continue;
        const bool isSentence = cell.endsWith(u'.') && cell.count(u' ') >= 3;
        const bool isNumber = cell.front().isDigit() || (hasDigit(cell) && !hasLetter(cell));
        if (isNumber || isSentence || amountIn(cell))
            return false;
        startsWithTotal |= known == 0 && labels == 0 && labelFrom(cell).value_or(Label{}).topic == Topic::Total;
        const Role role = roleOf(cell);
        known += role != Role::Unknown;
        hasName |= role < Role::Unknown;
        hasPrice |= role == Role::Price || role == Role::Quantity;
        const auto label = role == Role::Unknown ? labelFrom(cell) : std::nullopt;
        if (label && label->topic != Topic::Part && label->topic != Topic::Total &&
            &cell == &cells.first()) // "Verdict", "Buildable, at a cost".
            return false;
        labels += label.has_value();
    }
    if (startsWithTotal && !(hasName && known > 2)) // A subtotal without its sum.
        return false;
    // "GPU, Price" is a header, and "Case, Fractal Torrent, link, notes" is not.
    const qsizetype unknown = cells.size() - cells.count(QString()) - known - labels;
    return labels == 0 ? known >= 2 && (hasName || hasPrice)
                       : hasPrice && (unknown == 0 || known > 2 || !labelFrom(cells.first()));
}

Columns columnsOf(const QStringList& titles, std::span<const Row* const> rows)
{
    constexpr qsizetype sampledCells = 200;
    std::vector<Column> all;
    for (const Row* row : rows) {
        for (qsizetype i = 0; i < row->cells.size(); ++i) {
            if (i == std::ssize(all))
                all.push_back({i, titles.value(i), roleOf(titles.value(i)), {}});
            if (!row->cells[i].isEmpty() && all[i].cells.size() < sampledCells)
                all[i].cells << row->cells[i];
        }
    }
    Columns columns;
    const bool hasQuantity = std::ranges::any_of(
        all, [](const Column& column) { return column.role == Role::Quantity && !column.cells.isEmpty(); });
    for (Column& column : all) {
        settleByContent(column, !titles.isEmpty());
        // "Line" or "#" may hold counts, but not beside a column that is called so.
        if (hasQuantity && column.role == Role::Quantity && roleOf(column.title) != Role::Quantity)
            column.role = roleOf(column.title) == Role::Sum ? Role::Price : Role::Aside;
    }
    findPartNumbers(all);
    for (const Column& column : all) {
        if (column.role == Role::Price)
            columns.prices.push_back(
                {column.index, perOf(column.title), currencyIn(column.title), titlesSecondaryPrice(column.title)});
        for (const auto& [role, place] :
             {std::pair(Role::Quantity, &columns.quantity), std::pair(Role::Currency, &columns.currency),
              std::pair(Role::Date, &columns.date), std::pair(Role::Basis, &columns.basis),
              std::pair(Role::Discount, &columns.discount), std::pair(Role::PartNumber, &columns.partNumber),
              std::pair(Role::Vendor, &columns.vendor), std::pair(Role::Link, &columns.link),
              std::pair(Role::Note, &columns.note)}) {
            if (column.role == role && *place < 0)
                *place = column.index;
        }
        // The maker's number serves at any vendor.
        if (column.role == Role::PartNumber &&
            hasAny(wordsOfTitle(column.title), u"mpn mfr mfg manufacturer hersteller herstellernummer"))
            columns.partNumber = column.index;
    }
    // Small whole numbers under a title that we do not know are most likely counts.
    const auto unnamed = std::ranges::find_if(all, [](const Column& column) {
        return roleOf(column.title) == Role::Unknown && column.role == Role::Aside && column.holdsCounts() &&
               !column.numbersItsRows();
    });
    columns.isQuantityGuessed = columns.quantity < 0 && unnamed != all.end() && hasLetter(unnamed->title);
    if (columns.isQuantityGuessed)
        columns.quantity = unnamed->index;
    rankPrices(columns.prices);
    pickTextColumns(all, columns);

    // Names may stand under "Link", as the links' text.
    const bool namesAreLabels = columns.kind < 0 && columns.name >= 0 && all[columns.name].labelShare() > mostCells;
    qsizetype& aside =
        columns.link >= 0 && (columns.note < 0 || columns.link < columns.note) ? columns.link : columns.note;
    if (columns.name < 0 && columns.partNumber >= 0)
        columns.name = columns.partNumber;
    else if (aside >= 0 && (columns.name < 0 || namesAreLabels))
        columns.kind = std::exchange(columns.name, std::exchange(aside, -1));
    return columns;
}

} // namespace rigwright
