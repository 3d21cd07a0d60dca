// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/board.h"

#include <algorithm>

namespace rigwright {
namespace {

constexpr int mostConnectors = 48;
constexpr int lowestPosition = 32;

struct Outline {
    double width;
    double height;
    int positions;
};
// By BoardSize. "E-ATX" boards run from 267 to 330 mm; most are at the narrow end.
constexpr std::array<Outline, 8> outlines{{{170, 170, 1},
                                           {244, 244, 4},
                                           {244, 305, 7},
                                           {267, 305, 7},
                                           {277, 305, 7},
                                           {330, 305, 7},
                                           {275, 325, 8},
                                           {330, 380, 11}}};

LaneRange readRange(FactReader& record)
{
    const QStringList ends = record.text(u"cpu").split(u'-');
    LaneRange range{.least = ends.first().toInt()};
    if (!ends.last().isEmpty())
        range.most = ends.last().toInt();
    if (range.least > range.most || range.most == 0)
        record.fail(u"cpu is not a range of lanes such as 17-28"_s);
    return range;
}

/// Gives each slot of unknown position its even share of the room between its neighbours.
void guessPositions(Board& board)
{
    const int count = board.slotCount();
    for (int i = 0; i < count; ++i) {
        if (board.connectors[i].position != 0)
            continue;
        int next = i + 1;
        while (next < count && board.connectors[next].position == 0)
            ++next;
        const int last = next < count ? board.connectors[next].position - 1 : outlines[int(board.size)].positions;
        const int above = i > 0 ? board.connectors[i - 1].position : 0;
        const int step = i > 0 ? (last - above + next - i - 1) / (next - i) : 1;
        board.connectors[i].position = above + std::max(step, 1);
    }
}

class TopologyReader {
public:
    TopologyReader(FactReader& facts, Board& board)
        : m_facts(facts),
          m_board(board),
          m_cpuGeneration(facts.integer(u"gen", 1, 7).value_or(3)),
          m_chipsetGeneration(facts.integer(u"chipset-gen", 1, 7).value_or(m_cpuGeneration))
    {
    }

    void read()
    {
        readHubs();
        each(u"slot", &TopologyReader::readSlot);
        each(u"m2", &TopologyReader::readM2);
        each(u"port", &TopologyReader::readPort);
        each(u"sxm", &TopologyReader::readSxm);
        each(u"share", &TopologyReader::readShare);
        each(u"limit", &TopologyReader::readLimit);
        if (m_board.connectors.size() > mostConnectors)
            m_facts.fail(u"it has more than %1 connectors"_s.arg(mostConnectors));
    }

private:
    void each(QStringView key, void (TopologyReader::*read)(const QStringList&, FactReader&))
    {
        const auto facts = m_facts.all(key);
        auto fact = facts.begin();
        m_facts.eachRecord(key, [&](const QStringList& words, FactReader& record) {
            m_isVerified = (*fact++)->source != unverified;
            if (words.isEmpty())
                record.fail(u"the name is missing"_s);
            else
                (this->*read)(words, record);
        });
    }

    void readHubs()
    {
        for (int socket = 0; socket < m_board.sockets; ++socket)
            m_board.hubs.push_back({.name = u"cpu%1"_s.arg(socket), .socket = socket});
        m_facts.eachRecord(u"uplink", [&](const QStringList&, FactReader& record) {
            m_board.hubs.push_back(
                {u"chipset"_s, LaneSource::Chipset, 0, 0, readLink(record, 4, 0), record.flag(u"atomics")});
        });
        // A stand-in for any board of a size has chipset slots, but no chipset to give their uplink.
        if (!m_facts.has(u"uplink"))
            m_board.hubs.push_back({u"chipset"_s, LaneSource::Chipset, 0, 0, {m_chipsetGeneration, 4}});
        each(u"switch", &TopologyReader::readSwitch);
    }

    void readSwitch(const QStringList& words, FactReader& record)
    {
        const int parent = readHub(record);
        m_board.hubs.push_back(
            {words[0], LaneSource::Switch, m_board.hubs[parent].socket, parent, readLink(record, 16, parent)});
    }

    int readHub(FactReader& record) const
    {
        if (!record.has(u"from"))
            return 0;
        const auto hub = std::ranges::find(m_board.hubs, record.text(u"from"), &Hub::name);
        if (hub != m_board.hubs.end())
            return int(hub - m_board.hubs.begin());
        record.fail(u"from names no CPU, chipset or switch of this board"_s);
        return 0;
    }

    Pcie readLink(FactReader& record, int lanes, int hub) const
    {
        const bool onChipset = m_board.hubs[hub].type == LaneSource::Chipset;
        return {record.integer(u"gen", 1, 7).value_or(onChipset ? m_chipsetGeneration : m_cpuGeneration),
                record.integer(u"lanes", 1, 16).value_or(lanes)};
    }

    Connector& add(const QString& name, ConnectorType type, int size, FactReader& record)
    {
        if (m_board.connectorNamed(name))
            record.fail(u"the name is taken"_s);
        const int hub = readHub(record);
        m_board.connectors.push_back(
            {.name = name, .type = type, .hub = hub, .link = readLink(record, size, hub), .size = size});
        return m_board.connectors.back();
    }

    void readSlot(const QStringList& words, FactReader& record)
    {
        Connector& slot = add(words[0], ConnectorType::Slot, record.integer(u"size", 1, 16).value_or(16), record);
        slot.position = record.integer(u"at", 1, lowestPosition).value_or(0);
        slot.positionIsSure = record.isVerified(u"at");
        slot.closedEnd = words.contains(u"closed");
        slot.isSingleWidth = words.contains(u"single");
        slot.narrowestSplit = record.integer(u"split", 1, 8);
        slot.clearance = record.quantity<Millimetres>(u"clear-mm");
        slot.clearanceIsVerified = record.isVerified(u"clear-mm");
    }

    void readM2(const QStringList& words, FactReader& record) { add(words[0], ConnectorType::M2, 4, record); }

    void readSxm(const QStringList& words, FactReader& record) { add(words[0], ConnectorType::Sxm, 16, record); }

    void readPort(const QStringList& words, FactReader& record)
    {
        constexpr auto types =
            spell<ConnectorType>(u"slot", u"m2", u"mcio", u"slimsas", u"oculink", u"u2", u"thunderbolt");
        const auto type = record.choice(u"type", types).value_or(ConnectorType::Slot);
        if (type < ConnectorType::Mcio)
            record.fail(u"type is not that of a port"_s);
        add(words[0], std::max(type, ConnectorType::Mcio), 4, record);
    }

    int connector(const QString& name, FactReader& record) const
    {
        const auto index = m_board.connectorNamed(name);
        if (!index)
            record.fail(u"the board has no connector “%1”"_s.arg(name));
        return index.value_or(0);
    }

    void readShare(const QStringList& words, FactReader& record)
    {
        constexpr auto settings = spell<ModeSetting>(u"auto", u"firmware", u"jumper");
        Share share{.setting = record.choice(u"set", settings).value_or(ModeSetting::Automatic),
                    .cpus = readRange(record),
                    .isVerified = m_isVerified};
        for (const QString& name : words[0].split(u','))
            share.members.push_back(connector(name, record));
        for (const QString& text : words.sliced(1)) {
            auto& mode = share.modes.emplace_back();
            for (const QString& lanes : text.split(u'/')) {
                bool isNumber = false;
                mode.push_back(int(lanes.toUShort(&isNumber)));
                if (!isNumber || mode.back() > 16)
                    record.fail(u"“%1” is not a number of lanes"_s.arg(lanes));
            }
            if (mode.size() != share.members.size())
                record.fail(u"the mode %1 does not give the lanes of every connector"_s.arg(text));
        }
        if (share.modes.empty())
            record.fail(u"the modes are missing"_s);
        m_board.shares.push_back(std::move(share));
    }

    void readLimit(const QStringList& words, FactReader& record)
    {
        const Pcie most{record.integer(u"gen", 1, 7).value_or(7), record.integer(u"lanes", 0, 16).value_or(16)};
        m_board.limits.push_back({connector(words[0], record), most, readRange(record),
                                  m_isVerified && (!record.has(u"lanes") || record.isVerified(u"lanes"))});
    }

    FactReader& m_facts;
    Board& m_board;
    int m_cpuGeneration;
    int m_chipsetGeneration;
    bool m_isVerified = false; ///< Of the record being read.
};

std::vector<PowerInput> readSlotInputs(FactReader& facts)
{
    std::vector<PowerInput> inputs;
    facts.eachRecord(u"input", [&](const QStringList&, FactReader& record) {
        const PowerInput input{record.integer(u"count", 1, 8).value_or(1), record.integer(u"from-cards", 1, 32)};
        const bool takesPciePlug = QStringList{u"6"_s, u"8"_s}.contains(record.text(u"plug"));
        if (record.text(u"for") != u"usb" && takesPciePlug)
            inputs.push_back(input);
    });
    return inputs;
}

} // namespace

std::optional<int> Board::connectorNamed(QStringView name) const
{
    const auto found = std::ranges::find_if(connectors, [name](const Connector& c) { return c.name == name; });
    return found == connectors.end() ? std::nullopt : std::optional(int(found - connectors.begin()));
}

int Board::countOf(ConnectorType type) const
{
    return int(std::ranges::count(connectors, type, &Connector::type));
}

int Board::lastPosition() const
{
    const int count = slotCount();
    return std::max(outlines[int(size)].positions, count > 0 ? connectors[count - 1].position : 0);
}

std::vector<const Connector*> Board::wideSlots() const
{
    std::vector<const Connector*> wide;
    for (const Connector& slot : connectors) {
        if (slot.isSlot() && slot.link.lanes >= 8 && hubs[slot.hub].type != LaneSource::Chipset)
            wide.push_back(&slot);
    }
    return wide;
}

int seatsAmong(const std::vector<const Connector*>& connectors, int span)
{
    int seats = 0;
    int nextFree = 0;
    for (const Connector* slot : connectors) {
        if (slot->position >= nextFree) {
            ++seats;
            nextFree = slot->position + span;
        }
    }
    return seats;
}

Board Board::read(FactReader& facts)
{
    Board board;
    facts.text(u"chipset"); // Only shown, and matched against names.
    board.socket = facts.text(u"socket");
    board.sockets = facts.integer(u"sockets", 1, 2).value_or(1);
    board.year = facts.integer(u"year");
    facts.text(u"caution");
    board.cpuFamilies = facts.list(u"cpus");
    board.familiesNeedingUpdate = facts.list(u"update-for");
    board.builtInCpu = facts.flag(u"built-in-cpu").value_or(false);

    board.size = facts.choice(u"size", boardSizes).value_or(BoardSize::Atx);
    board.width = {facts.number(u"width-mm").value_or(outlines[int(board.size)].width)};
    board.height = {outlines[int(board.size)].height};
    board.memory = MemorySupport::read(facts);
    board.dimms = facts.integer(u"dimms", 1, 64);

    TopologyReader(facts, board).read();
    guessPositions(board);
    for (int i = 1; i < board.slotCount(); ++i) {
        if (board.connectors[i].position <= board.connectors[i - 1].position)
            facts.fail(u"slot %1 is not below the one before it"_s.arg(board.connectors[i].name));
    }

    board.epsSockets = facts.integer(u"eps", 0, 8).value_or(1);
    board.slotInputs = readSlotInputs(facts);
    board.above4g = facts.choice(u"above-4g", spell<Above4g>(u"no", u"some", u"yes"));
    board.hasBmc = facts.flag(u"bmc").value_or(false);
    return board;
}

} // namespace rigwright
