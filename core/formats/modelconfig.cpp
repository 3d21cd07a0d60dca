// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/modelconfig.h"

#include "core/formats/files.h"
#include "core/formats/models/decoderconfig.h"
#include "core/formats/models/encoderconfig.h"
#include "core/names/modelnames.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rigwright {
namespace {

/// Values of `model_type`, and what their code assumes where a config is silent. Keys that start with an underscore
/// are ours, for what no config says.
struct Architecture {
    QStringView types;
    const char* defaults;
    void (*translate)(Config&) = translateDecoder;
};
constexpr Architecture architectures[] = {
    {u"llama phi3 olmo olmo2 granite stablelm baichuan xverse", R"({"_all_heads_cached": true})"},
    {u"internlm2 internlm3 exaone deepseek_v4 deepseek_v41 glm5_next muse_spark", "{}"},
    {u"olmoe granitemoe granitemoehybrid", R"({"_experts_are_ffn_wide": true})"},
    {u"minimax_m2 minimax_m3 minimax_m3_vl", R"({"head_dim": 128, "_experts_are_ffn_wide": true})"},
    {u"mixtral phimoe", R"({"num_key_value_heads": 8, "_experts_are_ffn_wide": true})"},
    {u"deepseek_v2 kimi_k2 mistral4", R"({"qk_rope_head_dim": 64})"},
    {u"deepseek_v3 deepseek_v32 glm_moe_dsa mistral_large4", R"({"first_k_dense_replace": 3, "qk_rope_head_dim": 64})"},
    {u"glm4_moe", R"({"first_k_dense_replace": 1})"},
    {u"glm4_moe_lite", R"({"first_k_dense_replace": 1, "qk_rope_head_dim": 64})"},
    {u"kimi_linear", R"({"first_k_dense_replace": 1, "qk_rope_head_dim": 64, "_lists_its_layers": true})"},
    {u"mimo_v2 mimo_v2_flash", R"({"head_dim": 192, "v_head_dim": 128, "_lists_its_layers": true})"},
    {u"inkling inkling_mm_model", R"({"head_dim": 128, "_lists_its_layers": true})"},
    {u"seed_oss solar_open", R"({"head_dim": 128})"},
    {u"mistral ministral", R"({"num_key_value_heads": 8})"},
    {u"ministral3", R"({"num_key_value_heads": 8, "head_dim": 128})"},
    {u"glm glm4", R"({"num_key_value_heads": 2, "head_dim": 128})"},
    {u"beam", R"({"attn_output_gate": true, "sliding_window_pattern": 6, "first_k_dense_replace": 3})"},
    {u"hy_v3", R"({"first_k_dense_replace": 1, "head_dim": 128})"},
    {u"gpt_oss",
     R"({"head_dim": 64, "sliding_window_pattern": 2, "sliding_window": 128, "_experts_are_ffn_wide": true})"},
    {u"olmo3 exaone4", R"({"sliding_window_pattern": 4, "sliding_window": 4096})"},
    {u"muse_glimmer", R"({"attn_output_gate": true, "sliding_window_pattern": 4})"},
    {u"smollm3 cohere", R"({"tie_word_embeddings": true, "use_sliding_window": false})"},
    {u"ernie4_5", R"({"tie_word_embeddings": true, "head_dim": 128})"},
    {u"cohere2", R"({"tie_word_embeddings": true, "sliding_window_pattern": 4, "sliding_window": 4096})"},
    {u"qwen2 qwen2_vl qwen2_5_vl qwen3_moe qwen3_vl_moe mimo", R"({"use_sliding_window": false})"},
    {u"qwen2_moe", R"({"use_sliding_window": false, "shared_expert_intermediate_size": 5632})"},
    {u"qwen3 qwen3_vl", R"({"use_sliding_window": false, "head_dim": 128})"},
    {u"qwen3_next qwen3_5 qwen3_5_moe qwen4_exp",
     R"({"attn_output_gate": true, "full_attention_interval": 4, "head_dim": 256})"},
    {u"qwen", R"({"_ffn_divisor": 2, "_all_heads_cached": true})"},
    {u"gemma", R"({"tie_word_embeddings": true, "head_dim": 256})"},
    {u"gemma2",
     R"({"tie_word_embeddings": true, "head_dim": 256, "sliding_window_pattern": 2, "sliding_window": 4096})"},
    {u"gemma3", R"({"tie_word_embeddings": true, "head_dim": 256, "sliding_window_pattern": 6, "sliding_window": 4096,
                    "vocab_size": 262208, "num_attention_heads": 8, "num_key_value_heads": 4})"},
    {u"gemma4", R"({"tie_word_embeddings": true, "head_dim": 256, "global_head_dim": 512, "sliding_window_pattern": 6,
                    "hidden_size_per_layer_input": 256})"},
    {u"gemma4_unified",
     R"({"tie_word_embeddings": true, "head_dim": 256, "global_head_dim": 512, "sliding_window_pattern": 6})"},
    {u"llama4",
     R"({"n_shared_experts": 1, "sliding_window_pattern": 4, "head_dim": 128, "attention_chunk_size": 8192,
                    "_experts_are_ffn_wide": true})"},
    {u"gpt2 opt",
     R"({"tie_word_embeddings": true, "_plain_ffn": true, "_learned_positions": true, "_all_heads_cached": true})"},
    {u"starcoder2", R"({"tie_word_embeddings": true, "_plain_ffn": true})"},
    {u"gpt_neox gptj phi nemotron apertus arcee", R"({"_plain_ffn": true, "_all_heads_cached": true})"},
    {u"nemotron_h", R"({"_plain_ffn": true, "_single_blocks": true})"},
    {u"bert roberta xlm-roberta camembert distilbert mpnet deberta-v2", "{}", translateEncoder},
    {u"electra", R"({"embedding_size": 128})", translateEncoder},
    {u"modernbert", R"({"_gated_ffn": true, "position_biased_input": false})", translateEncoder},
    {u"vit deit beit dinov2", R"({"_sees": true, "image_size": 224, "num_channels": 3})", translateEncoder},
};

Result<QJsonObject> parseConfig(QString json)
{
    // Python writes these numbers bare, which JSON does not allow. The first branch steps over strings.
    static const QRegularExpression bareWords(uR"re("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(-?Infinity|NaN))re"_s);
    return jsonObjectOf(json.replace(bareWords, uR"("\1")"_s).toUtf8());
}

/// Of a model that also sees or hears, the language model's settings, with what the outer config adds to them.
QJsonObject innerConfig(const QJsonObject& outer)
{
    for (const QStringView nest : {u"text_config", u"llm_config", u"language_config"}) {
        if (!outer[nest].isObject())
            continue;
        QJsonObject inner = outer[nest].toObject();
        for (const QStringView key :
             {u"model_type", u"tie_word_embeddings", u"vocab_size", u"quantization_config", u"quantization"}) {
            if (!inner.contains(key) && outer.contains(key))
                inner[key] = outer[key];
        }
        return inner;
    }
    return outer;
}

Result<PartRef> modelOf(const QJsonObject& outer, const QString& name)
{
    QJsonObject settings = innerConfig(outer);
    const QString type = settings.value(u"model_type").toString(outer[u"_class_name"].toString());
    if (type.isEmpty())
        return failure(name + u": it names no model_type, so it is not a model’s config"_s);
    const QString family = type.endsWith(u"_text") ? type.chopped(5) : type;
    const auto* architecture = std::ranges::find_if(
        architectures, [&](const Architecture& each) { return each.types.split(u' ').contains(QStringView(family)); });
    if (architecture == std::end(architectures))
        return failure(u"%1: the architecture “%2” is not known"_s.arg(name, type));
    const QJsonObject defaults = QJsonDocument::fromJson(architecture->defaults).object();
    for (const QString& key : defaults.keys()) {
        if (!settings.contains(key))
            settings[key] = defaults[key];
    }
    Config config(settings);
    config.add(u"architecture", family);
    architecture->translate(config);
    return config.facts().map_error(naming(name)).and_then([&](std::vector<Fact> facts) {
        return makePart({Kind::Model, name, std::move(facts)});
    });
}

Result<QJsonObject> openConfig(const QString& path)
{
    return readFile(path).and_then(textOf).and_then(parseConfig).map_error(naming(path));
}

} // namespace

Result<PartRef> readModelConfig(const QByteArray& json, const QString& name)
{
    return parseConfig(QString::fromUtf8(json)).map_error(naming(name)).and_then([&](const QJsonObject& config) {
        return modelOf(config, name);
    });
}

Result<PartRef> openModelConfig(const QString& path)
{
    const QFileInfo file(path);
    const bool isInItsFolder = file.fileName() == u"config.json";
    auto config = openConfig(path);
    if (!config)
        return failure(config.error());
    // NVIDIA's quantiser may describe its work in a file of its own.
    const QString beside = file.dir().filePath(u"hf_quant_config.json"_s);
    if (isInItsFolder && !innerConfig(*config).contains(u"quantization_config") && QFileInfo::exists(beside)) {
        const auto quantiser = openConfig(beside);
        if (!quantiser)
            return failure(quantiser.error());
        config->insert(u"quantization_config", (*quantiser)[u"quantization"]);
    }
    return modelOf(*config, isInItsFolder ? file.absoluteDir().dirName() : file.completeBaseName());
}

Result<PartRef> modelNamed(const Catalog& catalog, const QString& name)
{
    return name.endsWith(u".json", Qt::CaseInsensitive) ? openModelConfig(name) : findModel(catalog, name);
}

} // namespace rigwright
