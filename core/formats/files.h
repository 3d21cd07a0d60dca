// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/text.h"

class QIODevice;
class QJsonObject;

namespace rigwright {

inline constexpr qint64 largestFile = 16 << 20;

/// Refuses more than largestFile without reading on.
Result<QByteArray> readAll(QIODevice& device);
/// The same for a file. A failure does not name it.
Result<QByteArray> readFile(const QString& path);

/// UTF-8, or the encoding that uchardet finds. Every line end becomes "\n".
Result<QString> textOf(const QByteArray& bytes);

/// Empty for JSON that is no object.
Result<QJsonObject> jsonObjectOf(const QByteArray& json);

/// Replaces the file in one step, so that a failure or a crash leaves the old one whole. A failure names the file.
Result<void> saveFile(const QString& path, const QByteArray& bytes);

/// Whether the file holds just these bytes. That tells an input under any name, or one that came through a pipe.
bool holds(const QString& path, const QByteArray& bytes);

/// For map_error: puts the file's name before the reason.
inline auto naming(const QString& file)
{
    return [file](const QString& why) { return u"%1: %2"_s.arg(file, why); };
}

/// "line 7: " and the reason.
inline QString atLine(int line, const QString& why)
{
    return u"line %1: %2"_s.arg(QString::number(line), why);
}

/// In quotation marks, and cut short if it is long.
QString quoted(const QString& text);

} // namespace rigwright
