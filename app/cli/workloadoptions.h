// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"
#include "core/rig/workload.h"

namespace rigwright::cli {

/// --model, --task and the rest, for any command that takes a workload.
QList<QCommandLineOption> workloadOptions();

/// The workload of the call. Without --model, the options change `saved`, such as a rig file's.
Result<Workload> readWorkload(const Call& call, const std::optional<Workload>& saved = {});

/// --also, for any command that takes a mix of workloads.
QCommandLineOption alsoOption();

} // namespace rigwright::cli
