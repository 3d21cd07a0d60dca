// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"

namespace rigwright {

/// The catalog that comes with the program. One relative path serves the build tree and any installation.
Result<Catalog::Loader> builtInParts();

/// Makes that file anew.
Result<void> writeCatalogFile(const QString& path, const QString& schema, const Catalog& catalog);

} // namespace rigwright
