// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/parts/factreader.h"
#include "core/parts/precision.h"

#include <QDate>

namespace rigwright {

enum class ModelFamily { Language, Convolutional, Transformer, Recurrent, Diffusion, Recommender, Dense };
inline constexpr auto modelFamilies = spell<ModelFamily>(u"language", u"convolutional", u"transformer", u"recurrent",
                                                         u"diffusion", u"recommender", u"dense");

enum class Optimizer { Adam, Momentum };

/// Like layers of attention. Widths count numbers a token, summed over the layers.
struct AttentionLayers {
    double cacheWidth = 0;
    double scoreWidth = 0; ///< Multiplied and added for each earlier token that is looked at.
    std::optional<int> window;
    std::optional<int> picks; ///< Sparse attention keeps every token, but looks at no more than these.

    /// How many of `tokens` earlier tokens these layers keep.
    double kept(double tokens) const { return window ? std::min(tokens, double(*window)) : tokens; }
    /// How many of them a new token looks at.
    double seen(double tokens) const { return picks ? std::min(kept(tokens), double(*picks)) : kept(tokens); }
};

/// How many of a group's parameters lie in the matrices that llama.cpp stores in wider types than the rest.
struct MatrixKinds {
    double odd = 0;     ///< The input width is no multiple of 256.
    double down = 0;    ///< The down projections of feed-forward blocks.
    double oddDown = 0; ///< Both at once, and counted in both of the above.
};

/// The average bits of a weight in a model's published files, which often leave some matrices unquantised.
struct PublishedBits {
    double common = 16;
    double experts = 16;
    double input = 16;
    double output = 16;
};

struct Experts {
    int layers = 0;
    int count = 1;
    int active = 1;
    int width = 0; ///< Of one expert's inner layer.
    double parameters = 0;
    MatrixKinds matrices;
};

/// The shape of a language model.
struct Decoder {
    int width = 0;
    int heads = 0;
    int cacheHeads = 0; ///< Among how many cards the cache can be divided.
    int vocabulary = 0;
    std::optional<int> longestContext;
    bool isTied = false; ///< The embeddings are also the output layer.
    /// Full, then sliding, then the indexes and summaries of earlier tokens that sparse attention reads whole.
    std::array<AttentionLayers, 3> attention;
    int recurrentLayers = 0;
    double stateSize = 0; ///< Numbers that the recurrent layers keep for a sequence.
    Experts experts;
    double commonParameters = 0; ///< Of the layers, without the routed experts.
    MatrixKinds commonMatrices;
    double tableParameters = 0; ///< Of tables that are only looked up, and so can stay in system memory or on disk.
    std::optional<PublishedBits> publishedBits; ///< Where the model's usual precision alone does not tell them.
    double adapterWidth = 0; ///< Parameters that low-rank adapters on the common matrices have for each rank.

    double embeddingParameters() const { return double(vocabulary) * width; }
    /// Of the layers, for one token.
    double activeParameters() const { return commonParameters + experts.parameters * experts.active / experts.count; }
};

/// What an image or video model needs beside its denoiser, which is all that Model::parameters counts.
struct Pipeline {
    double textEncoderParameters = 0;
    double vaeParameters = 0;
    QString result; ///< What the operations and passes hold for, such as "1024 × 1024 pixels, 28 steps".
};

/// A rating on the LMArena text leaderboard, which measures people's preference in chat.
struct ArenaScore {
    int rating = 0;
    QDate date;
};

/// A neural network. "A sample" is one token of a language model, and one image or sequence of any other.
struct Model {
    ModelFamily family = ModelFamily::Language;
    double parameters = 0;
    int layers = 0;
    double operations = 0;  ///< Of a sample's forward pass; for a language model, without attention.
    double activations = 0; ///< Numbers that the layers put out for a sample.
    QString unit;           ///< Of its speed, such as "images/s".
    double unitsPerSample = 1;
    int passes = 1;              ///< Forward passes that make one result.
    std::optional<int> sequence; ///< The length that `operations` and `activations` hold for, if it can be chosen.
    int usualBatch = 1;
    const Precision* usualPrecision = nullptr;
    Optimizer optimizer = Optimizer::Adam;
    double inputBytes = 0; ///< Of a sample that is read and decoded anew in each epoch.
    std::optional<Decoder> decoder;
    std::optional<Pipeline> pipeline;
    std::vector<int> sizes; ///< Of a dense network's layers, the input first.
    QString architecture;   ///< The model_type of its config, without "_text"; empty if unknown.
    QString repository;     ///< On Hugging Face; empty if unknown.
    QString ggufRepository;
    QString released; ///< "2026-08-14" or "2026-08"; empty if unknown.
    std::optional<ArenaScore> score;

    bool hasExperts() const { return decoder && decoder->experts.layers > 0; }
    /// Of a language model: those that one token uses.
    double activeParameters() const { return operations / 2; }
    /// The format of its published files, if that is quantised; otherwise null.
    const Precision* publishedQuantisation() const
    {
        return usualPrecision && usualPrecision->isQuantised() ? usualPrecision : nullptr;
    }

    static Model read(FactReader& facts);
};

/// "340M", "8B", "5.1B", "117B", "1T".
QString formatParameters(double count);

} // namespace rigwright
