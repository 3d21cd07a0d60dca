// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/parts/engine.h"
#include "core/parts/model.h"

// The formats that are chosen for a user who names none.
namespace rigwright {

/// How much of a model's quality its weights keep, from the best down, by their bits.
enum class Grade { Sixteen, Eight, Six, Five, Four, SmallFour, Three, SmallThree, Two, SmallTwo };

/// The format in which an engine's users usually get that grade; null if it has none.
const Precision* precisionOf(Grade grade, Engine engine);

/// An engine's formats with fewer bits than this one, from the best down.
std::vector<const Precision*> precisionsBelow(const Precision& precision, Engine engine);

/// For vLLM: the model's published format if that is quantised, and else that of the grade.
const Precision* servingPrecisionOf(const Model& model, Grade grade);

CacheType eightBitCacheOf(Engine engine);

} // namespace rigwright
