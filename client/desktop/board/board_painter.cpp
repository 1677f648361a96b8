#include "client/desktop/board/board_painter.hpp"

#include <QPainterPath>
#include <algorithm>

#include "client/desktop/board/note_painter.hpp"
#include "client/desktop/board/stone.hpp"
#include "client/desktop/board/wood.hpp"

namespace gomoku::desktop {
namespace {

constexpr QRgb ink = 0x4a3318;
constexpr QRgb vermilion = 0xe5432e;
constexpr QRgb cursor_blue = 0x1558c0;
constexpr QRgb variation_blue = 0x2f86ee;

QPen round_pen(QColor color, qreal width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void draw_centered(QPainter& painter, QPointF center, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    painter.drawText(center + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

void draw_ring(QPainter& painter, QPointF center, qreal radius, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(center, radius, radius);
}

void paint_slab(QPainter& painter, QRectF slab) {
    const qreal rounding = slab.width() * 0.012;
    QBrush wood(wood_texture());
    const qreal scale = slab.width() / wood_texture().width();
    wood.setTransform(QTransform::fromTranslate(slab.x(), slab.y()).scale(scale, scale));

    QRadialGradient light(slab.center() - QPointF(0.1, 0.15) * slab.width(), slab.width() * 0.9);
    light.setStops({{0, QColor(255, 244, 214, 36)}, {0.55, QColor(160, 110, 40, 0)}, {1, QColor(96, 52, 8, 60)}});

    painter.setPen(Qt::NoPen);
    for (const QBrush& layer : {wood, QBrush(light)}) {
        painter.setBrush(layer);
        painter.drawRoundedRect(slab, rounding, rounding);
    }
}

void paint_grid(QPainter& painter, const BoardGeometry& geometry) {
    const int last = geometry.lines() - 1;
    painter.setPen(QPen(QColor(ink), geometry.line_width(), Qt::SolidLine, Qt::SquareCap));
    for (int line = 0; line <= last; ++line) {
        painter.drawLine(geometry.center_of({line, 0}), geometry.center_of({line, last}));
        painter.drawLine(geometry.center_of({0, line}), geometry.center_of({last, line}));
    }
    // A second stroke just outside makes the border heavier.
    const qreal out = geometry.line_width();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(ink), out, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(
        QRectF(geometry.center_of({0, last}), geometry.center_of({last, 0})).adjusted(-out, -out, out, out));
}

std::vector<Point> star_points(int lines) {
    const bool has_center = lines % 2 == 1;
    const int middle = lines / 2;
    const int near = lines >= 12 ? 3 : 2;
    const int far = lines - 1 - near;

    std::vector<Point> stars;
    if (has_center) stars.push_back({middle, middle});
    for (const int side : {near, far}) {
        if (lines >= 8) {
            stars.push_back({side, near});
            stars.push_back({side, far});
        }
        if (has_center && lines >= 19) {
            stars.push_back({side, middle});
            stars.push_back({middle, side});
        }
    }
    return stars;
}

void paint_coordinates(QPainter& painter, const BoardGeometry& geometry, QFont font) {
    const int last = geometry.lines() - 1;
    const qreal margin = geometry.center_of({0, 0}).x() - geometry.slab().left();
    const qreal distance = (margin + geometry.stone_radius()) / 2;  // Midway between an edge stone and the rim.
    font.setPixelSize(std::max(7, qRound(std::min(geometry.slab().width() * 0.02, geometry.cell() * 0.5))));
    painter.setFont(font);
    painter.setPen(QColor(ink));
    for (int line = 0; line <= last; ++line) {
        const QString letter(QChar('A' + line));
        const QString number = QString::number(line + 1);
        draw_centered(painter, geometry.center_of({line, 0}) + QPointF(0, distance), letter);
        draw_centered(painter, geometry.center_of({line, last}) - QPointF(0, distance), letter);
        draw_centered(painter, geometry.center_of({0, line}) - QPointF(distance, 0), number);
        draw_centered(painter, geometry.center_of({last, line}) + QPointF(distance, 0), number);
    }
}

void paint_move_number(QPainter& painter, QPointF center, qreal radius, std::size_t index, Color stone, bool is_last) {
    const QString number = QString::number(index + 1);
    QFont font = painter.font();
    font.setPixelSize(std::max(6, qRound(radius * (number.size() > 2 ? 0.76 : 0.92))));
    font.setBold(is_last);
    painter.setFont(font);
    const bool on_black = stone == Color::black;
    const QColor plain = on_black ? QColor(0xf2efe8) : QColor(0x202124);
    painter.setPen(is_last ? QColor(vermilion).lighter(on_black ? 125 : 90) : plain);
    draw_centered(painter, center, number);
}

void paint_cross(QPainter& painter, QPointF center, qreal radius) {
    const qreal arm = radius * 0.42;
    painter.setPen(round_pen(vermilion, radius * 0.2));
    painter.drawLine(center + QPointF(-arm, -arm), center + QPointF(arm, arm));
    painter.drawLine(center + QPointF(-arm, arm), center + QPointF(arm, -arm));
}

void paint_winning_line(QPainter& painter, const BoardGeometry& geometry, const std::vector<Point>& line, bool stroke) {
    const qreal radius = geometry.stone_radius();
    for (const Point point : line)
        draw_ring(painter, geometry.center_of(point), radius, round_pen(vermilion, radius * 0.15));
    if (!stroke) return;
    const auto [first, last] = std::ranges::minmax_element(line);
    painter.setPen(round_pen(vermilion, radius * 0.2));
    painter.drawLine(geometry.center_of(*first), geometry.center_of(*last));
}

void paint_label(QPainter& painter, QPointF center, qreal size, QColor color, const QString& text) {
    QFont font = painter.font();
    font.setPixelSize(std::max(6, qRound(size)));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(color);
    draw_centered(painter, center, text);
}

void paint_allowed_area(QPainter& painter, const BoardGeometry& geometry, const std::vector<Point>& points) {
    const QPointF half_cell = QPointF(1, 1) * geometry.cell() / 2;
    QPainterPath area;  // One path, so that no seam shows between cells.
    area.setFillRule(Qt::WindingFill);
    for (const Point point : points)
        area.addRect({geometry.center_of(point) - half_cell, geometry.center_of(point) + half_cell});
    painter.fillPath(area, QColor(20, 140, 90, 80));
}

QString symbol_of(const proto::Open<Foul>& foul) {
    if (foul == Foul::double_three) return "3·3";
    if (foul == Foul::double_four) return "4·4";
    return foul == Foul::overline ? "6+" : "×";
}

void paint_restrictions(QPainter& painter, const BoardGeometry& geometry, const BoardView& view) {
    const qreal radius = geometry.stone_radius();
    for (const auto& [point, foul] : view.forbidden) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xb8301c));
        painter.drawEllipse(geometry.center_of(point), radius * 0.74, radius * 0.74);
        paint_label(painter, geometry.center_of(point), radius * 0.64, Qt::white, symbol_of(foul));
    }
    for (const Point twin : view.twins) paint_cross(painter, geometry.center_of(twin), radius * 0.8);
    for (std::size_t index = 0; index < view.proposed.size(); ++index) {
        const QPointF center = geometry.center_of(view.proposed[index]);
        painter.setOpacity(0.65);
        paint_stone(painter, center, radius * 0.86, Color::black);
        painter.setOpacity(1);
        paint_label(painter, center, radius * 0.9, Qt::white, QChar('A' + static_cast<int>(index)));
    }
}

}  // namespace

QPixmap paint_empty_board(const BoardGeometry& geometry, const QFont& font) {
    const qreal ratio = geometry.pixel_ratio();
    QPixmap pixmap((geometry.slab().size() * ratio).toSize());
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);

    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(-geometry.slab().topLeft());
    paint_slab(painter, geometry.slab());
    paint_grid(painter, geometry);
    paint_coordinates(painter, geometry, font);

    const qreal star_radius = std::min(geometry.cell() * 0.1, geometry.slab().width() * 0.008);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(ink));
    for (const Point star : star_points(geometry.lines()))
        painter.drawEllipse(geometry.center_of(star), star_radius, star_radius);
    return pixmap;
}

void paint_position(QPainter& painter, const BoardGeometry& geometry, const BoardView& view, bool move_numbers) {
    const qreal radius = geometry.stone_radius();
    if (view.only) paint_allowed_area(painter, geometry, *view.only);
    paint_restrictions(painter, geometry, view);
    for (const auto& stone : view.setup) paint_stone_shadow(painter, geometry.center_of(stone.first), radius);
    for (const Move& move : view.moves) {
        if (move) paint_stone_shadow(painter, geometry.center_of(*move), radius);
    }
    for (const auto& [point, color] : view.setup) paint_stone(painter, geometry.center_of(point), radius, color);
    for (std::size_t index = 0; index < view.moves.size(); ++index) {
        const Move& move = view.moves[index];
        if (!move) continue;
        const QPointF center = geometry.center_of(*move);
        const std::size_t age = view.moves.size() - 1 - index;
        paint_stone(painter, center, radius, view.color_of(index));
        const bool is_bare = !view.marks.contains(*move) && !view.labels.contains(*move);
        if (age < view.undo_plies) {
            paint_cross(painter, center, radius);
        } else if (is_bare && move_numbers && view.foreseen.empty()) {
            paint_move_number(painter, center, radius, index, view.color_of(index), age == 0);
        } else if (is_bare && age == 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(vermilion));
            painter.drawEllipse(center, radius * 0.27, radius * 0.27);
        }
        if (view.tried_from && index >= *view.tried_from)
            draw_ring(painter, center, radius, round_pen(variation_blue, radius * 0.17));
    }
    if (!view.winning_line.empty()) paint_winning_line(painter, geometry, view.winning_line, !move_numbers);
    paint_notes(painter, geometry, view);
    paint_advice(painter, geometry, view);
}

void paint_thumbnail(QPainter& painter, const BoardGeometry& geometry, const BoardView& view) {
    paint_slab(painter, geometry.slab());
    painter.setOpacity(0.4);
    paint_grid(painter, geometry);
    painter.setOpacity(1);
    paint_position(painter, geometry, view, false);
}

void paint_ghost(QPainter& painter, const BoardGeometry& geometry, Point point, Color color, bool chosen) {
    const qreal radius = geometry.stone_radius();
    painter.setOpacity(chosen ? 0.8 : 0.5);
    paint_stone(painter, geometry.center_of(point), radius, color);
    painter.setOpacity(1);
    if (chosen) draw_ring(painter, geometry.center_of(point), radius, round_pen(cursor_blue, radius * 0.14));
}

void paint_cursor(QPainter& painter, const BoardGeometry& geometry, Point point) {
    const qreal half = geometry.cell() / 2;
    const qreal arm = half * 0.45;
    painter.setPen(round_pen(cursor_blue, half * 0.14));
    for (const QPointF toward : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
        const QPointF corner = geometry.center_of(point) + toward * half;
        painter.drawLine(corner, corner - QPointF(toward.x() * arm, 0));
        painter.drawLine(corner, corner - QPointF(0, toward.y() * arm));
    }
}

}  // namespace gomoku::desktop
