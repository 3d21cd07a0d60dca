// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/formats/lists/entries.h"
#include "core/formats/rows/row.h"
#include "core/formats/values/amount.h"
#include "core/formats/values/date.h"
#include "core/formats/values/label.h"
#include "core/rig/purchase.h"

namespace rigwright {

/// What one row says, whether it is a table's row or a line of text. Parts lists and price sheets are read from these.
struct Mention {
    /// How surely the row is meant as part of the list, rather than as talk about it.
    enum class Standing { Prose, Bullet, Labelled, Table };

    int line = 0;
    QString text; ///< The whole row, for messages.
    Standing standing = Standing::Prose;
    std::optional<Label> label;
    std::optional<Kind> section;    ///< From a heading above.
    bool followsInSection = false;  ///< It is not the first row under that heading, and so may be a specification.
    std::optional<Kind> secondKind; ///< Of a label such as "CPU + motherboard", whose first is in `label`.
    QString name;
    QString withPrices; ///< Of a line: the name before its price was taken out, since it may hold several of each.
    QString details;
    QString quantity;
    std::optional<Amount> amount;
    std::optional<Amount> lineTotal; ///< Where a table gives that beside the price of one.
    QString date;
    QString basis; ///< As our exports give it: "used, estimate".
    Purchase purchase;
    QString problem; ///< Something in the row that could not be read. Without a name, the whole row.

    /// Leaves the label empty if the text is none.
    void setLabel(const QString& text);
    /// What its label says that it is.
    std::optional<Kind> kind() const { return label ? label->kind : std::nullopt; }
    Topic topic() const { return label ? label->topic : Topic::Part; }
};

/// One for each row that is not a heading, a header or an exporter's own footer.
std::vector<Mention> mentionsIn(const Document& document);

/// A line of text: "GPU: 2x RTX 3090 ($1,400)", "CPU - Ryzen 9 5950X" or a bare name.
Mention mentionInLine(const Row& row);

/// Moves the price out of the name.
void takePrice(Mention& mention);

// How these rows write their sums and their dates.
Notation notationOf(const std::vector<Mention>& mentions, const Document& document);
DateReader dateReaderOf(const std::vector<Mention>& mentions);

/// Remarks on a row that gives nothing. It never fails: what is not understood costs only its row.
Result<void> leaveOut(const Mention& mention, const QString& why, PartsList& list);

} // namespace rigwright
