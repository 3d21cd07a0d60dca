// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"

// The words by which lists say what a line is about.
namespace rigwright {

enum class Topic {
    Part,
    PowerLimit,
    CardSlots,
    Mains,
    Country,
    NvLink,
    Nodes, ///< The quantities are those of this many like machines together.
    Total,
    Discount,
    Shipping,
    Tax,
    Reference, ///< The number of a quote or an order.
    Comment,
    Price, ///< Of the part above, as is a quantity.
    Quantity,
};

struct Label {
    Topic topic = Topic::Part;
    std::optional<Kind> kind; ///< Of a part; empty for a label such as "Custom" or "Model".

    /// Whether it stands before a sum that is no part's price.
    bool isOfSum() const { return topic >= Topic::Total && topic <= Topic::Tax; }
};

/// "Video Card", "GPU 2", "Boot drive", "Total". Empty for any other text, such as a part's name.
std::optional<Label> labelFrom(const QString& text);

/// The kind of such a label; empty if the text is none, or is one of another topic.
std::optional<Kind> kindLabelled(const QString& text);

/// Whether it has a model's number outside brackets. A label may only be numbered, as "GPU 2" is.
bool hasModelNumber(const QString& text);

/// Whether it has the form of a maker's part number.
bool isPartNumber(const QString& word);

/// `vocabulary` is separated by spaces.
bool isAnyOf(QStringView word, QStringView vocabulary);
bool hasAny(const QStringList& words, QStringView vocabulary);

/// Runs of letters in lower case, without what stands in brackets.
QStringList plainWordsOf(const QString& text);

/// The kind that a name gives itself: a "CPU contact frame" is no CPU, and a "cooler for AMD CPUs" is a cooler.
std::optional<Kind> kindByNoun(const QString& name);

/// For a name without a label; empty if neither its words nor the catalog tell.
std::optional<Kind> guessKind(const Catalog& catalog, const QString& name);

} // namespace rigwright
