// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/runs/runlist.h"

// The words that the window and the command line use for a run.
namespace rigwright {

/// "Chat", "Code, long context".
QString labelOf(Use use);

/// "117B, 5.1B active".
QString sizeText(const Model& model);
/// "Q4_K_M", "QLoRA".
QString formatText(const ModelRun& run);
/// What most sets the run apart: "loses quality", "8-bit KV cache", or else its engine.
QString formatRemark(const ModelRun& run);
/// "47 tokens/s", or for what is slower than one a second, "1 every 12 s".
QString speedText(const ModelRun& run);
/// "0.4 s", "41 s", "3 min"; a dash for none.
QString secondsText(std::optional<double> seconds);
/// "32K", "1M"; a dash for none.
QString contextText(std::optional<int> tokens);

struct Whereabouts {
    Gigabytes onCards;
    Gigabytes inMemory; ///< Only what the cards cannot hold.
    bool isUnified = false;

    /// "45 GB VRAM + 17 GB RAM".
    QString text() const;
};
Whereabouts whereaboutsOf(const ModelRun& run, const Machine& machine);

/// What to know before starting it, in whole sentences.
QStringList notesOn(const ModelRun& run, const Machine& machine);

/// Where the scores come from, and of when they are; empty if no run has one.
QString scoreCredit(const RunList& list);

} // namespace rigwright
