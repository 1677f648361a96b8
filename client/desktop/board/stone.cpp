#include "client/desktop/board/stone.hpp"

#include <QRadialGradient>

namespace gomoku::desktop {
namespace {

/// Calls `paint` on a clear square pixmap whose coordinates run from 0 to 1.
QPixmap unit_picture(int side, qreal pixel_ratio, auto paint) {
    QPixmap pixmap(QSize(side, side) * pixel_ratio);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixmap.width(), pixmap.height());
        paint(painter);
    }
    pixmap.setDevicePixelRatio(pixel_ratio);
    return pixmap;
}

}  // namespace

void paint_stone(QPainter& painter, QPointF center, qreal radius, Color color) {
    QRadialGradient shading(center - QPointF(0.3, 0.4) * radius, radius * 1.5);
    if (color == Color::black) {
        shading.setStops(
            {{0, QColor(0x70737a)}, {0.2, QColor(0x43454a)}, {0.5, QColor(0x1c1d20)}, {1, QColor(0x060607)}});
    } else {
        shading.setStops({{0, QColor(0xffffff)}, {0.5, QColor(0xf0eee8)}, {1, QColor(0xb9b5ab)}});
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(shading);
    painter.drawEllipse(center, radius, radius);
}

void paint_stone_shadow(QPainter& painter, QPointF center, qreal radius) {
    const QPointF offset_center = center + QPointF(0.08, 0.14) * radius;
    const qreal reach = radius * 1.16;
    QRadialGradient shadow(offset_center, reach);
    shadow.setStops({{0.7, QColor(40, 22, 4, 130)}, {1, QColor(40, 22, 4, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(shadow);
    painter.drawEllipse(offset_center, reach, reach);
}

QPixmap stone_icon(Color color, int side, qreal pixel_ratio) {
    return unit_picture(side, pixel_ratio, [&](QPainter& painter) {
        const QPointF center(0.5, 0.5);
        const qreal radius = 0.5 - 1.0 / side;
        paint_stone(painter, center, radius, color);
        painter.setPen(QPen(QColor(255, 255, 255, 90), 1.0 / side));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(center, radius, radius);
    });
}

QPixmap emblem(int side, qreal pixel_ratio) {
    return unit_picture(side, pixel_ratio, [](QPainter& painter) {
        constexpr qreal near = 1.0 / 3;
        constexpr qreal far = 2.0 / 3;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xe0b26e));
        painter.drawRoundedRect(QRectF(0, 0, 1, 1), 0.18, 0.18);
        painter.setPen(QPen(QColor(0x4a3318), 0.02));
        for (const qreal offset : {near, far}) {
            painter.drawLine(QLineF(offset, 0, offset, 1));
            painter.drawLine(QLineF(0, offset, 1, offset));
        }
        paint_stone(painter, {near, near}, 0.2, Color::black);
        paint_stone(painter, {far, far}, 0.2, Color::white);
    });
}

}  // namespace gomoku::desktop
