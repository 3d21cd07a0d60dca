// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"

namespace rigwright::cli {

/// Reads a call's options as numbers, and remembers the first fault. Each is empty if its option is faulty or missing.
class NumberOptions {
public:
    explicit NumberOptions(const Call& call) : m_call(call) {}

    /// From zero to `most`.
    std::optional<double> number(const QString& option, double most);
    /// The same, separated by commas.
    std::vector<double> numbers(const QString& option, double most);
    /// From one to `most`. It may be written as "8K" or "8,192".
    std::optional<int> count(const QString& option, int most);
    /// "2200", "$2,200" or "2.2k". One in another currency is a fault.
    std::optional<double> sum(const QString& option, const QString& currency);

    void fail(const QString& reason);
    /// The value, unless there was a fault.
    template <class T> Result<T> checked(T value) const
    {
        return m_fault.isEmpty() ? Result<T>(std::move(value)) : failure(m_fault);
    }

private:
    std::optional<double> parsed(const QString& option, const QString& text, double most);

    const Call& m_call;
    QString m_fault;
};

} // namespace rigwright::cli
