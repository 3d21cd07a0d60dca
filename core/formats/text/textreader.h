// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/formats/devices/seencards.h"
#include "core/formats/text/namespotter.h"

namespace rigwright {

/// Gathers a machine from any text: a signature, sentences, or the output of a program that it knows nothing about.
/// Such texts name one part many times, so it counts parts, not mentions.
class TextReader {
public:
    explicit TextReader(const Catalog& catalog) : m_catalog(catalog), m_spotter(catalog) {}

    /// Whether a line is talk rather than the name of one part.
    bool isSentence(const QString& line, int number);
    /// How many parts a line such as a forum signature strings together; zero for the name of one.
    int partsListedIn(const QString& line);

    /// Whether the line named any part, be it one that is not in the machine.
    bool readWriting(const QString& line, int number);
    /// The same for a line that a program may have printed.
    bool readOutput(const QString& line, int number);

    /// Adds what was found. Where the list has a kind of part already, it knows better, and that kind is passed over.
    Result<void> addTo(PartsList& list);

private:
    /// One part, and all that the text says about how many there are.
    struct Found {
        ListEntry entry;                          ///< Its count is the largest that one sentence gives.
        std::map<QString, QSet<QString>> devices; ///< By the way of numbering them: the numbers that were seen.
        std::optional<Gigabytes> memory;
        QStringList alternatives; ///< Where its name in the PCI ID list is that of several cards.

        int count() const;
    };

    QString leadOf(int line) const { return line == m_leadLine + 1 ? m_lead : QString(); }
    bool read(const QString& line, int number, bool isPrinted);
    std::vector<SpottedName> spotsIn(const QString& line, bool isPrinted);
    Found& take(const SpottedName& spot, const QString& line, int number);
    void identifyDevice(Found& found, const QString& before, const QString& line, int number);
    ListEntry cardOf(const Found& found, PartsList& list) const;
    void mergeSharedNames();

    const Catalog& m_catalog;
    NameSpotter m_spotter;
    std::vector<Found> m_found;
    std::vector<Remark> m_remarks;
    QString m_lead; ///< The sentence that the line before left open.
    int m_leadLine = 0;
    QString m_deviceHeader; ///< The number of a "GPU: 0" line, for the name that stands below it.
    std::optional<std::size_t> m_lastCard;
    std::map<int, QString> m_unsaid; ///< The lines that name a part without saying whose it is.
    bool m_isBridged = false;
    bool m_takesUnsaid = false;
    int m_sockets = 1;
    bool m_isCutShort = false;
};

} // namespace rigwright
