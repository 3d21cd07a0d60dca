// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/values/sumlabel.h"

#include "core/base/pattern.h"

namespace rigwright {
namespace {

std::optional<Topic> chargeAmong(const QStringList& words)
{
    constexpr QStringView discount = u"discount discounts rebate rebates coupon savings promotion rabatt nachlass "
                                     u"skonto remise rabais descuento sconto korting 値引 値引き 折扣 优惠";
    constexpr QStringView tax = u"tax taxes vat gst hst pst qst cgst sgst igst mwst ust mehrwertsteuer umsatzsteuer "
                                u"tva tps tvq iva btw moms mva 消費税 税额 增值税";
    constexpr QStringView shipping =
        u"shipping freight delivery postage carriage handling versand versandkosten fracht porto lieferung livraison "
        u"transport envío portes spedizione trasporto verzendkosten frakt 送料 运费";
    const QString whole = words.join(u' ');
    if (hasAny(words, discount))
        return Topic::Discount;
    // "VAT on shipping" is a tax, and "Shipping incl. VAT" is not.
    const bool isShipping =
        hasAny(words, shipping) || whole == u"s h" || whole == u"port" || whole.startsWith(u"frais de port");
    if (hasAny(isShipping ? words.first(1) : words, tax))
        return Topic::Tax;
    return isShipping ? std::optional(Topic::Shipping) : std::nullopt;
}

const QRegularExpression& percentage()
{
    static const QRegularExpression pattern(uR"((?<![\d.,])(\d{1,3}(?:[.,]\d{1,4})?) ?[%％])"_s);
    return pattern;
}

} // namespace

std::optional<Topic> topicOfSum(const QString& text)
{
    constexpr qsizetype mostWords = 6;
    constexpr QStringView total = u"total totals subtotal taxable zwischensumme gesamtsumme gesamtbetrag nettobetrag "
                                  u"bruttobetrag nettosumme endbetrag rechnungsbetrag totale subtotale imponibile "
                                  u"imponible totaal subtotaal totalt 合计 总计 总价 小计 合計 小計 合計金額";
    static const QRegularExpression wholeTotal(
        u"^(?:sum|(?:summe|gesamt|gesamtpreis)(?: netto| brutto| .*mwst)?|netto|brutto|(?:amount|balance) (?:due|payable)|net amount|net à payer|montant (?:ht|ttc))$"_s);
    constexpr QStringView relation = u"incl including inc inkl excl excluding ex exkl before after pre with without w "
                                     u"plus less ohne mit nach vor hors avant après sin con";
    constexpr QStringView notASum = u"id idnr no nr number reg registration code date address method terms time via "
                                    u"exempt bracket crate box software the";
    const QStringList words = plainWordsOf(text);
    if (words.isEmpty() || words.size() > mostWords)
        return {};
    const auto charge = chargeAmong(words);
    const bool isTotal = hasAny(words, total) || words.join(u' ').contains(wholeTotal);
    if (!isTotal && (!charge || hasAny(words, notASum) || kindByNoun(text)))
        return {};
    // A longer number than the rate, and than the sum that it is taken of, belongs to a model.
    static const QRegularExpression sum(uR"([$€£¥₹] ?\d[\d.,]*+|\d[\d.,' ]*[.,]\d\d\b)"_s);
    if (hasModelNumber(QString(text).remove(percentage()).remove(sum)))
        return {};
    // "Total tax" is the tax, and "Total before tax" a total.
    if (charge && !(isTotal && hasAny(words, relation)))
        return charge;
    constexpr qsizetype mostWordsOfTotal = 4;
    return charge || words.size() <= mostWordsOfTotal ? std::optional(Topic::Total) : std::nullopt;
}

std::optional<double> percentIn(const QString& text)
{
    const auto found = percentage().match(text);
    return found.hasMatch() ? std::optional(found.captured(1).replace(u',', u'.').toDouble()) : std::nullopt;
}

} // namespace rigwright
