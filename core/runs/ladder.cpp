// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runs/ladder.h"

#include "core/estimate/grades.h"

namespace rigwright {
namespace {

using enum Grade;
using Ladder = std::vector<Rung>;

/// In each of these engines that has the grade.
Rung onCards(Grade grade, std::initializer_list<Engine> choice = {Engine::LlamaCpp, Engine::Vllm, Engine::Mlx})
{
    Rung rung;
    for (const Engine engine : choice) {
        if (const Precision* precision = precisionOf(grade, engine))
            rung.formats.emplace_back(precision, engine);
    }
    return rung;
}

Rung squeezed(Rung rung)
{
    rung.shrinksCache = true;
    return rung;
}

Rung offloaded(Grade grade, Engine engine = Engine::LlamaCpp)
{
    return {.formats = {{precisionOf(grade, engine), engine}},
            .shrinksCache = engine == Engine::LlamaCpp,
            .offloads = true};
}

Ladder operator+(Ladder upper, const Ladder& lower)
{
    upper.insert(upper.end(), lower.begin(), lower.end());
    return upper;
}

const Ladder& ladderForText(const Model& model, Task task)
{
    static const Ladder eight{onCards(Eight)};
    static const Ladder between{onCards(Six), onCards(Five)};
    static const Ladder four{squeezed(onCards(Four)), squeezed(onCards(SmallFour))};
    static const Ladder two{offloaded(Three), squeezed(onCards(Two)), offloaded(Two)};
    static const Rung three = squeezed(onCards(Three));
    // Experts in system memory cost far less speed than whole layers there.
    static const Ladder mixture = four + Ladder{offloaded(Four), offloaded(SmallFour), three} + two;
    static const Ladder dense = four + Ladder{three, offloaded(Four)} + two;
    // The sizes between eight bits and four have no engine that serves many users well.
    static const std::array fromFour{dense, mixture};
    static const std::array toServe{eight + dense, eight + mixture};
    static const std::array toChat{eight + between + dense, eight + between + mixture};

    const Precision* published = model.usualPrecision;
    if (published && published->encoding == Encoding::Mxfp4) {
        static const Ladder asPublished{
            squeezed({{{published, Engine::LlamaCpp}, {published, Engine::Vllm}, {published, Engine::Mlx}}}),
            {.formats = {{published, Engine::LlamaCpp}}, .shrinksCache = true, .offloads = true}};
        static const Ladder orSmaller = asPublished + Ladder{three} + two;
        // llama.cpp's smaller types cannot hold matrices of an odd width.
        return model.decoder->experts.matrices.odd > 0 ? asPublished : orSmaller;
    }
    // More bits than a model was published with add nothing.
    const auto& ladders = published && published->bits < 5 ? fromFour : task == Task::Serve ? toServe : toChat;
    return ladders[model.hasExperts() ? 1 : 0];
}

} // namespace

std::span<const Rung> ladderFor(const Model& model, Task task)
{
    constexpr Engine torch = Engine::PyTorch;
    static const Ladder sixteen{onCards(Sixteen, {torch})};
    static const Ladder four{onCards(Four, {torch})};
    static const Ladder pictures = sixteen + Ladder{onCards(Eight, {torch})} + four + Ladder{offloaded(Eight, torch)};
    if (trains(task))
        return task == Task::Qlora ? four : sixteen;
    return model.decoder ? ladderForText(model, task) : pictures;
}

} // namespace rigwright
