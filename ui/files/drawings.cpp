// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/files/drawings.h"

#include "core/formats/export.h"
#include "core/formats/exports/request.h"
#include "core/formats/files.h"
#include "ui/document/rigdocument.h"
#include "ui/drawing/drawing.h"
#include "ui/files/pdf.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>

namespace rigwright::ui {
namespace {

constexpr QSize posterSize{1000, 840};
constexpr int sharpness = 2;

void paintRig(QPainter& painter, const Rig& rig, const Report& report, const Viewpoint& viewpoint, const QRectF& area)
{
    Pad pad(painter, lightTheme(), area);
    const auto drawing = drawingOf(rig, report, viewpoint, area);
    drawing->paint(pad, {});
    drawing->paintMarks(pad, {});
}

/// The rig under its name, its verdict and its total, on a page that reads well in a forum post.
void paintPoster(QPaintDevice& device, const Rig& rig, const Review& review, const Viewpoint& viewpoint)
{
    constexpr double margin = 24;
    const Theme& theme = lightTheme();
    const QRectF whole({}, QSizeF(posterSize));
    const QRectF area = whole.adjusted(margin / 2, 88, -margin / 2, -margin / 2);
    QPainter painter(&device);
    painter.fillRect(whole, theme.background);
    paintRig(painter, rig, review.report, viewpoint, area);

    Pad pad(painter, theme, area);
    const QRectF heading(margin, 14, whole.width() - 2 * margin, 34);
    painter.fillRect(QRectF(0, 0, whole.width(), area.top() - 8), theme.panel);
    QFont large = pad.bold;
    large.setPixelSize(24);
    const QString total = review.bill.total.cents > 0 ? format(review.bill.total) : QString();
    pad.text(heading, total, large, theme.text, Qt::AlignRight);
    pad.text(heading.adjusted(0, 0, -Pad::widthOf(total, large) - margin, 0), titleFor(rig), large, theme.text);

    const QRectF line(heading.bottomLeft(), QSizeF(heading.width(), 24));
    const Verdict verdict = headlineVerdict(review.report);
    const QString headline = signOf(verdict) + u' ' + headlineOf(review.report);
    pad.text(line, headline, pad.bold, theme.of(verdict));
    pad.text(line.adjusted(Pad::widthOf(headline, pad.bold) + margin, 0, 0, 0), caveatOf(review.bill), pad.small,
             theme.faint, Qt::AlignRight);
}

void writeSvg(QIODevice& device, const Rig& rig, const Review& review, const Viewpoint& viewpoint)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&device);
    svg.setSize(posterSize);
    svg.setViewBox(QRect({}, posterSize));
    paintPoster(svg, rig, review, viewpoint);
}

/// The drawing alone, for a page that has its own heading.
QImage barePictureOf(const Rig& rig, const Report& report, const Viewpoint& viewpoint, QSize size)
{
    QImage image(size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintRig(painter, rig, report, viewpoint, QRectF({}, QSizeF(size)));
    return image;
}

} // namespace

QImage pictureOf(const Rig& rig, const Review& review, const Viewpoint& viewpoint)
{
    QImage image(posterSize * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    paintPoster(image, rig, review, viewpoint);
    return image;
}

Result<void> exportOrDraw(const QString& path, const Rig& rig, const Catalog& catalog, const PriceBook& prices,
                          const Viewpoint& viewpoint)
{
    const auto format = drawingFormats.parse(QFileInfo(path).suffix());
    if (!format)
        return exportRigTo(path, rig, catalog, prices);
    const Review review = reviewToExport(rig, catalog, prices);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == DrawingFormat::Pdf)
        writePdf(
            buffer, requestFor(rig, review, prices.exchange, QLocale()),
            [&](QSize size) { return barePictureOf(rig, review.report, viewpoint, size); }, QLocale());
    else if (format == DrawingFormat::Svg)
        writeSvg(buffer, rig, review, viewpoint);
    else
        pictureOf(rig, review, viewpoint).save(&buffer, "PNG", pngQuality);
    return saveFile(path, buffer.data());
}

} // namespace rigwright::ui
