// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "db/catalogfile.h"

#include <QCoreApplication>

namespace rigwright::fuzz {

/// Each target defines it. A failure is a fine answer; a crash, a hang or a sanitizer's report is a finding.
void parse(const QByteArray& bytes, const Catalog& catalog);

inline const Catalog& builtInCatalog(int* argc = nullptr, char** argv = nullptr)
{
    static const Catalog catalog = [&] {
        const QCoreApplication application(*argc, argv); // It knows the program's folder.
        return Catalog(builtInParts().value());
    }();
    return catalog;
}

} // namespace rigwright::fuzz

// NOLINTBEGIN(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry points, once a program.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    rigwright::fuzz::builtInCatalog(argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    rigwright::fuzz::parse(QByteArray(data, qsizetype(size)), rigwright::fuzz::builtInCatalog());
    return 0;
}
// NOLINTEND(readability-identifier-naming, misc-definitions-in-headers)
