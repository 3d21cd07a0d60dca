// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/formats/text/spottedname.h"
#include "core/formats/text/tokens.h"

namespace rigwright {

/// What other names a line has.
enum class Company { None, Doubtful, Sure };

/// The words on both sides of a name, which give its count and tell whether it means a part at all.
class Surroundings {
public:
    /// The name is the tokens from `first` to before `last`. Those before `free` belong to an earlier one, and the next
    /// name, if there is one, begins at `next`.
    Surroundings(const QString& line, const std::vector<Token>& tokens, std::size_t first, std::size_t last,
                 std::size_t free, std::size_t next);

    /// With the count of "2x 3090", "a pair of used 3090s" or "RTX 4090 x2".
    SpottedName counted(SpottedName spot) const;
    /// Whether it is a laptop's chip, or only says what a water block or a driver is for.
    bool isAboutAnotherThing(const SpottedName& spot) const;
    /// For a name without maker or series: whether "3090" is a card here, rather than a number.
    bool supports(const SpottedName& spot, Company company) const;

private:
    /// An empty token past either end of the line, or beyond punctuation.
    const Token& before(std::size_t steps = 1) const;
    const Token& after(std::size_t steps = 1) const;
    /// How many words before the name only describe it, as in "two used 24GB 3090s".
    std::size_t adjectives() const;
    bool hasNoun(Kind kind) const;

    const QString& m_line;
    const std::vector<Token>& m_tokens;
    std::size_t m_first;
    std::size_t m_last;
    std::size_t m_free;
    std::size_t m_next;
};

} // namespace rigwright
