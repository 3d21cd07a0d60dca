// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/randomrigs.h"

#include "tests/support/fixtures.h"

namespace rigwright::test {

QStringList randomList(QRandomGenerator& random)
{
    const auto chance = [&](int percent) { return random.bounded(100) < percent; };
    const auto any = [&](Kind kind) { return catalog().all(kind)[random.bounded(int(catalog().all(kind).size()))]; };
    QStringList lines;
    const auto add = [&](const PartRef& part, int count) {
        lines << u"%1: %2x %3"_s.arg(labelOf(part->kind()), QString::number(count), part->name());
    };
    // In two statements, since compilers differ in the order in which they work out arguments.
    const auto addAny = [&](Kind kind, int most) {
        const PartRef part = any(kind);
        add(part, random.bounded(most) + 1);
    };

    const PartRef board = any(Kind::Board);
    if (chance(90))
        add(board, 1);
    PartRef cpu = any(Kind::Cpu);
    for (int tries = chance(90) ? 2000 : 0; tries > 0 && cpu->as<Cpu>()->socket != board->as<Board>()->socket; --tries)
        cpu = any(Kind::Cpu);
    if (chance(90))
        add(cpu, random.bounded(board->as<Board>()->sockets) + 1);
    for (int kinds = random.bounded(1, 4); kinds > 0; --kinds)
        addAny(Kind::Card, 2);
    for (const auto& [kind, percent, most] : {std::tuple(Kind::Supply, 85, 2),
                                              {Kind::Supply, 15, 1},
                                              {Kind::Case, 70, 1},
                                              {Kind::Memory, 60, 4},
                                              {Kind::Storage, 60, 3},
                                              {Kind::Cooler, 40, 1},
                                              {Kind::Network, 10, 1},
                                              {Kind::Riser, 10, 2}}) {
        if (chance(percent))
            addAny(kind, most);
    }
    if (chance(20))
        lines << u"Risers: %1"_s.arg(random.bounded(1, 5));
    if (chance(30))
        lines << u"Power limit: %1 W"_s.arg(random.bounded(150, 400));
    if (chance(50))
        lines << (chance(60) ? u"Mains: 120 V 15 A"_s : u"Mains: 230 V 16 A"_s);
    if (chance(10))
        lines << u"NVLink: yes"_s;
    return lines;
}

} // namespace rigwright::test
