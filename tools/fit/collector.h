// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tools/fit/measurements.h"

namespace rigwright::fit {

/// Cells by the names of their columns.
using Row = QHash<QString, QString>;
using Rows = std::vector<Row>;

/// Whether the row has any of those flags, which spaces separate.
bool hasFlag(const Row& row, const QString& flags);

/// A row that agrees with `row` in the named columns, and has `value` in `column`.
const Row* twinOf(const Rows& rows, const Row& row, const QString& columns, const QString& column,
                  const QString& value);

void limitTo(Machine& machine, const QString& watts);

/// Turns the names in rows into machines and workloads, and gathers the observations.
class Collector {
public:
    Collector(const Catalog& catalog, const QHash<QString, QString>& gpuNames)
        : m_catalog(catalog), m_gpuNames(gpuNames)
    {
    }

    /// On the row's `count` of its `gpu`, with its `link` and `power_cap_w`. Empty settings are left open.
    std::optional<Run> runOf(const Row& row, const QString& modelName, WorkloadSettings settings);
    /// Of a typed parts list.
    std::optional<HostResources> hostOf(const QString& list) const;

    /// Leaves it out if the estimator refuses its job.
    void add(const Row& row, Observation seen);
    Measurements finish();

private:
    PartRef partNamed(const QString& name, const std::function<PartRef()>& find);

    const Catalog& m_catalog;
    const QHash<QString, QString>& m_gpuNames;
    QHash<QString, PartRef> m_parts;
    Measurements m_read;
};

// Each reads one row of a file that docs/estimates.md describes.
void readInference(Collector& collector, const Rows& rows, const Row& row);
void readOffload(Collector& collector, const Rows& rows, const Row& row);
void readWatts(Collector& collector, const Rows& rows, const Row& row);
void readPowerLimit(Collector& collector, const Rows& rows, const Row& row);
void readTraining(Collector& collector, const Rows& rows, const Row& row);
void readMemory(Collector& collector, const Rows& rows, const Row& row);
void readPyTorch(Collector& collector, const Rows& rows, const Row& row);
void readDiffusion(Collector& collector, const Rows& rows, const Row& row);

} // namespace rigwright::fit
