// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"

namespace rigwright {

/// Makes a model of a Hugging Face config.json. An architecture, a quantisation or a setting of the shape that it does
/// not know is refused by name.
/// Of a model that also sees or hears, only the language model is read.
Result<PartRef> readModelConfig(const QByteArray& json, const QString& name);

/// The same from a file, which gives the model its name; a file called config.json takes its folder's.
Result<PartRef> openModelConfig(const QString& path);

/// One of the catalog's, or that of a file whose name ends in ".json".
Result<PartRef> modelNamed(const Catalog& catalog, const QString& name);

} // namespace rigwright
