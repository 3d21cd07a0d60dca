// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/values/amount.h"

#include "core/base/pattern.h"
#include "core/formats/files.h"
#include "core/formats/values/label.h"

#include <QHash>

#include <QDate>
#include <algorithm>

namespace rigwright {
namespace {

const QHash<QString, QString>& currencyBySign()
{
    static const auto table = [] {
        QHash<QString, QString> signs;
        for (const QString& code :
             u"USD EUR GBP CAD AUD NZD CHF JPY CNY HKD SGD TWD KRW INR SEK NOK DKK PLN CZK HUF "
             "RON BGN RUB UAH BRL MXN ARS CLP ZAR ILS AED SAR THB MYR IDR PHP VND TRY"_s.split(u' '))
            signs[code.toLower()] = code;
        for (const QString& pair :
             u"$=$ ¥=¥ kr=kr us$=USD c$=CAD ca$=CAD cad$=CAD a$=AUD au$=AUD nz$=NZD hk$=HKD s$=SGD nt$=TWD r$=BRL "
             "€=EUR euro=EUR euros=EUR dollars=$ £=GBP ₹=INR rs=INR ₩=KRW ₽=RUB руб=RUB ₺=TRY ₪=ILS ฿=THB zł=PLN "
             "kč=CZK rmb=CNY 元=CNY 円=JPY"_s.split(u' '))
            signs[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
        return signs;
    }();
    return table;
}

/// "rs" is left to cells, since fans and cards have it in their names.
QString signPattern()
{
    QStringList signs = currencyBySign().keys();
    signs.removeOne(u"rs"_s);
    signs.replaceInStrings(QRegularExpression(u"^try$"_s), u"(?-i:TRY)"_s);
    std::ranges::sort(signs, std::greater{}); // Puts "euro" before "eur".
    return uR"((?:(?<![a-z])|(?![a-z]))(?:%1)(?![a-z]))"_s.arg(signs.join(u'|').replace(u'$', uR"(\$)"_s));
}

constexpr QStringView plainNumber = uR"(\d++(?:[.,'’]\d++)*+)";
constexpr QStringView spacedNumber = uR"(\d{1,3}(?: \d{3})++(?:[.,]\d++)?+(?!\w))";

/// Full-width digits and signs, one for one, so that positions hold.
QString narrowed(QString text)
{
    for (QChar& c : text) {
        if (c.decompositionTag() == QChar::Wide)
            c = c.decomposition().front();
    }
    return text;
}

/// Takes in the words around a sum that say what it is the price of.
void readSurroundings(const QString& text, Amount& amount)
{
    static const auto after =
        caseless(uR"(^\s*(?:(?<each>(?:each|ea|apiece|per \w+|/ ?(?:ea|each|pc|piece|unit|card|gpu))\b\.?))"
                 uR"(|[x×*] ?(?<count>\d{1,3})\b|(?:in )?total\b|for (?:both|all|the pair|\d+)\b))"_s);
    static const auto before = caseless(uR"((?:(?:^|\(|[-–:,] )(?<count>\d{1,3}) ?[x×*]|(?<each>@)|=|\btotal:?) ?$)"_s);
    static const auto range = caseless(uR"(^(?:[-–]| ?(?:[-–]|to) ?[$€£] ?)\d)"_s);
    amount.isRange = text.sliced(amount.end).contains(range);
    for (const auto& found : {before.match(text.first(amount.start)), after.match(text.sliced(amount.end))}) {
        if (!found.hasMatch())
            continue;
        if (found.hasCaptured(u"count"))
            amount.count = found.captured(u"count").toInt();
        amount.per = found.hasCaptured(u"each") || found.hasCaptured(u"count") ? Per::Piece : Per::Line;
    }
}

/// Spares most lines, and most runs of the program, the long pattern for a sum.
bool mayHaveSign(const QString& text)
{
    const auto isForeign = [](QChar c) { return c == u'$' || (c > u'~' && c != u'×'); };
    const auto isSign = [](const QString& word) {
        return currencyBySign().contains(word) || currencyBySign().contains(word.sliced(1));
    };
    return std::ranges::any_of(text, isForeign) ||
           std::ranges::any_of(plainWordsOf(QString(text).replace(u'(', u' ')), isSign);
}

bool isFamily(const QString& sign)
{
    return sign == u"$" || sign == u"¥" || sign == u"kr";
}

bool isWrittenWith(const QString& sign, const QString& code)
{
    const QStringView codes = sign == u"$"   ? u"USD CAD AUD NZD HKD SGD TWD MXN ARS CLP"
                              : sign == u"¥" ? u"CNY JPY"
                                             : u"SEK NOK DKK";
    return code.size() == 3 && codes.contains(code);
}

/// The separator that can only be a decimal mark; null if there is none such.
QChar certainDecimalMark(const QString& digits)
{
    const qsizetype last = std::max(digits.lastIndexOf(u'.'), digits.lastIndexOf(u','));
    if (last < 0 || digits.count(digits[last]) > 1)
        return {};
    const bool mayGroup = digits.size() - last == 4 && last > 0 && last <= 3 && digits[0] != u'0';
    return mayGroup ? QChar() : digits[last];
}

} // namespace

std::optional<Amount> amountIn(const QString& text)
{
    // Our own exports may have any currency that a table's column gave.
    static const QRegularExpression exported(uR"(^(-?)(\d+\.\d\d) ([A-Z]{3})(?:( each;)|$))"_s);
    if (const auto own = text.contains(u'.') ? exported.match(text) : QRegularExpressionMatch(); own.hasMatch())
        return Amount{.digits = own.captured(2),
                      .factor = own.capturedLength(1) ? -1.0 : 1.0,
                      .currency = currencyBySign().value(own.captured(3).toLower(), own.captured(3)),
                      .per = own.hasCaptured(4) ? Per::Piece : Per::Unknown,
                      .end = own.capturedEnd(3)};
    if (!mayHaveSign(text))
        return {};
    // Spaces group digits only where no word comes before, or "Meshify 2 150 €" would cost 2,150.
    static const auto sum = caseless(
        uR"((?<minus>(?<!\S)[-−](?! ))?(?:(?<sign>%1) ?(?<inner>[-−])?(?<n>%3|%2)(?<k>k\b)?(?: ?(?<code>%1)(?! ?\d))?)"
        uR"(|(?<![\w.,])(?<m>(?:(?<!\w )|(?<=\d{4} )(?=\d ))%3|%2)(?<l>k)?(?:[.,]-)? ?(?<unit>%1)(?! ?\d)))"_s.arg(
            signPattern(), plainNumber, spacedNumber));
    const QString narrow = narrowed(text);
    std::optional<Amount> first;
    constexpr int mostSums = 4;
    auto sums = sum.globalMatch(narrow);
    for (int i = 0; i < mostSums && sums.hasNext(); ++i) {
        const auto found = sums.next();
        static const auto former = caseless(uR"(\b(?:was|msrp|rrp|instead of):? ?$)"_s);
        if (sums.hasNext() && narrow.first(found.capturedStart()).contains(former))
            continue;
        const QString sign = found.captured(found.hasCaptured(u"code")   ? u"code"
                                            : found.hasCaptured(u"sign") ? u"sign"
                                                                         : u"unit");
        Amount amount{.digits = found.captured(u"n") + found.captured(u"m"),
                      .factor = (found.hasCaptured(u"minus") || found.hasCaptured(u"inner") ? -1.0 : 1.0) *
                                (found.hasCaptured(u"k") || found.hasCaptured(u"l") ? 1000 : 1),
                      .currency = currencyBySign().value(sign.toLower()),
                      .start = found.capturedStart(),
                      .end = found.capturedEnd()};
        readSurroundings(narrow, amount);
        if (amount.per == Per::Piece || (first && amount.per == Per::Line)) {
            amount.start = first.value_or(amount).start;
            return amount;
        }
        first = first.value_or(amount);
    }
    return first;
}

std::optional<Amount> amountInCell(const QString& cell)
{
    static const auto bare =
        caseless(uR"(^(?:[~≈] ?|(?:about|approx|ca|(?<rupees>rs))\.? ?)?(?<minus>[-−])?(?<n>%2|%1))"
                 uR"((?:e(?<power>[-+]?\d{1,2}))?(?<k>k)?(?:[.,]-)?(?=$|\*| ?[(@/]| (?:each|ea|total)\b))"_s.arg(
                     plainNumber, spacedNumber));
    const QString narrow = narrowed(cell);
    const auto found = bare.match(narrow);
    if (!found.hasMatch())
        return amountIn(cell);
    Amount amount{.digits = found.captured(u"n"),
                  .factor = (found.hasCaptured(u"minus") ? -1 : 1) * (found.hasCaptured(u"k") ? 1000 : 1) *
                            std::pow(10, found.captured(u"power").toInt()),
                  .currency = currencyBySign().value(found.captured(u"rupees").toLower()),
                  .end = found.capturedEnd()};
    if (found.hasCaptured(u"power")) { // A mantissa has no thousands, whatever it looks like.
        amount.factor *= amount.digits.replace(u',', u'.').toDouble();
        amount.digits = u"1"_s;
    }
    readSurroundings(narrow, amount);
    return amount;
}

bool meansNoCost(const QString& cell)
{
    static const auto free = caseless(
        uR"(^(?:already )?(?:own(?:ed)?|have(?: it)?|vorhanden|on hand|existing|re-?used?|free|gift|included|in (?:the )?(?:bundle|combo))$)"_s);
    return cell.contains(free);
}

bool meansNoPrice(const QString& cell)
{
    static const auto none = caseless(
        uR"(^[\W_]*(?:$|(?:n/?a|tb[acd]|none|no price|unknown|free|gift|incl|combo|bundle|own|already|have|reuse|purchased)))"_s);
    return meansNoCost(cell) || (!hasDigit(cell) && cell.contains(none) && !cell.contains(u"nan", Qt::CaseInsensitive));
}

QString currencyIn(const QString& text)
{
    static const auto sign = caseless(signPattern());
    QString currency;
    for (const auto& found : sign.globalMatch(narrowed(text))) {
        if (currency.isEmpty() || isFamily(currency))
            currency = currencyBySign().value(found.captured().toLower());
    }
    return currency;
}

QString narrowerOf(const QString& own, const QString& around)
{
    return own.isEmpty() || (isFamily(own) && isWrittenWith(own, around)) ? around : own;
}

QString currencyWritten(const QString& sign, const QLocale& locale)
{
    return narrowerOf(sign, sign.isEmpty() ? QString() : locale.currencySymbol(QLocale::CurrencyIsoCode));
}

Result<Money> readSum(const QString& text, const QString& usualCurrency)
{
    const QString cell = text.trimmed();
    const auto amount = amountInCell(cell);
    if (!amount || amount->start > 0 || amount->end < cell.size() || amount->factor < 0)
        return failure(quoted(text) + u" is not a sum such as 5000, $5,000 or 5k"_s);
    return Notation({*amount}, usualCurrency).read(*amount);
}

Result<std::optional<Price>> readOwnPrice(const QString& text, const QString& usualCurrency)
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    return readSum(text, usualCurrency).map([](const Money& money) {
        return std::optional(Price{money, PriceKind::Mine, QDate::currentDate().toString(Qt::ISODate)});
    });
}

QString currencyOfDocument(const QString& text)
{
    static const QString bySite =
        u"ca=CAD au=AUD nz=NZD uk=GBP se=SEK no=NOK dk=DKK cz=CZK hu=HUF ro=RON sa=SAR in=INR"_s;
    if (const qsizetype host = text.indexOf(u".pcpartpicker.com"); host >= 2) {
        if (const qsizetype at = bySite.indexOf(text.sliced(host - 2, 2) + u'='); at >= 0)
            return bySite.sliced(at + 3, 3);
    }
    static const auto statement =
        caseless(uR"(\b(?:(?:prices?|costs?|amounts?)(?: \w+){0,2} in|currency\W) ?(\S{1,8}))"_s);
    const auto found = statement.match(text);
    if (const QString stated = found.hasMatch() ? currencyIn(found.captured(1)) : QString(); !stated.isEmpty())
        return stated;
    const bool isJapanese = std::ranges::any_of(text, [](QChar c) { return c >= u'ぁ' && c <= u'ヺ'; });
    return isJapanese && (text.contains(u'¥') || text.contains(u'￥')) ? u"JPY"_s : QString();
}

Notation::Notation(const std::vector<Amount>& amounts, QString documentCurrency)
    : m_documentCurrency(std::move(documentCurrency))
{
    for (const Amount& amount : amounts) {
        if (m_decimalMark.isNull() && std::abs(amount.factor) == 1)
            m_decimalMark = certainDecimalMark(amount.digits);
        if (m_firstCurrency.isEmpty())
            m_firstCurrency = amount.currency;
    }
}

QString Notation::resolve(const QString& sign) const
{
    QString currency = narrowerOf(sign, m_documentCurrency);
    if (currency.isEmpty())
        currency = m_firstCurrency.isEmpty() ? u"$"_s : m_firstCurrency;
    return currency == u"$" ? u"USD"_s : currency == u"¥" ? u"CNY"_s : currency;
}

bool Notation::isAmbiguous(const Amount& amount) const
{
    return m_decimalMark.isNull() && std::abs(amount.factor) == 1 && amount.digits.count(u'.') == 1 &&
           certainDecimalMark(amount.digits).isNull();
}

std::optional<double> readNumber(const QString& digits, QChar usualMark)
{
    static const QRegularExpression wellGrouped(uR"(^(?:\d+|\d{1,3}(?:\D\d{2,3})*\D\d{3})$)"_s);
    static const QRegularExpression separator(uR"(\D)"_s);
    QChar mark = certainDecimalMark(digits);
    if (mark.isNull() && digits.count(usualMark) == 1)
        mark = usualMark;
    QString whole = mark.isNull() ? digits : digits.section(mark, 0, 0);
    const QString fraction = mark.isNull() ? QString() : digits.section(mark, 1);
    if (whole.isEmpty() && !fraction.isEmpty())
        whole = u"0"_s;
    bool isNumber = whole.contains(wellGrouped);
    const double value = isNumber ? u"%1.%2"_s.arg(whole.remove(separator), fraction + u'0').toDouble(&isNumber) : 0;
    return isNumber ? std::optional(value) : std::nullopt;
}

Result<Money> Notation::read(const Amount& amount) const
{
    constexpr double dearest = 1e11; // Keeps sums of cents far from overflow in any currency.
    // "1,299" is a thousand and more in any file; "1.299" is not in one that has a decimal point elsewhere.
    const auto value = readNumber(amount.digits, m_decimalMark == u'.' ? m_decimalMark : QChar());
    if (!value || !(std::abs(*value * amount.factor) < dearest))
        return failure(quoted(amount.digits) + u" is not a price"_s);
    return Money::of(*value * amount.factor, resolve(amount.currency));
}

} // namespace rigwright
