// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assess/assess.h"
#include "core/rules/evaluate.h"
#include "core/rules/heat.h"
#include "tests/support/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/sketch.h"

#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

/// Real hardware as sketches (see sketch.h), and what one rule should say of each.
class TestRules : public QObject {
    Q_OBJECT

    struct Case {
        QByteArray name;
        QByteArray rule;
        QString severity;
        QString sketch;
    };
    static inline std::vector<Case> cases;

    static void row(const char* name, const char* rule, const char* severity, const QString& sketch)
    {
        cases.push_back({name, rule, QString::fromUtf8(severity), sketch});
    }

    /// Both sides of a threshold: the sketch's "%1" is `raising` on the one, and `quiet` on the other.
    static void sides(const char* rule, const char* severity, const QString& sketch, const QString& raising,
                      const QString& quiet)
    {
        row((rule + ": "_ba + raising.toUtf8()).constData(), rule, severity, sketch.arg(raising));
        row((rule + ", not: "_ba + quiet.toUtf8()).constData(), rule, "none", sketch.arg(quiet));
    }

    static void fit()
    {
        const QString epyc = u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|"_s;
        const QString blowers = epyc + u"GPU: 4x Gigabyte RTX 3090 Turbo|"_s;
        row("four Founders Editions on ATX", "fit.no-slot", "error", epyc + u"GPU: 4x RTX 3090 Founders Edition"_s);
        row("even where the positions are unsure", "fit.no-slot", "error",
            u"Motherboard: X399 Taichi|GPU: 4x RTX 3090 Founders Edition"_s);
        row("without a board it only warns", "fit.no-slot", "warning", u"GPU: 4x RTX 3090 Founders Edition"_s);
        row("a bare chip may be a thin card", "fit.overlap", "warning", epyc + u"GPU: 4x RTX 3090"_s);
        row("four blowers fit", "fit.no-slot", "none", blowers);
        row("risers make room", "fit.no-slot", "none", epyc + u"GPU: 4x RTX 3090 Founders Edition|Risers: 4"_s);
        row("a frame implies risers", "fit.no-slot", "none", epyc + u"GPU: 6x RTX 4090|Case: open frame"_s);
        row("a network card takes a position", "fit.no-slot", "error", blowers + u"Network: ConnectX-5 MCX555A-ECAT"_s);
        row("seven brackets are too few", "fit.overhang", "error", blowers + u"Case: Fractal Design Define 7"_s);
        row("eight are enough", "fit.overhang", "none", blowers + u"Case: Corsair Carbide Air 540"_s);
        row("a mid tower may have eight", "fit.overhang", "warning", blowers + u"Case: mid tower"_s);
        row("a server board in a mid tower", "fit.board-size", "warning",
            u"GPU: RTX 3060|Motherboard: MZ32-AR0|Case: NZXT H5 Flow"_s);
        row("too many for a server whose bays are documented", "fit.no-slot", "error",
            u"GPU: 9x L40S|Machine: Dell PowerEdge XE7745"_s);
        row("its bays take two single-width cards each", "fit.no-slot", "none",
            u"GPU: 16x L4|Machine: Dell PowerEdge XE7745"_s);
        row("a three-slot card takes two bays", "fit.no-slot", "error",
            u"GPU: 6x RTX 4090 Founders Edition|Machine: AS-4125GS-TNRT"_s);
        sides("fit.sealed-machine", "error", u"Machine: Mac Studio M4 Max 64 GB|%1"_s, u"GPU: RTX 3090"_s,
              u"Storage: 4 TB NVMe SSD"_s);
        row("a Ryzen box may drive an external card", "fit.sealed-machine", "warning",
            u"Machine: GMKtec EVO-X2 128 GB|GPU: RTX 3090"_s);
        sides("fit.no-socket", "error", u"Machine: SYS-821GE-TNHR|GPU: %1x H100 SXM"_s, u"9"_s, u"8"_s);
        row("a module on a board", "fit.no-socket", "warning", epyc + u"GPU: Tesla V100 SXM2 32GB"_s);
        row("a module of another generation", "fit.no-socket", "warning",
            u"Machine: SYS-821GE-TNHR|GPU: 8x A100 SXM 80GB"_s);
        row("too many for a server", "fit.no-slot", "warning", u"GPU: 4x Tesla P40|Case: Dell PowerEdge R730"_s);
        row("too long", "fit.too-long", "error", u"GPU: ASUS ROG Strix RTX 4090|Case: Corsair Carbide Air 540"_s);
        row("a radiator in front", "fit.too-long", "warning",
            u"GPU: ASUS ROG Strix RTX 4090|Case: NZXT H510|Cooler: 240 mm AIO"_s);
        row("no radiator there", "fit.too-long", "none", u"GPU: ASUS ROG Strix RTX 4090|Case: NZXT H510"_s);
        row("an office tower", "fit.too-long", "warning", u"Dell OptiPlex 7020 MT|GPU: RTX 3090 Founders Edition"_s);
        row("a slim desktop", "fit.too-tall", "warning", u"Dell OptiPlex 7050 SFF|GPU: RTX 4090 Founders Edition"_s);
        row("short enough", "fit.too-long", "none", u"GPU: RTX 3090 Founders Edition|Case: Corsair Carbide Air 540"_s);
        row("two supplies, one bay", "fit.supply-bays", "warning",
            u"GPU: RTX 3060|PSU: 2x Corsair RM1000x|Case: Fractal Design Define 7"_s);
        row("a bridge spans three positions", "fit.nvlink-spacing", "none",
            u"Motherboard: ProArt X870E-Creator|GPU: 2x RTX A6000|NVLink: yes"_s);
        row("a Quadro bridge joins neighbours", "fit.nvlink-spacing", "none",
            epyc + u"GPU: 4x ASUS Turbo RTX 2080 Ti|NVLink: yes"_s);
        row("the cards go where the listed bridge reaches", "fit.nvlink-bridge", "none",
            u"Motherboard: H12SSL-i|GPU: 2x RTX A6000|Accessory: NVLink bridge 2-slot"_s);
        row("a stand-in's slots are a guess", "fit.nvlink-unsure", "warning",
            u"Motherboard: X99|GPU: 2x ASUS Turbo RTX 2080 Ti|NVLink: yes"_s);
        row("a listed board's are not", "fit.nvlink-unsure", "none",
            epyc + u"GPU: 2x ASUS Turbo RTX 2080 Ti|NVLink: yes"_s);
        row("no bridge of the A100 spans four", "fit.nvlink-spacing", "error",
            u"Motherboard: X870E Taichi|GPU: 2x A100 PCIe 80GB|NVLink: yes"_s);
        sides("fit.board-size", "error", u"Motherboard: B550 Tomahawk|Case: %1"_s, u"Cooler Master NR200P"_s,
              u"Fractal Design Define 7"_s);
        sides("fit.brackets-needed", "note",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: %1x Gigabyte RTX 3090 Turbo"_s, u"4"_s, u"2"_s);
        sides("fit.cooler-height", "error", u"![cooler] Tower; height-mm: %1|![case] Box; cooler-height-mm: 160"_s,
              u"161"_s, u"160"_s);
        sides("fit.no-m2-socket", "note",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: RTX 3060|Storage: %1x 2 TB NVMe"_s, u"3"_s, u"2"_s);
        sides("fit.nvlink-bridge", "error",
              u"Motherboard: ProArt X870E-Creator|GPU: 2x RTX A6000|Accessory: %1-slot NVLink bridge"_s, u"2"_s,
              u"3"_s);
        sides("fit.nvlink-height", "note",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: RTX 3090 Founders Edition|GPU: %1|NVLink: yes"_s,
              u"Gigabyte RTX 3090 Turbo"_s, u"RTX 3090 Founders Edition"_s);
        sides("fit.nvlink-missing", "warning",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: 2x RTX A6000|NVLink: yes|!without %1"_s, u"Accessory"_s,
              u"Cooler"_s);
        sides("fit.nvlink-missing", "note",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: 4x RTX A6000|Accessory: %1x 2-slot NVLink bridge"_s, u"1"_s,
              u"2"_s);
        sides("fit.nvlink-spacing", "warning", u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: 4x %1|NVLink: yes"_s,
              u"Gigabyte RTX 3090 Turbo"_s, u"RTX A6000"_s);
        sides("fit.overlap", "error",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: 2x RTX 3090 Founders Edition|!plug GPU PCIE7 %1"_s,
              u"PCIE5"_s, u"PCIE4"_s);
        sides("fit.overlap", "warning",
              u"![board] B; slot: A at=1?; slot: B at=%1?|GPU: 2x RTX 3090 Founders Edition|!plug GPU A B"_s, u"3"_s,
              u"4"_s);
        sides("fit.riser-mounts", "warning",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: 2x RTX 3090|Risers: 2|!hang|Case: %1"_s,
              u"Fractal Design Torrent"_s, u"open frame"_s);
        sides(
            "fit.slot-out-of-reach", "warning",
            u"![board] B; slot: A at=1; slot: B at=4 lanes=4; slot: C at=7|GPU: 2x RTX 3090 Founders Edition|![case] Box; brackets: %1|!plug GPU A B"_s,
            u"7"_s, u"9"_s);
        sides("fit.supply-bays", "warning", u"PSU: %1x 1000 W|Case: Fractal Design Define 7"_s, u"3"_s, u"1"_s);
        sides("fit.supply-size", "error", u"![psu] P; watts: 750; size: %1|![case] Box; psu-size: SFX-L"_s, u"ATX"_s,
              u"SFX-L"_s);
        sides("fit.too-tall", "error",
              u"![card] C; chip: RTX 3090; height-mm: %1; plugs: none|![case] Box; card-height-mm: 140"_s, u"141"_s,
              u"140"_s);
        sides("fit.wrong-slot", "error",
              u"![board] B; slot: A at=2 size=8 %1; slot: B at=6|GPU: RTX 3060|!plug GPU A"_s, u"closed"_s,
              u"lanes=8"_s);
    }

    static void mounts()
    {
        const QString am5 = u"CPU: Ryzen 9 7950X|Motherboard: ProArt X670E-Creator|"_s;
        const QString o11 = am5 + u"Case: Lian Li O11 Dynamic EVO XL|"_s;
        const QString upright = o11 + u"GPU: RTX 3090 Founders Edition upright|"_s;
        const QString pair = o11 + u"GPU: RTX 3090 Founders Edition in slot %1|GPU: RTX 3090 Founders Edition %2"_s;
        row("a vertical kit takes the lower brackets", "fit.mount-blocked", "warning", pair.arg(u"2", u"vertical"));
        row("and leaves the upper ones", "fit.mount-blocked", "none", pair.arg(u"1", u"vertical"));
        row("an upright card takes none", "fit.mount-blocked", "none", pair.arg(u"2", u"upright"));
        sides("fit.mount-blocked", "warning",
              am5 + u"Case: Fractal Design Define 7|GPU: RTX A4000 vertical|GPU: %1 in slot 2"_s,
              u"ASUS ROG Strix RTX 3090"_s, u"Tesla T4"_s);
        sides("fit.mount-blocked", "warning",
              u"Motherboard: Z170 micro-ATX|Case: Fractal Design Define R6|GPU: %1 in slot 1, vertical|"
              "GPU: Gigabyte RTX 5060 Ti 16GB Gaming OC in slot 2"_s,
              u"NVIDIA L4"_s, u"RTX A2000 12GB"_s);
        sides("fit.mount-kit", "warning", upright + u"!without %1"_s, u"Accessory"_s, u"Cooler"_s);
        row("a case's own brackets need no kit", "fit.mount-kit", "none",
            am5 + u"Case: Fractal Design Define 7|GPU: RTX A4000 vertical|!without Accessory"_s);
        sides("fit.mount-limit", "error", am5 + u"Case: Fractal Design Define 7|GPU: %1 vertical"_s,
              u"ASUS ROG Strix RTX 4090"_s, u"RTX 4090 Founders Edition"_s);
        sides("fit.mount-limit", "warning", am5 + u"Case: Corsair 4000D Airflow|GPU: %1 vertical"_s,
              u"RTX 3090 Founders Edition"_s, u"Gigabyte RTX 3090 Turbo"_s);
        sides("fit.riser-length", "note", upright + u"Riser: PCIe 4.0 x16 %1"_s, u"riser"_s, u"riser, 90 cm"_s);
        sides("fit.riser-short", "error", upright + u"Riser: PCIe 4.0 x16 riser, %1"_s, u"40 cm"_s, u"90 cm"_s);
        sides("fit.riser-short", "warning", upright + u"Riser: PCIe 4.0 x16 riser %1"_s, u"50 cm"_s, u"60 cm"_s);
        sides("fit.riser-short", "warning",
              am5 + u"Case: Veddha V3C|GPU: 2x RTX 3090 Founders Edition|Riser: 2x PCIe 4.0 x16 riser %1"_s, u"10 cm"_s,
              u"30 cm"_s);

        // The card is 137 mm tall, and the case takes 170 mm.
        const QString snug = am5 + u"Case: Corsair 4000D Airflow|GPU: RTX 4090 Founders Edition"_s;
        row("a 16-pin cable must not bend at the plug", "fit.too-tall", "warning", snug);
        row("an angled one may", "fit.too-tall", "none", snug + u"|Accessory: angled 12VHPWR cable"_s);
        row("it serves one card only", "fit.too-tall", "warning",
            snug + u"|GPU: RTX 4090 Founders Edition|Accessory: angled 12VHPWR cable"_s);
        const QString box = u"![case] Box; card-height-mm: 160|![card] C; chip: RTX 3090; cooler: open-air; "_s;
        sides("fit.too-tall", "warning", box + u"plugs: 16; height-mm: %1"_s, u"126"_s, u"125"_s);
        sides("fit.too-tall", "warning", box + u"plugs: 8+8; height-mm: %1"_s, u"146"_s, u"145"_s);
        sides("fit.too-tall", "warning", box + u"plugs: 16; height-mm: 159; plugs-at: %1"_s, u"top"_s, u"end"_s);

        sides("cooling.throttles", "warning", o11 + u"GPU: ASUS TUF RTX 3090|GPU: ASUS TUF RTX 3090 %1"_s,
              u"in slot 2"_s, u"upright"_s);
        sides("cooling.throttles", "warning",
              am5 + u"Case: Fractal Design Define 7|GPU: RTX 4090 Founders Edition %1"_s, u"vertical"_s,
              u"in slot 1"_s);
        sides("cooling.throttles", "warning", am5 + u"GPU: 2x RTX 3090|Power limit: 280 W|Case: %1"_s,
              u"Fractal Design Meshify 2"_s, u"Streacom BC1"_s);
        row("a bench does not make up for a blocked fan", "cooling.throttles", "warning",
            am5 + u"GPU: 2x RTX 3090|Case: Streacom BC1"_s);
        sides("cooling.noise", "note", am5 + u"GPU: 2x RTX 4090|Risers: 2|Case: %1"_s, u"Veddha V3C"_s,
              u"Lian Li O11 Dynamic EVO XL"_s);
    }

    static void lanes()
    {
        const QString two = u"|GPU: 2x RTX 3060"_s;
        row("a chipset slot", "lanes.narrow-link", "warning", u"CPU: Ryzen 9 5900X|Motherboard: B550 Tomahawk"_s + two);
        row("x8 and x8", "lanes.narrow-link", "none", u"CPU: Ryzen 9 7950X|Motherboard: ProArt X670E-Creator"_s + two);
        row("an APU leaves one card x4", "lanes.narrow-link", "note",
            u"CPU: Ryzen 5 8500G|Motherboard: ProArt X670E-Creator|GPU: RTX 3060"_s);
        row("a display card needs no lanes", "lanes.narrow-link", "none",
            u"Motherboard: B550 Tomahawk|GPU: RTX 3090|GPU: GT 1030"_s);
        row("mining cards are narrow themselves", "lanes.narrow-link", "warning",
            u"Motherboard: ROMED8-2T|GPU: 2x P102-100"_s);
        row("two sockets", "lanes.two-sockets", "note",
            u"CPU: 2x Xeon E5-2680 v4|Motherboard: X10DRG-Q|GPU: 4x Titan Xp"_s);
        sides("lanes.reported-link", "warning", u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: RTX 3060 at x%1"_s,
              u"4"_s, u"16"_s);
        row("without a job, nothing is known to miss it", "lanes.no-peer-to-peer", "none", u"GPU: 2x RTX 4090"_s);
        sides("lanes.no-peer-to-peer", "note", u"GPU: 2x RTX 4090|!job model=Llama 3.1 8B; engine=%1"_s,
              u"vllm; split=tensor"_s, u"llama.cpp; split=layer"_s);
        const QString trained = u"|!job model=ResNet-50; task=train"_s;
        sides("lanes.no-peer-to-peer", "note", u"GPU: 2x %1"_s + trained, u"RTX 4090"_s, u"RTX A6000"_s);
        sides("lanes.no-peer-to-peer", "note", u"GPU: 2x RTX 3090|NVLink: %1"_s + trained, u"no"_s, u"yes"_s);
        row("one slot split by risers", "lanes.set-by-hand", "note",
            u"Motherboard: Minisforum BD790i|GPU: 2x RTX 3090|Risers: 2"_s);
        sides("lanes.adapter", "note",
              u"CPU: Ryzen 9 5900X|Motherboard: B550 Tomahawk|GPU: RTX 3060|Risers: 1|!hang|!plug GPU %1"_s, u"M2_1"_s,
              u"PCI_E1"_s);
        sides("lanes.cpu-too-few", "warning", u"CPU: Ryzen 9 5900X|GPU: %1x RTX A4000"_s, u"3"_s, u"2"_s);
        // Of the 128 lanes of each, 48 at the least join the two.
        sides("lanes.cpu-too-few", "warning", u"CPU: 2x EPYC 7402|GPU: %1x RTX A4000"_s, u"21"_s, u"20"_s);
        sides("lanes.cpu-too-few", "warning", u"CPU: EPYC 7402|GPU: %1x RTX A4000"_s, u"17"_s, u"16"_s);
        sides("lanes.dead-slot", "error",
              u"![board] B; sockets: 2; slot: A at=1 from=cpu1|CPU: %1x EPYC 7402|GPU: RTX 3060|!plug GPU A"_s, u"1"_s,
              u"2"_s);
        sides("lanes.narrowed-by-cpu", "note", u"CPU: %1|Motherboard: ProArt X670E-Creator|GPU: RTX 3060"_s,
              u"Ryzen 7 8700G"_s, u"Ryzen 9 7950X"_s);
        sides("lanes.network-card", "warning",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|![network] N; gbits: 100; gen: %1; lanes: 8"_s, u"3"_s, u"4"_s);
        sides("lanes.no-bifurcation", "warning",
              u"![board] B; slot: A at=1 %1|GPU: 2x RTX 3060|Riser: x8/x8 splitter"_s, u"lanes=16"_s, u"split=8"_s);
        sides("lanes.no-network-card", "warning", u"GPU: 2x RTX 3060|%1|Quantities cover: 2 nodes"_s,
              u"CPU: 2x EPYC 7402P"_s, u"Network: 2x ConnectX-5 MCX555A-ECAT"_s);
        sides("lanes.no-splitter", "error",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: 2x RTX 3060|Riser: %1|!hang|!plug GPU PCIE1 PCIE1"_s,
              u"2x PCIe 4.0 x16 riser"_s, u"x8/x8 splitter"_s);
        sides("lanes.riser-generation", "note",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: RTX 3090|Riser: PCIe %1.0 x16 riser|!hang"_s, u"3"_s,
              u"4"_s);
        sides("lanes.set-by-hand", "note", u"Motherboard: Minisforum BD790i|GPU: %1x RTX 3090|Riser: x8/x8 splitter"_s,
              u"2"_s, u"1"_s);
        sides("lanes.shared-uplink", "note", u"CPU: i7-5930K|Motherboard: X99-E WS|GPU: %1x Titan Xp"_s, u"4"_s,
              u"2"_s);
        sides("lanes.slow-network", "warning",
              u"GPU: 8x RTX 4090|Quantities cover: 2 nodes|!network %1|!job model=Llama 3.2 1B; task=train"_s, u"1"_s,
              u"400"_s);
        sides(
            "lanes.taken-by-drive", "note",
            u"![board] B; slot: A at=2; m2: M; m2: N; share: A,M = 16/0 8/4|GPU: RTX 3090|Storage: 2 TB NVMe|!plug Storage %1"_s,
            u"M"_s, u"N"_s);
        sides("lanes.two-sockets", "note",
              u"![board] B; sockets: 2; slot: A at=1; slot: B at=5 from=cpu%1|GPU: 2x RTX 3060"_s, u"1"_s, u"0"_s);
        sides("lanes.wrong-riser", "error",
              u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: RTX 3060|Riser: %1|!hang|!plug GPU PCIE1"_s,
              u"M.2 adapter"_s, u"PCIe 4.0 x16 riser"_s);
    }

    static void power()
    {
        const QString quad = u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: 4x Gigabyte RTX 3090 Turbo|"_s;
        row("four 3090 on 1600 W", "power.supply-too-small", "warning", quad + u"PSU: EVGA SuperNOVA 1600 G2"_s);
        row("at 300 W each", "power.supply-too-small", "none",
            quad + u"PSU: EVGA SuperNOVA 1600 G2|Power limit: 300 W"_s);
        row("on 1200 W", "power.supply-too-small", "error", quad + u"PSU: 1200 W"_s);
        row("on two supplies", "power.supply-too-small", "none", quad + u"PSU: 2x 1200 W"_s);
        row("ATX 3 rides out spikes", "power.spikes", "none",
            u"CPU: Ryzen 9 5900X|GPU: 2x RTX 3090|PSU: 1000 W ATX 3.0"_s);
        row("an older supply may not", "power.spikes", "warning", u"CPU: Ryzen 9 5900X|GPU: 2x RTX 3090|PSU: 1000 W"_s);
        row("one bought for the newest cards is ATX 3", "power.spikes", "none", u"GPU: 2x RTX 5090|PSU: 1600 W"_s);
        row("too few plugs", "power.too-few-plugs", "error",
            u"GPU: 4x MSI RTX 3090 Gaming X Trio|PSU: EVGA SuperNOVA 1600 G2|Power limit: 200 W"_s);
        row("a supply for 200 V", "power.mains-voltage", "error",
            u"GPU: RTX 3060|PSU: Seasonic PRIME PX-2200|Mains: 120 V 15 A"_s);
        row("which is fine in Europe", "power.mains-voltage", "none",
            u"GPU: RTX 3060|PSU: Seasonic PRIME PX-2200|Mains: Germany"_s);
        row("a US outlet at its limit", "power.circuit-at-limit", "warning", quad + u"Mains: 120 V 15 A"_s);
        row("a 20 A circuit holds", "power.circuit-at-limit", "none", quad + u"Mains: 120 V 20 A"_s);
        const QString cluster = u"GPU: 8x RTX 3090|PSU: 4x Corsair RM1000x|Quantities cover: 4 nodes|"_s;
        row("a cluster shares its circuit", "power.circuit-overloaded", "error", cluster + u"Mains: 120 V 15 A"_s);
        row("a circuit for each machine", "power.circuit-at-limit", "none", cluster + u"Mains: 4x 120 V 15 A"_s);
        row("a retail supply in an office tower", "power.makers-plug", "warning",
            u"Case: Dell OptiPlex 7020 MT|GPU: RTX 3060|PSU: Corsair RM850x"_s);
        row("a machine that is also a board", "power.makers-plug", "warning", u"HP Z440|RTX 3060|Corsair RM850x"_s);
        row("its own supply", "power.makers-plug", "none", u"Case: Dell OptiPlex 7020 MT|GPU: RTX 3060|PSU: 290 W"_s);
        row("a tripped breaker", "power.circuit-overloaded", "error", u"GPU: 4x RTX 4090|Mains: 120 V 15 A"_s);
        row("two circuits", "power.circuit-overloaded", "none",
            u"GPU: 4x RTX 4090|PSU: 2x 1600 W|Mains: 120 V 15 A|Mains: 120 V 15 A"_s);
        sides("power.cabling", "note", u"GPU: %1"_s, u"RTX 4090"_s, u"RTX 5070"_s);
        sides("power.cabling", "note", u"Motherboard: Pro WS WRX90E-SAGE SE|GPU: %1x RTX A4000"_s, u"4"_s, u"1"_s);
        sides("power.cabling", "note", u"GPU: %1"_s, u"Tesla M40 24GB"_s, u"RTX 3060"_s);
        sides("power.limit-cost", "note", u"GPU: RTX 3090|Power limit: %1 W|!job model=Llama 3.1 8B"_s, u"349"_s,
              u"350"_s);
        sides("power.limit-too-low", "note", u"GPU: RX 7900 XTX|Power limit: %1 W"_s, u"260"_s, u"261"_s);
        sides("power.little-reserve", "warning", u"CPU: EPYC 7402P|GPU: RTX 3090|PSU: %1 W"_s, u"650"_s, u"700"_s);
        sides("power.bay-limit", "warning", u"Machine: Dell PowerEdge R750xa|GPU: 2x H100 PCIe|Power limit: %1 W"_s,
              u"310"_s, u"300"_s);
        sides(
            "power.no-redundancy", "note",
            u"Machine: Dell PowerEdge R730|CPU: 2x Xeon E5-2690 v4|GPU: %1x Tesla P40|Mains: 120 V 20 A|Memory: 1536 GB"_s,
            u"2"_s, u"1"_s);
        sides("power.mains-voltage", "error", u"Machine: AS-4124GS-TNR|GPU: 4x A40|Mains: %1"_s, u"120 V 20 A"_s,
              u"230 V 32 A"_s);
        row("a tower's own supply is known", "power.makers-supply", "none", u"Machine: HP Z440|GPU: RTX 3060"_s);
        row("and is too small", "power.supply-too-small", "warning",
            u"Machine: Dell Precision 7820|GPU: 2x RTX 5090"_s);
        row("a server's cords spread over the circuits", "power.circuit-overloaded", "none",
            u"Machine: DGX H100|Mains: 2x 208 V 30 A"_s);
        sides("power.makers-supply", "warning", u"Case: Dell OptiPlex 7020 MT|GPU: %1"_s, u"RTX 3060"_s,
              u"RTX A2000"_s);
        sides("power.missing-adapter", "note", u"PSU: 2x 1000 W|!without %1"_s, u"Accessory"_s, u"Cooler"_s);
        sides("power.rail-limit", "warning", u"GPU: RTX 3090|![psu] P; watts: 1000; rail-watts: %1"_s, u"240"_s,
              u"360"_s);
        row("a loud rig is told of its heat in the same note", "power.room-heat", "none", u"GPU: 4x RTX 3090"_s);
        sides("power.circuit-at-limit", "warning", u"GPU: 4x RTX 3090|Power limit: 280 W|Mains: 110 V 15 A%1"_s,
              u"|CPU: Ryzen 9 9950X"_s, u""_s);
        sides("power.room-heat", "note", u"GPU: %1x MSI RTX 4090 Suprim Liquid X"_s, u"2"_s, u"1"_s);
        sides("power.shared-cables", "warning",
              u"GPU: 2x Gigabyte RTX 3090 Turbo|![psu] P; watts: 1600; pcie-plugs: 8; pcie-cables: %1"_s, u"3"_s,
              u"4"_s);
        sides("power.supply-needed", "note", u"GPU: RTX 3090|%1"_s, u"CPU: EPYC 7402P"_s, u"PSU: 1000 W"_s);
        sides(
            "power.supply-too-small", "warning",
            u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: 4x RTX 4090|Power limit: 380 W|PSU: 2400 W|Mains: %1 V 20 A"_s,
            u"120"_s, u"230"_s);
        sides("power.cabling", "note", u"PSU: %1x 1000 W"_s, u"2"_s, u"1"_s);
        sides("power.supply-too-small", "warning",
              u"CPU: Ryzen 9 7950X|Motherboard: ProArt X670E-Creator|Riser: Thunderbolt 3 enclosure|GPU: %1|!hang"_s,
              u"RTX 5090"_s, u"RTX 4090"_s);
        sides("power.too-few-cpu-plugs", "error", u"![board] B; eps: 2|![psu] P; watts: 1000; eps: %1"_s, u"1"_s,
              u"2"_s);
        sides("power.too-few-plugs", "error",
              u"GPU: 2x MSI RTX 3090 Gaming X Trio|![psu] P; watts: 1600; pcie-plugs: %1"_s, u"5"_s, u"6"_s);
    }

    static void cooling()
    {
        const QString host = u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|"_s;
        row("stacked open-air 2080 Ti", "cooling.throttles", "warning",
            host + u"GPU: 4x RTX 2080 Ti Founders Edition"_s);
        row("stacked blowers", "cooling.throttles", "none", host + u"GPU: 4x ASUS Turbo RTX 2080 Ti"_s);
        row("but they run near their limit", "cooling.stacked-blowers", "note", host + u"GPU: 4x GTX Titan X"_s);
        row("unless they are held back", "cooling.stacked-blowers", "none",
            host + u"GPU: 4x GTX Titan X|Power limit: 180 W"_s);
        row("or stand apart", "cooling.stacked-blowers", "none", host + u"GPU: 2x Gigabyte RTX 3090 Turbo"_s);
        row("two with a gap", "cooling.throttles", "none", host + u"GPU: 2x RTX 2080 Ti Founders Edition"_s);
        row("three RTX 2070", "cooling.throttles", "warning", u"GPU: 3x RTX 2070"_s);
        row("blowers are loud", "cooling.noise", "note", host + u"GPU: 4x ASUS Turbo RTX 2080 Ti"_s);
        row("a passive card in a tower", "cooling.passive-card", "warning",
            u"GPU: Tesla P40|Case: Fractal Design Define 7"_s);
        row("and in a server", "cooling.passive-card", "none", u"GPU: Tesla P40|Case: Dell PowerEdge R730"_s);
        row("a server on the board's line", "cooling.passive-card", "none",
            u"GPU: Tesla P40|Motherboard: Dell PowerEdge R730"_s);
        row("a shroud is a duct", "cooling.passive-card", "none", u"GPU: Tesla P40|Accessory: 80 mm cooling shroud"_s);
        row("four radiators", "cooling.radiators", "warning",
            host + u"GPU: 4x MSI RTX 4090 Suprim Liquid X|Case: Corsair 4000D Airflow"_s);
        sides("cooling.fans-in-server", "warning", u"GPU: %1x RTX 3060|Case: Dell PowerEdge R730"_s, u"3"_s, u"1"_s);
        sides("cooling.noise", "note", u"GPU: Gigabyte RTX 3090 Turbo|Power limit: %1 W"_s, u"201"_s, u"200"_s);
        sides("cooling.radiators", "warning",
              u"GPU: %1x MSI RTX 4090 Suprim Liquid X|![case] Box; radiators: 360,240"_s, u"3"_s, u"2"_s);
        sides("cooling.water-loop", "note", u"GPU: RTX 3090 %1"_s, u"waterblock"_s, u"hybrid"_s);
    }

    static void platform()
    {
        const QString am5 = u"CPU: Ryzen 9 7950X|Motherboard: ProArt X670E-Creator|"_s;
        row("the wrong socket", "platform.socket", "error", u"CPU: Ryzen 9 5900X|Motherboard: ROMED8-2T"_s);
        sides("platform.cpu-count", "error", u"CPU: Xeon E5-2680 v4|CPU: Xeon E5-%1"_s, u"2680 v3"_s, u"2680 v4"_s);
        row("two models of one family", "platform.cpu-count", "warning", u"CPU: EPYC 7302|CPU: EPYC 7402"_s);
        sides("platform.memory-type", "error", u"CPU: Core i9-12900K|Memory: 2x 16 GB DDR4|Memory: 2x 32 GB %1"_s,
              u"DDR5"_s, u"DDR4"_s);
        row("DDR4 on AM5", "platform.memory-type", "error", am5 + u"Memory: 64 GB DDR4"_s);
        row("RDIMM beside UDIMM", "platform.memory-type", "error",
            u"CPU: Xeon E5-2680 v4|Memory: 2x 32 GB DDR4 RDIMM|Memory: 2x 16 GB DDR4 UDIMM"_s);
        row("RDIMM on AM5", "platform.memory-type", "error", am5 + u"Memory: 2x 32 GB DDR5 RDIMM"_s);
        row("more modules than sockets", "platform.memory-capacity", "error", am5 + u"Memory: 8x 16 GB DDR5"_s);
        row("four DDR5 modules", "platform.four-ddr5-modules", "warning", am5 + u"Memory: 4x 32 GB DDR5"_s);
        sides("platform.four-ddr5-modules", "warning", am5 + u"Memory: %1 GB"_s, u"192"_s, u"128"_s);
        row("a display card is not part of the mix", "platform.mixed-cards", "none", u"GPU: RTX 3090|GPU: GT 1030"_s);
        row("nor does its software matter", "platform.support-limited", "none", u"GPU: RTX 3090|GPU: GT 1030"_s);
        row("an owner knows that the board starts", "platform.firmware-update", "none",
            u"CPU: EPYC 7763 (owned)|Motherboard: ROMED8-2T (owned)"_s);
        row("two DDR5 modules", "platform.four-ddr5-modules", "none", am5 + u"Memory: 2x 48 GB DDR5"_s);
        row("a Tesla on an old board", "platform.above-4g", "warning", u"Motherboard: P8Z77-V LX|GPU: Tesla P40"_s);
        row("no display", "platform.no-display", "note",
            u"CPU: Ryzen 9 5900X|Motherboard: B550 Tomahawk|GPU: Tesla P40"_s);
        row("Kepler has ended", "platform.support-ended", "warning", u"GPU: Tesla K80"_s);
        row("Kepler beside Ada", "platform.no-common-driver", "error", u"GPU: Tesla K80|GPU: RTX 4090"_s);
        row("Pascal beside Blackwell", "platform.no-common-driver", "warning", u"GPU: Tesla P40|GPU: RTX 5090"_s);
        row("Pascal beside Turing", "platform.old-driver", "warning", u"GPU: GTX 1070 Ti|GPU: RTX 2060"_s);
        row("Pascal for the screen", "platform.old-driver", "note", u"GPU: GT 1030|GPU: RTX 3090"_s);
        row("Pascal beside Maxwell", "platform.old-driver", "none", u"GPU: GTX 1070 Ti|GPU: GTX 980 Ti"_s);
        row("Pascal beside another maker", "platform.old-driver", "none", u"GPU: GTX 1070 Ti|GPU: RX 7900 XTX"_s);
        sides("platform.above-4g", "note", u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: %1x RTX A4000"_s, u"5"_s,
              u"4"_s);
        sides("platform.cooler-socket", "warning", u"CPU: %1|![cooler] C; sockets: AM5"_s, u"EPYC 7402P"_s,
              u"Ryzen 9 7950X"_s);
        sides("platform.cpu-count", "error", u"CPU: 2x EPYC %1|Motherboard: H11DSi"_s, u"7302P"_s, u"7302"_s);
        sides("platform.cpu-support", "error", u"CPU: %1|Motherboard: Pro WS WRX90E-SAGE SE"_s, u"Threadripper 7970X"_s,
              u"Threadripper PRO 7975WX"_s);
        sides("platform.data-centre-licence", "warning", u"GPU: %1|!data-centre"_s, u"RTX 4090"_s, u"RTX 6000 Ada"_s);
        sides("platform.few-cores", "warning", u"CPU: EPYC 7232P|GPU: %1x RTX A4000"_s, u"9"_s, u"8"_s);
        sides("platform.firmware-update", "note", u"CPU: EPYC %1|Motherboard: ROMED8-2T"_s, u"7763"_s, u"7402P"_s);
        sides("platform.job-cannot-run", "warning",
              u"GPU: %1x RTX 3090|!job model=Llama 3.1 8B; engine=vllm; split=tensor"_s, u"3"_s, u"2"_s);
        sides("platform.job-does-not-fit", "warning", u"GPU: %1x RTX 3090|!job model=Llama 3.3 70B"_s, u"1"_s, u"2"_s);
        sides("platform.memory-nearly-full", "warning",
              u"CPU: Ryzen 9 7950X|Memory: %1 GB DDR5|!job model=gpt-oss-120b"_s, u"64"_s, u"96"_s);
        sides("platform.past-model-context", "warning", u"GPU: RTX 4090|!job model=Llama 3 8B; context=%1"_s, u"8193"_s,
              u"8192"_s);
        sides("platform.little-memory", "note", u"GPU: 2x RTX 3090|Memory: %1 GB"_s, u"32"_s, u"48"_s);
        sides("platform.memory-capacity", "error",
              u"CPU: Ryzen 9 7950X|Motherboard: ProArt X670E-Creator|Memory: %1x 16 GB DDR5"_s, u"5"_s, u"4"_s);
        sides("platform.memory-type", "error", u"CPU: Ryzen 9 5900X|Motherboard: B550 Tomahawk|Memory: 64 GB %1"_s,
              u"DDR5"_s, u"DDR4"_s);
        sides("platform.mixed-cards", "note", u"GPU: RTX 3090|GPU: %1"_s, u"RTX 4090"_s, u"ASUS TUF RTX 3090"_s);
        sides("platform.mixed-makers", "note", u"GPU: RTX 3090|GPU: %1"_s, u"RX 7900 XTX"_s, u"RTX 4090"_s);
        sides("platform.needs-linux", "note", u"GPU: RTX 3090|!job model=Llama 3.1 8B; engine=%1"_s, u"vllm"_s,
              u"llama.cpp"_s);
        sides("platform.needs-linux", "note", u"GPU: %1x RTX 3090|!job model=ResNet-50; task=train"_s, u"2"_s, u"1"_s);
        sides("platform.no-common-driver", "error", u"GPU: RTX 4090|GPU: %1"_s, u"Tesla K40"_s, u"RTX 2060"_s);
        sides("platform.no-display", "note", u"CPU: %1|Motherboard: B550 Tomahawk|GPU: Tesla P40"_s, u"Ryzen 5 5600X"_s,
              u"Ryzen 5 5600G"_s);
        sides("platform.no-nvlink", "warning", u"GPU: 2x %1|NVLink: yes"_s, u"RTX 3080 Ti"_s, u"RTX 3090"_s);
        sides("platform.pcie-atomics", "warning", u"CPU: Ryzen 5 5600X|Motherboard: ASUS ROG Strix B550-F|GPU: 2x %1"_s,
              u"RX 7900 XTX"_s, u"RTX 3090"_s);
        sides("platform.slow-memory", "note", u"GPU: GTX %1"_s, u"970"_s, u"980"_s);
        sides("platform.small-batch", "note", u"GPU: RTX 4090|!job model=Llama 3.2 1B; task=lora; context=128%1"_s,
              u""_s, u"; batch=1"_s);
        sides("platform.socket", "error", u"CPU: %1|Motherboard: B550 Tomahawk"_s, u"Ryzen 9 7950X"_s,
              u"Ryzen 9 5900X"_s);
        sides("platform.support-ended", "warning", u"GPU: %1"_s, u"Tesla K40"_s, u"RTX 2060"_s);
        sides("platform.support-limited", "note", u"GPU: %1"_s, u"Tesla P40"_s, u"RTX 3090"_s);
        sides("platform.typical-parts", "note", u"GPU: RTX 3090%1"_s, u""_s, u" Founders Edition"_s);
    }

private slots:
    void initTestCase()
    {
        fit();
        mounts();
        lanes();
        power();
        cooling();
        platform();
    }

    void everyRuleHasACaseOnBothSidesAndALineInTheManual()
    {
        const QString manual = QString::fromUtf8(contentsOf(u"" SOURCE_DIR "/docs/rules.md"_s));
        QStringList ids;
        for (const Rule& rule : rulebook::all) {
            ids << rule.id.toString();
            for (const bool isQuiet : {false, true}) {
                const auto isOnSide = [&](const Case& each) {
                    return each.rule == ids.last().toUtf8() && (each.severity == u"none") == isQuiet;
                };
                QVERIFY2(std::ranges::any_of(cases, isOnSide), qPrintable(ids.last()));
            }
            QVERIFY2(manual.contains(u'`' + ids.last() + u'`'), qPrintable(ids.last()));
            QVERIFY2(ids.last().startsWith(areaNames(rule.area) + u'.'), qPrintable(ids.last()));
        }
        QCOMPARE(ids.removeDuplicates(), 0);
        for (const auto& named :
             QRegularExpression(u"`((?:%1)[.][\\w-]+)`"_s.arg(areaNames.list().join(u'|'))).globalMatch(manual))
            QVERIFY2(ids.contains(named.captured(1)), qPrintable(named.captured(1)));
    }

    void rules_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QString>("severity");
        QTest::addColumn<QString>("sketch");
        for (const Case& each : cases)
            QTest::newRow(each.name.constData()) << each.rule << each.severity << each.sketch;
    }

    void rules()
    {
        QFETCH(QByteArray, rule);
        QFETCH(QString, severity);
        QFETCH(QString, sketch);
        const Report report = assess(sketched(sketch)).report;
        QCOMPARE(severityOf(report, rule.constData()), severity);
        for (const Finding& finding : report.findings)
            QVERIFY2(finding.message.text().endsWith(u'.'), qPrintable(finding.message.text()));
    }

    void whatIsNotCheckedIsNotPassed()
    {
        const Report report = evaluate(rigFrom("GPU: RTX 3060"));
        QCOMPARE(report.verdict(), Verdict::Incomplete);
        for (const Area area : {Area::Fit, Area::Lanes, Area::Power, Area::Platform})
            QCOMPARE(report.verdict(area), Verdict::Incomplete);
        QCOMPARE(evaluate(rigFrom("GPU: RTX 3060\nGPU: Voodoo 5\nPSU: 850 W")).verdict(Area::Power),
                 Verdict::Incomplete);
    }

    void aRigThatLacksAPartIsNotCalledBuildable()
    {
        const QString rest = u"GPU: ASUS Dual RTX 5060 Ti 16GB\nMotherboard: MSI MAG B650 Tomahawk WiFi\n"
                             "PSU: Corsair RM750e (2025)\n"_s;
        const QStringList needed{u"CPU: Ryzen 5 9600X"_s, u"Memory: 2x 16 GB DDR5"_s, u"Case: Corsair 4000D Airflow"_s};
        QCOMPARE(headlineOf(evaluate(rigFrom(rest + needed.join(u'\n')))), u"Buildable"_s);
        for (const QString& missing : needed) {
            QStringList others = needed;
            others.removeOne(missing);
            QCOMPARE(headlineOf(evaluate(rigFrom(rest + others.join(u'\n')))), u"Nothing wrong so far"_s);
        }
    }

    void likeCardsGiveAReasonOnce()
    {
        const Report report = evaluate(rigFrom("GPU: 2x RTX 5090 Founders Edition\nCase: Cooler Master NR200P"));
        QCOMPARE(std::ranges::count_if(report.unchecked,
                                       [](const Unchecked& gap) { return gap.reason.text().contains(u"16-pin"); }),
                 1);
    }

    void aRuleSpeaksOnceOfAllThatItConcerns()
    {
        const Rig rig = rigFrom("Motherboard: ROMED8-2T\nCase: Corsair Carbide Air 540\n"
                                "GPU: ASUS ROG Strix RTX 4090\nGPU: ASUS TUF RTX 4090");
        QCOMPARE(evaluate(rig).count("fit.too-long"_rule, Severity::Error), 2);
        const Report report = assess(rig).report;
        QCOMPARE(report.count("fit.too-long"_rule, Severity::Error), 1);
        const Finding& finding = *findingOf(report, "fit.too-long");
        QCOMPARE(finding.items.size(), 3U); // The case too.
        for (const Item& card : rig.itemsOf(Kind::Card)) {
            QCOMPARE(std::ranges::count(finding.items, card.id), 1);
            QCOMPARE(finding.message.text().count(card.label()), 1);
        }
    }

    void aFlowThroughCardHeatsTheOneAbove()
    {
        const auto strainAbove = [](const char* cooler) {
            const Rig rig =
                sketched(u"Motherboard: ROMED8-2T|GPU: ASUS TUF RTX 3090|![card] Below; chip: RTX 3090; "
                         "thickness-mm: 50; cooler: %1|!plug GPU PCIE7 PCIE3"_s.arg(QLatin1StringView(cooler)));
            const Assembly assembly(rig);
            const Seating seating(assembly);
            return solveHeat(assembly, seating)[seating.stack.first().device].level;
        };
        QVERIFY(strainAbove("flow-through") > strainAbove("open-air") * 1.15);
        QVERIFY(strainAbove("open-air") > strainAbove("blower"));
    }

    void heatThatRestsOnAssumedGapsIsNotPassed()
    {
        QCOMPARE(evaluate(rigFrom("GPU: 2x RTX 2080 Ti Founders Edition")).verdict(Area::Cooling), Verdict::Incomplete);
        QCOMPARE(evaluate(rigFrom("GPU: 2x ASUS Turbo RTX 2080 Ti")).verdict(Area::Cooling), Verdict::Ok);
        const Report standIn = evaluate(rigFrom("Motherboard: TRX40\nGPU: 2x RTX 3090 Founders Edition"));
        QVERIFY(uncheckedReasons(standIn).join(u' ').contains(u"will throttle"));
    }

    void eachMachineOfAClusterHasItsOwnSupplies()
    {
        const auto bankOf = [](const QString& list) { return evaluate(rigFrom(list)).power.supplies.at(0).count; };
        QCOMPARE(bankOf(u"Machine: 3x DGX H100"_s), bankOf(u"Machine: DGX H100"_s));
        QCOMPARE(bankOf(u"Machine: 2x Dell PowerEdge R760xa\nGPU: 8x L40S\nPSU: 4x 2400 W"_s), 2);
    }

    void aSoundRigHasFewNotes()
    {
        const QString list = QString::fromUtf8(contentsOf(u"" SOURCE_DIR "/resources/examples/6-open-frame.txt"_s));
        const Report report = assess(rigFrom(list)).report;
        QCOMPARE(report.verdict(), Verdict::Ok);
        QCOMPARE_LE(report.count(Severity::Note), 5);
    }

    void whatMayNotStartIsNotCalledBuildable()
    {
        const QString rig =
            u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|GPU: RTX A6000|Memory: 8x 16 GB DDR4 RDIMM|"
            "Case: Phanteks Enthoo Pro 2|![psu] P; watts: 2200; atx: 3; output: 220=2200 @unverified|"_s;
        QCOMPARE(headlineOf(evaluate(sketched(rig + u"Mains: 230 V 16 A"_s))), u"Buildable"_s);
        QCOMPARE(headlineOf(evaluate(sketched(rig + u"Mains: 208 V 20 A"_s))), u"Check before you buy"_s);
        QCOMPARE(headlineOf(evaluate(sketched(rig))), u"Nothing wrong so far"_s);
        QCOMPARE(headlineOf(evaluate(rigFrom("GPU: Voodoo 5\nPSU: 850 W"))), u"No known card to check"_s);
    }

    void aStandInsFiguresAreNotGivenAsTheRealParts()
    {
        const Report report = evaluate(rigFrom("Case: Dell PowerEdge XE9999\nGPU: 8x H200 NVL"));
        const QString message = findingOf(report, "fit.no-slot")->message.text();
        QVERIFY2(message.contains(u"The typical") && !message.contains(u"XE9999"), qPrintable(message));
    }

    void aFindingThatHoldsForSomeVersionsNamesThem()
    {
        const Rig rig = rigFrom("CPU: Ryzen 9 5900X\nGPU: 2x RTX 3090\nPSU: Corsair RM1000x");
        QCOMPARE(rig.first(Kind::Supply)->part->match, Match::Typical);
        const Report report = assess(rig).report;
        const QString message = findingOf(report, "power.spikes")->message.text();
        QVERIFY2(message.contains(u"only some versions") && message.contains(u"(2021)") && !message.contains(u"(2024)"),
                 qPrintable(message));
    }

    void thePlacerUsesThingsOnceAndServesTheStrongerCard_data()
    {
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QList<int>>("lanes");
        QTest::newRow("one splitter")
            << u"CPU: EPYC 7282|Motherboard: Huananzhi H12D-8D|GPU: 6x Gigabyte RTX 3090 Gaming OC|Case: Veddha V3C|"
               "Riser: 4x PCIe 4.0 x16 riser|Riser: 2x M.2 to PCIe 4.0 x4 adapter|Riser: PCIe 4.0 x8/x8 splitter"_s
            << QList{16, 16, 16, 8, 8, 4};
        QTest::newRow("the only slot")
            << u"Motherboard: B450 mini-ITX|CPU: Ryzen 9 5900X|GPU: 2x Radeon AI PRO R9700|Riser: x8/x8 splitter|"
               "Riser: 2x PCIe 3.0 x8 ribbon extension"_s
            << QList{8, 8};
        QTest::newRow("the stronger card")
            << u"CPU: Core i5-12400|Motherboard: MSI PRO Z790-P WIFI|GPU: RTX 3090|GPU: RTX 5060 Ti 16GB"_s
            << QList{16, 4};
    }

    void thePlacerUsesThingsOnceAndServesTheStrongerCard()
    {
        QFETCH(QString, sketch);
        QFETCH(QList<int>, lanes);
        QList<int> found;
        for (const CardReport& card : evaluate(sketched(sketch)).cards)
            found << card.link->pcie.lanes;
        std::ranges::sort(found, std::greater{});
        QCOMPARE(found, lanes);
    }

    void aThirdGenerationLinkCarriesItsPublishedRate()
    {
        QCOMPARE(format(Pcie{3, 16}.rate() * 100), u"1,575.4 GB/s"_s);
    }
};

QTEST_GUILESS_MAIN(TestRules)
#include "tst_rules.moc"
