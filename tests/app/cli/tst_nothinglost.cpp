// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/files.h"
#include "db/sqlitestore.h"
#include "tests/support/fixtures.h"
#include "tests/support/opendb.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace rigwright;
using namespace rigwright::test;

/// Runs the real program with a limit on the size of files. The kernel kills a process in the very write that passes
/// it, or, if the signal is ignored, fails that write as a full disk does.
class TestNothingLost : public QObject {
    Q_OBJECT

    enum class AtLimit { Die, Fail };
    struct Outcome {
        bool wasKilled = false;
        int status = 0;
        QString err;
    };

    std::optional<QTemporaryDir> m_folder;
    QString path(const char* name) const { return m_folder->filePath(QString::fromUtf8(name)); }
    Holdings held() const { return SqliteStore(path("rigwright/user.db")).load().value(); }

    Outcome run(const QStringList& arguments, rlim_t largest = RLIM_INFINITY, AtLimit atLimit = AtLimit::Die) const
    {
        qputenv("XDG_DATA_HOME", m_folder->path().toLocal8Bit());
        QProcess process;
        process.setChildProcessModifier([=] {
            const rlimit size{largest, largest};
            const rlimit noCore{0, 0};
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &noCore);
            std::signal(SIGXFSZ, atLimit == AtLimit::Die ? SIG_DFL : SIG_IGN);
        });
        process.start(QCoreApplication::applicationDirPath() + u"/rigwright-cli"_s, arguments);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::CrashExit, process.exitCode(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    static void addWays()
    {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("killed") << true;
        QTest::newRow("disk full") << false;
    }

private slots:
    void init() { m_folder.emplace(); }

    void aBrokenSaveLeavesTheOldFile_data() { addWays(); }
    void aBrokenSaveLeavesTheOldFile()
    {
        QFETCH(bool, isKilled);
        const QString list = written(path("list.txt"), "GPU: 2x RTX 3090\nMotherboard: ROMED8-2T");
        const QByteArray old = contentsOf(samplePath("version1.rig"));
        for (const rlim_t largest : {0, 100, 2000}) {
            const Outcome outcome = run({u"export"_s, list, u"--to"_s, written(path("my.rig"), old)}, largest,
                                        isKilled ? AtLimit::Die : AtLimit::Fail);
            QCOMPARE(outcome.wasKilled, isKilled);
            QVERIFY2(isKilled || (outcome.status == 2 && outcome.err.contains(u"my.rig")), qPrintable(outcome.err));
            QCOMPARE(contentsOf(path("my.rig")), old);
        }
    }

    void aBrokenImportLeavesTheOldData_data() { addWays(); }
    void aBrokenImportLeavesTheOldData()
    {
        QFETCH(bool, isKilled);
        QCOMPARE(run({u"import"_s, written(path("prices.csv"), "Part,Price\nRTX 3090,777")}).status, 0);
        const QByteArray old = contentsOf(path("rigwright/user.db"));
        const QStringList import{u"import"_s, madeUpOpenDb(path("opendb"), 100)};
        // First while the journal is written, then twice while the database itself is.
        for (const rlim_t largest : {rlim_t(1000), rlim_t(old.size() + 5000), rlim_t(old.size() + 40'000)}) {
            const Outcome outcome = run(import, largest, isKilled ? AtLimit::Die : AtLimit::Fail);
            QCOMPARE(outcome.wasKilled, isKilled);
            QVERIFY2(isKilled || (outcome.status == 2 && outcome.err.contains(u"nothing was imported")),
                     qPrintable(outcome.err));
            QCOMPARE(held().prices.mine.value(u"RTX 3090"_s).money, Money::of(777));
            QCOMPARE(contentsOf(path("rigwright/user.db")), old);
        }
        QCOMPARE(run(import).status, 0);
        QCOMPARE(held().catalog.importedRows(Kind::Case).size(), 100U);
    }

    void aFolderThatCannotBeWrittenIsNamed()
    {
        const QString list = written(path("list.txt"), "GPU: RTX 3090 $700");
        written(path("rigwright"), "A file where the folder should be stops even root.");
        const Outcome imported = run({u"import"_s, list});
        QVERIFY2(imported.status == 2 && imported.err.contains(path("rigwright")), qPrintable(imported.err));
        for (const char* name : {"rigwright/out.csv", "rigwright/out.pdf"}) {
            const Outcome exported = run({u"export"_s, list, u"--to"_s, path(name)});
            QVERIFY2(exported.status == 2 && exported.err.contains(path(name)), qPrintable(exported.err));
        }
    }

    void anExportNeverReplacesItsSource()
    {
        const QString list = written(path("list.txt"), "GPU: RTX 3090");
        QCOMPARE(run({u"export"_s, list, u"--to"_s, list}).status, 2);
        QCOMPARE(contentsOf(list), "GPU: RTX 3090");
    }

    void picturesNeedNoDisplay()
    {
        for (const auto& [name, sign] : {std::pair("out.pdf", "%PDF"), {"out.png", "PNG"}, {"out.svg", "RTX 3090"}}) {
            QVERIFY(run({u"export"_s, samplePath("version1.rig"), u"--to"_s, path(name)}).status < 2);
            QVERIFY2(contentsOf(path(name)).contains(sign), name);
        }
    }

    void aPlanIsWrittenInAnyFormatOfAnExport()
    {
        const QString list = written(path("list.txt"), "GPU: 2x RTX 3090\nPSU: 500 W");
        QCOMPARE(run({u"fix"_s, list, u"--to"_s, path("fixed.pdf")}).status, 0);
        QVERIFY(contentsOf(path("fixed.pdf")).startsWith("%PDF"));
    }

    void theFirstDatabaseStillOpens()
    {
        QDir().mkpath(path("rigwright"));
        written(path("rigwright/user.db"), contentsOf(samplePath("version1.db")));
        const Holdings holdings = held();
        QCOMPARE(holdings.problem, QString());
        QCOMPARE(holdings.prices.mine.value(u"RTX 3090"_s).toText(), u"840.50 mine 2026-12-01 EUR"_s);
        QCOMPARE(holdings.catalog.find(Kind::Supply, u"Workshop 900"_s)->as<Supply>()->rating, Watts{900});
        QCOMPARE(holdings.catalog.find(Kind::Case, u"Acme Vault ATX Mid Tower"_s)->as<Case>()->brackets, 8);
    }

    void anExportNeverReplacesWhatItReadsFromStandardInput()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.csv"_s);
        const QByteArray list = "Part,Qty,Vendor\nRTX 3090,2,the shop\n";
        QVERIFY(saveFile(path, list));
        QCOMPARE(runCli({u"export"_s, u"-"_s, u"--to"_s, path}, list).status, 2);
        QCOMPARE(contentsOf(path), list);
    }

    void adviceReplacesNoEarlierAnswerUnasked()
    {
        const QTemporaryDir folder;
        const QStringList call{u"advise"_s,    u"--budget"_s, u"$3,000"_s,  u"--model"_s,
                               u"Qwen3-32B"_s, u"--to"_s,     folder.path()};
        const QString stale = folder.filePath(u"9-fastest.rig"_s);
        const QByteArray list = "GPU: RTX 3090";
        QVERIFY(saveFile(stale, list));
        QCOMPARE(runCli(call).status, 2);
        QCOMPARE(runCli(call + QStringList{u"--replace"_s, u"--own"_s, stale}).status, 2);
        QCOMPARE(contentsOf(stale), list);

        QCOMPARE(runCli(call + QStringList{u"--replace"_s}).status, 0);
        QVERIFY(!QFile::exists(stale) && !QDir(folder.path()).isEmpty());
    }

    void anExportHasTheFindingsAndTheBillOfItsRig_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::newRow("a cluster")
            << "CPU: 2x EPYC 7402P\nMotherboard: 2x ROMED8-2T\nGPU: 8x RTX A6000\nQuantities cover: 2 nodes"_ba;
        QTest::newRow("a fanless card") << "Motherboard: ROMED8-2T\nGPU: NVIDIA A30\nPSU: 2x 1000 W"_ba;
        QTest::newRow("bridges") << "Motherboard: ROMED8-2T\nGPU: 4x RTX A6000\nNVLink: yes"_ba;
        QTest::newRow("lira") << "GPU: RTX 3090 (₺8990)"_ba;
    }

    void anExportHasTheFindingsAndTheBillOfItsRig()
    {
        QFETCH(QByteArray, list);
        const auto digestOf = [](const CliResult& checked) {
            QStringList digest{QString::number(checked.json()[u"total_price"].toDouble())};
            for (const auto& finding : checked.json()[u"findings"].toArray())
                digest << finding.toObject()[u"rule"].toString();
            return digest;
        };
        const QTemporaryDir folder;
        for (const QString& name : {u"a.csv"_s, u"a.txt"_s, u"a.md"_s, u"a.xlsx"_s, u"a.rig"_s}) {
            runCli({u"export"_s, u"-"_s, u"--to"_s, folder.filePath(name)}, list);
            QCOMPARE(digestOf(runCli({u"check"_s, folder.filePath(name), u"--json"_s})),
                     digestOf(runCli({u"check"_s, u"-"_s, u"--json"_s}, list)));
        }
    }
};

QTEST_GUILESS_MAIN(TestNothingLost)
#include "tst_nothinglost.moc"
