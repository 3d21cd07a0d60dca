// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <string>

namespace rigwright {

/// Lower-case words, split and joined so that "RTX3090Ti 24G" and "rtx 3090 ti, 24 GB" give the same ones.
QStringList wordsOf(QStringView text);
/// The same without the specifications that shops append, whose numbers could be taken for a model's.
QStringList wordsOfName(QString text);

/// In a pattern, "#" stands for a digit and "*" for anything.
enum class Wildcards { Dropped, Kept };

/// The words of wordsOf in one string, with a space after each. An index makes thousands, and has no time for lists.
void appendWords(QStringView text, Wildcards wildcards, std::u16string& words);

} // namespace rigwright
