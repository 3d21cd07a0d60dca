// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/entries.h"

#include "core/formats/files.h"
#include "core/names/identify.h"
#include "core/names/machinenames.h"

namespace rigwright {

QString Remark::text() const
{
    const QString whole = leftOut.isEmpty() ? message : u"%1 was left out: %2"_s.arg(quoted(leftOut), message);
    return line > 0 ? atLine(line, whole) : whole;
}

PartRef partNamed(const Catalog& catalog, Kind kind, const QString& name)
{
    return kind == Kind::Board || kind == Kind::Case ? identifyOrMachine(catalog, kind, name)
                                                     : identify(catalog, kind, name);
}

QString tooManyCards()
{
    return u"a rig holds at most %1 cards"_s.arg(mostCards);
}

QString tooManyPieces()
{
    return u"a rig holds at most %1 pieces"_s.arg(mostItems);
}

} // namespace rigwright
