// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/estimate/estimate.h"

// An estimate in words.
namespace rigwright {

/// "Llama 3 8B: generate, Q4_K_M, llama.cpp, context 4,096, batch 1, layer split".
QString describe(const Job& job, const Machine& machine);

/// "MXFP4 in llama.cpp, layer split, offloading the experts of 10 of 36 layers to 18 GB of RAM".
QString setUpText(const Estimate& result);

/// "0.4 s", "17 min", "3.2 days".
QString formatDuration(double seconds);

/// "first token in 1.2 s"; empty unless the job writes text and fits.
QString firstTokenText(const Estimate& result);

/// "31 tokens/s, first token in 1.2 s", or "does not fit".
QString speedText(const Estimate& result);

/// What a job that fits is like, a sentence a line: its speed, each user's, the first token and its draw.
QStringList outcomeOf(const Estimate& result);

/// Why the job does not fit; empty if it does.
QString shortageOf(const Estimate& result, const Machine& machine);

/// How the speed comes about, a step a line, with every setting and figure that it rests on.
QStringList workingOf(const Estimate& result, const Machine& machine);

/// What the user could do better: another split, fewer machines, and what links, limits and heat cost.
QStringList adviceOn(const Machine& machine, const Workload& workload);

} // namespace rigwright
