// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/files.h"
#include "core/formats/rigfile.h"
#include "tests/support/estimates.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

CliResult ask(const char* arguments, const QByteArray& input = {})
{
    return runCli(u"estimate"_s.split(u' ') + QString::fromUtf8(arguments).split(u' '), input);
}

} // namespace

class TestEstimateCommand : public QObject {
    Q_OBJECT

private slots:
    void itAnswersInJson()
    {
        const CliResult result = ask("--gpu rtx3090 --model llama3.1-8b --task generate --precision Q4_K_M --json");
        QCOMPARE(result.status, 0);
        const QJsonObject json = result.json().object();
        QCOMPARE(json[u"parameters"].toInteger(), 8'030'261'248);
        QCOMPARE(json[u"fits"], true);
        VERIFY_NEAR(json[u"weights_gib"].toDouble(), 4.58, 0.002);
        VERIFY_BETWEEN(json[u"memory_gib"].toDouble(), 5, 6.5);
        VERIFY_BETWEEN(json[u"throughput"].toDouble(), json[u"low"].toDouble(), json[u"high"].toDouble());
        QVERIFY(json[u"prompt_throughput"].toDouble() > 10 * json[u"throughput"].toDouble());
        QCOMPARE(json[u"unit"], u"tokens/s"_s);
        QCOMPARE(json[u"bound"], u"bandwidth"_s);
    }

    void notFittingIsAnAnswer()
    {
        const CliResult result = ask("--gpu rtx3090 --model llama3-8b --reserve 20 --json");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json()[u"fits"], false);
        QVERIFY(result.json()[u"throughput"].isNull());
        QVERIFY(!result.json()[u"ways_to_fit"].toArray().isEmpty());
        QVERIFY(ask("--gpu rtx3090 --model llama3-70b").out.contains(u"Add 1× RTX 3090"));
    }

    void aRigBringsItsWorkloadAndOptionsChangeIt()
    {
        Rig rig = rigFrom("GPU: 2x RTX 3090");
        rig.workload = workloadFor("ResNet-50", "batch=64");
        const QJsonDocument saved = ask("- --json", writeRigFile(rig)).json();
        QCOMPARE(saved[u"batch"], 64);
        QCOMPARE(saved[u"cards"].toArray().size(), 2);
        const QJsonDocument changed = ask("- --batch 32 --nodes 2 --json", writeRigFile(rig)).json();
        QCOMPARE(changed[u"batch"], 32);
        QVERIFY(changed[u"throughput"].toDouble() > saved[u"throughput"].toDouble());
        QVERIFY(ask("- --power-limit 220", writeRigFile(rig)).out.contains(u"The power limit costs this job"));
    }

    void aConfigIsNamedAfterItsFolder()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"config.json"_s);
        QVERIFY(
            saveFile(path, R"({"model_type": "gpt2", "n_layer": 2, "n_embd": 64, "n_head": 2, "vocab_size": 100})"));
        const CliResult result = runCli({u"estimate"_s, u"--gpu=RTX 3090"_s, u"--model"_s, path, u"--json"_s});
        QCOMPARE(result.json()[u"model"], QDir(folder.path()).dirName());
    }

    void runsTakesAContextAsEstimateDoes()
    {
        QCOMPARE(runCli(u"runs - --context 8k --json"_s.split(u' '), "GPU: RTX 3090").json()[u"context"], 8192);
    }

    void absurdInputGetsAClearError()
    {
        for (const auto& [arguments, named] : {std::pair("--gpu rtx3090 --model bert --count 1000000000", u"--count"),
                                               {"--gpu rtx3090 --model bert --batch -1", u"batch"},
                                               {"--gpu rtx3090 --model bert --nodes 33", u"--nodes"},
                                               {"--gpu rtx3090 --model bert --network 0", u"network"},
                                               {"--gpu rtx3090 --model bert --power-limit nan", u"--power-limit"},
                                               {"--gpu rtx3090 --model bert --power-limit -5", u"--power-limit"},
                                               {"--gpu rtx3090 --model bert --reserve 99", u"reserved"},
                                               {"--gpu rtx3090 --model bert --reserve 1,1", u"--reserve"},
                                               {"--gpu rtx3090 --model 9000", u"No model is called"},
                                               {"--gpu rtx3090 --model missing.json", u"missing.json"},
                                               {"--gpu rtx9999 --model bert", u"rtx9999"},
                                               {"--gpu rtx3090", u"--model"},
                                               {"--model bert", u"--gpu"}}) {
            const CliResult result = ask(arguments);
            QVERIFY2(result.status == 2 && result.out.isEmpty() && result.err.contains(QStringView(named)), arguments);
        }
    }
};

QTEST_GUILESS_MAIN(TestEstimateCommand)
#include "tst_estimatecommand.moc"
