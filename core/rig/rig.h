// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rig/mix.h"
#include "core/rig/purchase.h"
#include "core/rig/reportedlink.h"

#include <ranges>

namespace rigwright {

/// Names an item for as long as it is in its rig, through every edit.
enum class ItemId : int {};

/// Where a card, a network card or a drive is plugged in, or a splitter that waits for its cards.
struct Mount {
    int connector = 0; ///< Among those of the rig's board, or of the assumed one.
    std::optional<ItemId> riser;
    Place place = Place::Slot; ///< The mount that is chosen for a card on a riser; the case may turn out to lack it.

    bool operator==(const Mount&) const = default;
};

/// One piece of a rig. Four like cards are four items.
struct Item {
    ItemId id{};
    PartRef part;
    QString typed;                    ///< As the user's list had it, with its count.
    QString typedName;                ///< The same without the count.
    std::optional<Money> listedPrice; ///< Of one, from the user's list.
    std::optional<Mount> mount;       ///< Empty while it is unplaced.
    std::optional<Watts> powerLimit;
    std::optional<ItemId> supply; ///< For a card that the user has tied to one supply.
    Gigabytes reservedMemory;     ///< Of a card: what a display or another program holds.
    PriceBasis priceBasis;        ///< Of the listed price.
    Purchase purchase;
    std::optional<ReportedLink> reportedLink;

    Kind kind() const { return part->kind(); }
    /// What the user has already is listed at no cost, so that the bill is what is left to pay.
    bool isOwned() const { return listedPrice && listedPrice->cents == 0; }
    /// Whether the program put it there, so that it may exchange it for what fits.
    bool isImplied() const { return typed.isEmpty() && !listedPrice; }
    /// The part's name, or the user's own words where the part only stands in for them.
    const QString& label() const
    {
        return part->match == Match::Exact || typedName.isEmpty() ? part->name() : typedName;
    }
    /// What a sentence that gives its figures calls it, after "the". A stand-in's are not passed off as the real
    /// part's.
    QString subject() const;

    bool operator==(const Item& other) const;
};

/// Where the rig will stand.
struct Site {
    std::vector<Circuit> circuits; ///< Without any, the wall is not checked.
    bool isDataCentre = false;
    QString country;      ///< The name of a region, or empty.
    Rate kwhPrice{0.175}; ///< This and the use are those of Tim Dettmers' chart of 2023.
    double use = 0.15;    ///< The share of all hours in which the rig works.
    bool staysOn = true;  ///< Whether it idles for the rest.
    double cooling = 0;   ///< The energy that takes its heat away, as a share of its own.
    Money hosting;        ///< For a year, as are the other costs: upkeep, insurance, licences.
    Money otherCosts;

    bool operator==(const Site&) const = default;
    /// In the user's currency, where a rate converts it.
    Rate tariffIn(const Exchange& exchange) const
    {
        return exchange.convert(kwhPrice, exchange.currency).value_or(kwhPrice);
    }

    /// Any supply may end up on that circuit. Empty without circuits.
    std::optional<Volts> lowestVolts() const;
};

/// Copies of the rig that work on one job.
struct Cluster {
    int nodes = 1;
    double gigabits = 100;
    Fabric fabric = Fabric::InfiniBand;
    bool gpuDirect = false;
    bool compressGradients = false;

    bool operator==(const Cluster&) const = default;

    /// Whether a card, a cable or a switch of that speed and fabric will do.
    bool isCarriedBy(double partGigabits, Fabric partFabric) const;
    bool isServedBy(const Part& networkCard) const;
};

/// Limits of one rig, far above any real one.
inline constexpr int mostCards = 32;
inline constexpr int mostItems = 2000;
inline constexpr int mostNodes = 32;
inline constexpr int mostCircuits = 128;
inline constexpr double mostCooling = 3;
inline constexpr double dearestKwh = 100'000; ///< In any currency.

/// A machine as the user designs it. It is a plain value: an edit makes another.
struct Rig {
    QString name;
    std::vector<Item> items;
    bool wantsNvLink = false;
    Site site;
    Cluster cluster;
    std::optional<Workload> workload;
    QStringList acceptedRules; ///< Warnings that the user has accepted.
    Order order;
    Mix mix; ///< The workloads that it was chosen for, if there were several. The first is the main one.

    bool operator==(const Rig&) const = default;

    const Item* find(ItemId id) const;
    Item* find(ItemId id);
    const Item* first(Kind kind) const;
    int count(Kind kind) const;
    /// GPUs and network cards, which mostCards limits.
    int slotCardCount() const;
    /// Of the known cards of one node; or all of a unified memory.
    Gigabytes cardMemory() const;

    auto itemsOf(Kind kind) const
    {
        return items | std::views::filter([kind](const Item& item) { return item.kind() == kind; });
    }
    auto itemsOf(Kind kind)
    {
        return items | std::views::filter([kind](const Item& item) { return item.kind() == kind; });
    }

    /// The maker's machine that the rig is built on; null if it has none that is known.
    const Prebuilt* machine() const;
    /// Whether that machine has unified memory, and so takes no parts.
    bool isUnified() const { return machine() && machine()->isUnified(); }
    /// Whether its cards go in the bays of a maker's server.
    bool hasBays() const;
    /// Whether the item is part of the machine and of its price: its built-in GPU, its modules or its own board.
    bool comesWithMachine(const Item& item) const;

    /// What gives the rig its board: the machine, unless a listed board takes the place of its own. May be null.
    const Item* boardItem() const;
    /// The same for its case.
    const Item* housing() const;
    /// The board that mounts refer to: the rig's, or a bare ATX one while it has none that is known.
    const Board& board() const;
    bool hasKnownBoard() const;
    /// Null unless the rig has a case or a machine that is known.
    const Case* enclosure() const;
    bool isOnFrame() const { return enclosure() && enclosure()->type == CaseClass::Frame; }

    /// Whether a card is there only to drive a screen: 4 GB or less, beside one with three times its memory.
    bool isDisplayCard(const Item& card) const;

    /// Whether no machine runs without a part of this kind, and this one neither lists one nor comes with one.
    bool lacks(Kind kind) const;

    /// Whether it is one of several machines, and has nothing that joins it to them at their speed.
    bool lacksNetworkCard() const;

    /// Adds the part unplaced, and returns its item. A machine brings its own GPUs, as cards.
    Item& add(PartRef part);
    /// Adds those of the machine's own GPUs that the rig lacks.
    void addOwnGpus();
    /// Also unplaces whatever was plugged into it. A machine takes along what came with it.
    void remove(ItemId id);
};

/// "2× RTX 3090", "RTX 3090 + RTX 4070", "3 machines of 4× L40S", "NVIDIA DGX Spark". Empty without cards.
QString titleOf(const Rig& rig);

} // namespace rigwright
