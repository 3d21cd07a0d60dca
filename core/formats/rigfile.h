// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"
#include "core/rig/rig.h"

class QJsonObject;

namespace rigwright {

inline constexpr int rigFileVersion = 3;

/// Versioned JSON that carries the facts of its parts, so that it opens without the catalog. See docs/formats.md.
QByteArray writeRigFile(const Rig& rig);
/// The catalog supplies what a file of an earlier version could not hold.
Result<Rig> readRigFile(const QByteArray& json, const Catalog& catalog = Catalog());

/// A workload's settings, by the names of the command line's options.
QJsonObject settingsJson(const Workload& workload);

/// Also true of a rig file with something before it, which must be refused rather than read as a list.
bool isMeantAsJson(const QString& text);

} // namespace rigwright
