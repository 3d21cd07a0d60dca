// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/obstacles.h"

#include <algorithm>

namespace rigwright {
namespace {

constexpr std::size_t mostNearest = 3;

struct Concession {
    QString heading;
    QString constraint; ///< Follows "because of".
    QString remedy;     ///< Follows "if you".
    void (*make)(Wish&);
};

/// The mildest first.
std::vector<Concession> concessions()
{
    return {
        {u"Slower"_s, u"the speed that you ask for"_s, u"accept a lower speed"_s,
         [](Wish& wish) { wish.leastSpeed = wish.leastPerUser = std::nullopt; }},
        {u"A longer wait"_s, u"the time to the first token that you ask for"_s, u"wait longer for the first token"_s,
         [](Wish& wish) { wish.longestWait.reset(); }},
        {u"Very slow"_s, u"the pace at which people read"_s,
         u"accept replies that are slower than you read, or a long wait for them"_s,
         [](Wish& wish) {
             if (wish.hasReplies()) {
                 wish.leastPerUser = wish.leastPerUser.value_or(0);
                 wish.longestWait = wish.longestWait.value_or(std::numeric_limits<double>::max());
             }
         }},
        {u"No room to grow"_s, u"the room for more cards"_s, u"leave no room for more cards"_s,
         [](Wish& wish) { wish.terms.spareCards = 0; }},
        {u"Smaller cards"_s, u"the VRAM per card"_s, u"accept cards with less VRAM"_s,
         [](Wish& wish) { wish.leastCardMemory = {}; }},
        {u"With used parts"_s, u"buying only new parts"_s, u"buy used parts"_s,
         [](Wish& wish) { wish.terms.newOnly = false; }},
        {u"Another maker"_s, u"the choice of makers"_s, u"accept another maker"_s,
         [](Wish& wish) { wish.makers.clear(); }},
        {u"More cards"_s, u"the number of cards"_s, u"allow more cards"_s,
         [](Wish& wish) { wish.mostCards = mostAdvisedCards; }},
        {u"Louder"_s, u"the limit on noise"_s, u"accept more noise"_s, [](Wish& wish) { wish.terms.quiet = false; }},
        {u"On an open frame"_s, u"the closed case"_s, u"accept an open frame"_s,
         [](Wish& wish) { wish.terms.closedCase = false; }},
        {u"With more power"_s, u"the wall circuit"_s, u"have more power at the wall"_s,
         [](Wish& wish) { wish.terms.site.circuits.clear(); }},
        {u"Outside a data centre"_s, u"what a data centre allows"_s, u"run it outside a data centre"_s,
         [](Wish& wish) { wish.terms.site.isDataCentre = false; }},
        {u"With tinkering"_s, u"the choice of cards"_s, u"accept cards that take tinkering"_s,
         [](Wish& wish) { wish.tinkers = true; }},
        {u"Offloading to RAM"_s, u"the VRAM of the cards"_s, u"keep part of the job in RAM, however slow that is"_s,
         [](Wish& wish) {
             wish.workload.offload = true;
             for (TimeShare& other : wish.also)
                 other.workload.offload = true;
         }},
        {u"Several machines"_s, u"the number of machines"_s, u"use several machines"_s,
         [](Wish& wish) { wish.mostNodes = mostAdvisedNodes; }}};
}

class Explorer {
public:
    explicit Explorer(const RigSearch& failed) : m_failed(failed), m_wish(failed.wish()) {}

    Advice run()
    {
        Wish richer = m_wish;
        richer.budget.cents = anyPrice;
        if (auto rig = nearestFor(richer)) {
            const Money more{rig->price().cents - m_wish.budget.cents, m_wish.budget.currency};
            m_advice.obstacle = u"The budget is too small: the cheapest rig that does all you ask costs %1."_s.arg(
                format(rig->price()));
            const QString reason = u"The cheapest possible build costs %1 more than the budget."_s.arg(format(more));
            add(u"Over budget"_s, reason, std::move(*rig));
            concedeEach(m_wish);
        } else {
            concedeEach(m_wish);
            if (m_advice.nearest.empty())
                concedeEach(richer);
            if (m_advice.nearest.empty())
                concedeSeveral(richer);
        }
        if (m_advice.nearest.empty())
            m_advice.obstacle = u"No rig from the catalog holds this workload. Try a smaller model or precision."_s;
        return std::move(m_advice);
    }

private:
    std::optional<Proposal> nearestFor(const Wish& wish) const
    {
        RigSearch search(wish, m_failed);
        const bool seeksCheapest = wish.budget.cents == anyPrice;
        auto found = seeksCheapest ? search.cheapest() : search.fastest();
        // A bare host may have links too narrow for the speed, and so need more cards.
        if (seeksCheapest) {
            if (auto bare = search.cheapest({.mostCents = found ? found->cents : anyPrice, .isBare = true}))
                found = std::move(bare);
        } else if (!found) {
            found = search.fastest({.isBare = true});
        }
        return found ? std::optional(proposalOf(*found, search)) : std::nullopt;
    }

    void add(const QString& heading, const QString& reason, Proposal proposal)
    {
        m_advice.nearest.push_back({{Role::Nearest}, heading, reason, std::move(proposal)});
    }

    void add(const std::vector<Concession>& made, Proposal proposal)
    {
        QStringList constraints;
        QStringList remedies;
        for (const Concession& concession : made) {
            constraints << concession.constraint;
            remedies << concession.remedy;
        }
        if (const qint64 more = proposal.price().cents - m_wish.budget.cents; more > 0)
            remedies << u"spend %1 more"_s.arg(format(Money{more, m_wish.budget.currency}));
        if (m_advice.obstacle.isEmpty())
            m_advice.obstacle = u"No budget is enough, because of %1."_s.arg(joinedInWords(constraints));
        add(made.size() == 1 ? made.front().heading : u"The nearest"_s,
            u"It works if you %1."_s.arg(joinedInWords(remedies)), std::move(proposal));
    }

    void concedeEach(const Wish& wish)
    {
        for (const Concession& concession : concessions()) {
            Wish eased = wish;
            concession.make(eased);
            if (eased == wish || m_advice.nearest.size() == mostNearest)
                continue;
            auto rig = nearestFor(eased);
            const auto isSame = [&](const Recommendation& shown) {
                return shown.proposal.title == rig->title && shown.proposal.price() == rig->price();
            };
            if (rig && std::ranges::none_of(m_advice.nearest, isSame))
                add({concession}, std::move(*rig));
        }
    }

    /// Gives up everything, then takes back each constraint that turns out not to bind, the gravest first.
    void concedeSeveral(const Wish& wish)
    {
        std::vector<Concession> made = concessions();
        const auto tryWithout = [&](std::size_t kept) {
            Wish eased = wish;
            for (std::size_t i = 0; i < made.size(); ++i) {
                if (i != kept)
                    made[i].make(eased);
            }
            return nearestFor(eased);
        };
        auto rig = tryWithout(made.size());
        if (!rig)
            return;
        for (std::size_t i = made.size(); i-- > 0;) {
            Wish eased = wish;
            made[i].make(eased);
            if (auto other = eased == wish ? rig : tryWithout(i)) {
                rig = std::move(other);
                made.erase(made.begin() + std::ptrdiff_t(i));
            }
        }
        add(made, std::move(*rig));
    }

    const RigSearch& m_failed;
    const Wish& m_wish;
    Advice m_advice;
};

} // namespace

Advice adviseAroundObstacles(const RigSearch& failed)
{
    return Explorer(failed).run();
}

} // namespace rigwright
