// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"
#include "core/formats/text/spottedname.h"

// Parts that people and programs give by their size alone.
namespace rigwright {

/// Adds "128GB DDR5", "2x 2TB NVMe" and "1200W PSU" to the spots of a line's names, which stay in order.
void addSizedParts(const QString& line, const Catalog& catalog, std::vector<SpottedName>& spots);

/// The system memory in a line of a program's output, such as "Memory: 6.20 GiB / 61.94 GiB".
std::optional<SpottedName> memoryReportedIn(const QString& line, const Catalog& catalog);

/// The memory that is installed where the system can use this much of it: 64 GB for 61.9.
Gigabytes installedMemory(Gigabytes usable);

/// A card's memory in a line of a log, such as "VRAM: 16380 MiB".
std::optional<Gigabytes> cardMemoryIn(const QString& line);

} // namespace rigwright
