// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/values/label.h"

#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/formats/values/sumlabel.h"
#include "core/names/identify.h"
#include "core/names/machinenames.h"
#include "core/names/standins.h"

#include <algorithm>

namespace rigwright {
namespace {

using Vocabulary = QHash<QString, Label>;

Vocabulary vocabularyOf(std::initializer_list<std::pair<Label, QStringView>> entries)
{
    Vocabulary vocabulary;
    for (const auto& [label, phrases] : entries) {
        for (const QStringView phrase : phrases.tokenize(u','))
            vocabulary[phrase.toString()] = label;
    }
    return vocabulary;
}

constexpr Label part(Kind kind)
{
    return {Topic::Part, kind};
}

/// Nouns of one or two words. Of several in a text, the last says what the thing is.
const Vocabulary& nouns()
{
    static const Vocabulary all = vocabularyOf({
        {part(Kind::Machine), u"gpu server,gpu system,gpu tower,gpu workstation,gpu node,gpu platform,rack "
                              u"server,superserver,barebone,mini pc"},
        {part(Kind::Card),
         u"gpu,video card,videocard,graphics card,graphic card,graphics adapter,accelerator,grafikkarte,"
         "carte graphique,tarjeta gráfica,видеокарта,显卡"},
        {part(Kind::Cpu), u"cpu,processor,prozessor,processeur,procesador,процессор,处理器"},
        {part(Kind::Board),
         u"motherboard,mainboard,mother board,main board,system board,mobo,carte mère,placa base,主板"},
        {part(Kind::Memory), u"memory,ram,dram,dimm,rdimm,udimm,arbeitsspeicher,mémoire,memoria,内存"},
        {part(Kind::Storage), u"storage,ssd,sshd,hdd,nvme,drive,disk,harddrive,festplatte,stockage,硬盘,固态"},
        {part(Kind::Supply), u"psu,power supply,power supplies,powersupply,power source,netzteil,alimentation,电源"},
        {part(Kind::Case), u"case,chassis,enclosure,frame,gehäuse,boîtier,корпус,机箱"},
        {part(Kind::Cooler), u"cooler,heatsink,heat sink,aio,hsf,cpu fan,cpu cooling,kühler,散热,散热器"},
        {part(Kind::Network), u"nic,network card,network adapter,ethernet adapter,wifi card,fi card,bluetooth card,"
                              "wifi adapter,fi adapter,wireless adapter,网卡"},
        {part(Kind::Riser), u"riser,riser cable,riser card"},
        {part(Kind::Accessory), u"nvlink bridge"},
        {part(Kind::Other),
         u"fan,cable,cord,connector,adapter,splitter,extension,bracket,holder,mount,rail,backplate,waterblock,"
         "water block,shroud,duct,contact frame,gpu cooler,gpu block,cpu block,gpu support,gpu memory,video memory,"
         "vram,paste,compound,grease,pad,pump,reservoir,radiator,tubing,fitting,coolant,controller,hub,switch,router,"
         "ups,pdu,monitor,keyboard,mouse,speaker,headphone,headset,webcam,sound card,capture card,optical drive,"
         "flash drive,usb drive,external storage,drive enclosure,ssd enclosure,ssd heatsink,breakout board,"
         "server rack,case accessory,operating system,software,licence,license,warranty,screw,strap,tool,sli bridge,"
         "风扇"},
    });
    return all;
}

/// These count only as a whole label.
const Vocabulary& wholeLabels()
{
    static const Vocabulary all = vocabularyOf({
        {part(Kind::Machine), u"machine,server"},
        {part(Kind::Card), u"card,graphics,graphic,video,vga,gfx"},
        {part(Kind::Board), u"board,mb"},
        {part(Kind::Memory), u"mem"},
        {part(Kind::Storage), u"m,hd"},
        {part(Kind::Supply), u"power,supply,ps"},
        {part(Kind::Case), u"tower,housing,cabinet"},
        {part(Kind::Cooler), u"cooling,water cooling,liquid cooling"},
        {part(Kind::Network), u"network,networking,ethernet,lan,wifi,wi fi,infiniband"},
        {part(Kind::Accessory), u"accessory,accessories,bridge"},
        {part(Kind::Other), u"other,os,display,screen,rack,peripheral,lighting"},
        {{Topic::Part}, u"custom,misc,miscellaneous,extra,model,name,product,part,item"},
        {{Topic::PowerLimit}, u"power limit,powerlimit,gpu power limit,power cap"},
        {{Topic::CardSlots}, u"card slots"},
        {{Topic::Mains}, u"mains,circuit"},
        {{Topic::Country}, u"country"},
        {{Topic::NvLink}, u"nvlink,nv link"},
        {{Topic::Nodes}, u"quantities cover"},
        {{Topic::Reference}, u"order reference"},
        {{Topic::Comment},
         u"note,comment,finding,error,warning,not checked,verdict,estimated wattage,to check,built for,pcie link,"
         "estimated load,estimated noise,estimated vram,estimated speed,estimated with,first token,list name,"
         "prepared on"},
        {{Topic::Price}, u"price,cost,paid"},
        {{Topic::Quantity}, u"quantity,qty,count"},
    });
    return all;
}

std::optional<Label> lookUp(const Vocabulary& vocabulary, const QString& phrase)
{
    auto found = vocabulary.constFind(phrase);
    if (found == vocabulary.cend() && phrase.endsWith(u's'))
        found = vocabulary.constFind(phrase.chopped(1));
    return found == vocabulary.cend() ? std::nullopt : std::optional(*found);
}

std::optional<Label> nounEnding(const QStringList& words)
{
    const auto pair = words.size() > 1 ? lookUp(nouns(), words.last(2).join(u' ')) : std::nullopt;
    return pair || words.isEmpty() ? pair : lookUp(nouns(), words.last());
}

} // namespace

bool hasModelNumber(const QString& text)
{
    static const QRegularExpression number(uR"(^[^(]*(?:\d{3}|\d[A-WYZa-wyz]))"_s);
    return hasDigit(text) && text.contains(number);
}

bool isPartNumber(const QString& word)
{
    static const QRegularExpression code(uR"(^(?=.*[-\d])[A-Z\d][-A-Z\d./#+_=]{4,}$)"_s);
    return word.contains(code);
}

bool isAnyOf(QStringView word, QStringView vocabulary)
{
    const auto isEdge = [&](qsizetype at) { return at < 0 || at == vocabulary.size() || vocabulary[at] == u' '; };
    for (qsizetype at = vocabulary.indexOf(word); at >= 0; at = vocabulary.indexOf(word, at + 1)) {
        if (isEdge(at - 1) && isEdge(at + word.size()))
            return !word.contains(u' ');
    }
    return false;
}

bool hasAny(const QStringList& words, QStringView vocabulary)
{
    return std::ranges::any_of(words, [=](const QString& word) { return isAnyOf(word, vocabulary); });
}

QStringList plainWordsOf(const QString& text)
{
    QStringList words{QString()};
    int depth = 0;
    for (const QChar c : text) {
        depth = std::max(0, depth + (c == u'(') - (c == u')'));
        if (depth == 0 && c.isLetter())
            words.last() += c.toLower();
        else if (!words.last().isEmpty())
            words.emplace_back();
    }
    words.removeAll(QString());
    return words;
}

std::optional<Label> labelFrom(const QString& text)
{
    constexpr qsizetype longest = 60;
    constexpr qsizetype mostWords = 4;
    constexpr QStringView qualifiers =
        u"x a b model type unit units kit kits module modules used new primary secondary main option optional";
    QStringList words = text.size() <= longest ? plainWordsOf(text) : QStringList();
    if (const auto topic = words.isEmpty() ? std::nullopt : topicOfSum(text))
        return Label{*topic};
    if (words.isEmpty() || words.size() > mostWords)
        return {};
    while (words.size() > 1 && isAnyOf(words.last(), qualifiers))
        words.removeLast();
    if (words.size() > 1 && words.first() == u"x")
        words.removeFirst();
    auto label = lookUp(wholeLabels(), words.join(u' '));
    if (!label)
        label = nounEnding(words);
    return label && !hasModelNumber(text) ? label : std::nullopt;
}

std::optional<Kind> kindLabelled(const QString& text)
{
    return labelFrom(text).value_or(Label{}).kind;
}

std::optional<Kind> kindByNoun(const QString& name)
{
    // What follows these describes the thing; and "Cooler Master" makes cases, as a "triple fan" is a card.
    static const auto aside = caseless(
        uR"((?:,| - | (?:for|with|w/|incl\w*|supports?) ).*|cooler ?master|(?:single|dual|triple|twin|[123]x?)[ -]fans?)"_s);
    for (QStringList words = plainWordsOf(QString(name).remove(aside)); !words.isEmpty(); words.removeLast()) {
        if (const auto noun = nounEnding(words))
            return noun->kind;
    }
    return {};
}

std::optional<Kind> guessKind(const Catalog& catalog, const QString& name)
{
    for (const Kind kind : hardwareKinds) {
        if (catalog.find(kind, name))
            return kind;
    }
    const auto hasSignOf = [&](Kind kind) { return catalog.names(kind).hasSign(name); };
    const auto isKnownAs = [&](Kind kind) { return identify(catalog, kind, name)->match != Match::None; };
    const auto noun = kindByNoun(name);
    // Shops end a card's name with its memory or its cooler.
    if (noun && !((noun == Kind::Memory || noun == Kind::Cooler) && hasSignOf(Kind::Card)))
        return noun;
    static const auto wattage = caseless(uR"(\d+ ?w(?:atts?)?\b)"_s); // "750 W" is no GTX 750, and "1600W" no Ryzen.
    const QString bare = QString(name).remove(wattage);
    // A machine's name goes on with the chip and the memory in it, which are no parts of their own.
    const PartRef machine = identify(catalog, Kind::Machine, name.section(u',', 0, 0));
    if (machine->match == Match::Exact || (machine->chipPart() && machine->sheet.find(u"based-on")))
        return Kind::Machine;
    for (const Kind kind : {Kind::Board, Kind::Cpu, Kind::Supply, Kind::Case, Kind::Cooler}) {
        if (identify(catalog, kind, kind == Kind::Supply ? name : bare)->isListed())
            return kind;
    }
    static const auto chipset = caseless(uR"(\b(?:[abhqwxz]\d[1-9]0[aeim]?|x[23]?99|[tw]rx\d0e?)\b)"_s);
    static const auto memory = caseless(uR"(\bddr[345])"_s);
    static const auto terabytes = caseless(uR"(\d ?tb\b)"_s);
    static const auto tower = caseless(uR"(\btower\b)"_s);
    if (name.contains(chipset) && !hasSignOf(Kind::Card) && isKnownAs(Kind::Board))
        return Kind::Board;
    for (const Kind kind : {Kind::Cpu, Kind::Network}) {
        if (hasSignOf(kind))
            return kind;
    }
    if (name.contains(memory))
        return Kind::Memory;
    if ((name.contains(terabytes) || hasSignOf(Kind::Storage)) &&
        !hasSignOf(Kind::Card)) // A "Samsung 970" is no GTX 970.
        return Kind::Storage;
    if (hasSignOf(Kind::Card) || identify(catalog, Kind::Card, bare)->match != Match::None)
        return Kind::Card;
    if (name.contains(tower) || machine->match != Match::None)
        return identifyOrMachine(catalog, Kind::Case, name)->kind();
    constexpr Watts smallestSupply{400};
    return wattsNamedIn(name) >= smallestSupply ? std::optional(Kind::Supply) : std::nullopt;
}

} // namespace rigwright
