// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStringDecoder>
#include <cerrno>
#include <uchardet/uchardet.h>

namespace rigwright {

namespace {

/// Empty if it cannot be told.
QByteArray encodingOf(const QByteArray& bytes)
{
    // uchardet takes UTF-8 with only one or two accents for something else.
    if (bytes.isValidUtf8())
        return "UTF-8";
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    // As in browsers: it says Latin-1 of text with the euro sign of its superset too.
    const QByteArray name = uchardet_get_charset(detector.get());
    return name == "ISO-8859-1" ? "WINDOWS-1252"_ba : name;
}

/// uchardet cannot tell the Latin code pages apart in a list, which has few words. That matters where they differ.
bool isDoubtful(const QString& text, const QByteArray& bytes, const QByteArray& encoding)
{
    constexpr int shortestWord = 3; // Fewer Greek or Cyrillic letters in a row are as likely misread umlauts.
    const auto isOfOtherScript = [](QChar c) { return c.script() > QChar::Script_Latin; };
    return !encoding.startsWith("UTF-") &&
           std::ranges::search_n(text, shortestWord, true, {}, isOfOtherScript).empty() &&
           text != QString(QStringDecoder("WINDOWS-1252")(bytes));
}

} // namespace

Result<QByteArray> readAll(QIODevice& device)
{
    QByteArray bytes;
    for (QByteArray chunk; !(chunk = device.read(1 << 16)).isEmpty();) {
        bytes += chunk;
        if (bytes.size() > largestFile)
            return failure(u"it is larger than the limit of %1 MiB"_s.arg(largestFile >> 20));
    }
    return bytes;
}

Result<QByteArray> readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(QFileInfo(path).isDir() ? u"it is a folder"_s : file.errorString());
    return readAll(file);
}

Result<QString> textOf(const QByteArray& bytes)
{
    const QByteArray encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding.constData());
    QString text = decoder.isValid() ? decoder(bytes) : QString();
    if (!decoder.isValid() || decoder.hasError() || isDoubtful(text, bytes, encoding))
        return failure(u"its text seems to be in %1, but could not be read for sure; save it as UTF-8"_s.arg(
            encoding.isEmpty() ? u"an unknown encoding"_s : QString::fromLatin1(encoding)));
    if (const qsizetype null = text.indexOf(QChar::Null); null >= 0)
        return failure(u"it is not text (line %1 has a NUL character)"_s.arg(text.first(null).count(u'\n') + 1));
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

Result<QJsonObject> jsonObjectOf(const QByteArray& json)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        return failure(atLine(int(json.left(error.offset).count('\n')) + 1,
                              u"the JSON is damaged (%1)"_s.arg(error.errorString())));
    return document.object();
}

Result<void> saveFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Qt 6.4 overlooks a write that fails while commit() empties its buffer, and forgets why any write failed.
    errno = 0;
    if (!file.open(QIODevice::WriteOnly))
        return failure(naming(path)(file.errorString()));
    if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return failure(naming(path)(errno ? qt_error_string(errno) : file.errorString()));
    return {};
}

bool holds(const QString& path, const QByteArray& bytes)
{
    const QFileInfo file(path);
    return file.isFile() && file.size() == bytes.size() && readFile(path) == bytes;
}

QString quoted(const QString& text)
{
    constexpr qsizetype longest = 80;
    return u"“%1”"_s.arg(text.size() > longest ? text.first(longest) + u'…' : text);
}

} // namespace rigwright
