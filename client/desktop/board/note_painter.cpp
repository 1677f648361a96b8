#include "client/desktop/board/note_painter.hpp"

#include "client/desktop/board/stone.hpp"

namespace gomoku::desktop {
namespace {

constexpr QRgb bare_wood = 0xe9c88c;
constexpr QRgb main_branch = 0x1558c0;
constexpr QRgb other_branch = 0x9cc5f5;
constexpr QRgb best_move = 0x12793f;
constexpr QRgb other_move = 0xa9dcb4;
constexpr qsizetype longest_shown_label = 6;

QColor ink_on(std::optional<Color> stone) {
    return stone == Color::black ? QColor(0xf2efe8) : QColor(0x1c1a17);
}

void paint_disc(QPainter& painter, QPointF center, qreal radius, QRgb color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(color));
    painter.drawEllipse(center, radius, radius);
}

/// It shrinks until it fits in a cell.
void paint_label_text(QPainter& painter, QPointF center, qreal cell, QString text) {
    if (text.size() > longest_shown_label) text = text.left(longest_shown_label - 1) + "…";
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(6, qRound(cell * 0.46)));
    const qreal excess = QFontMetricsF(font).horizontalAdvance(text) / (cell * 0.86);
    if (excess > 1) font.setPixelSize(std::max(6, qRound(font.pixelSize() / excess)));
    painter.setFont(font);
    painter.drawText(QRectF(center - QPointF(cell, cell), center + QPointF(cell, cell)),
                     Qt::AlignCenter | Qt::TextSingleLine, text);
}

}  // namespace

void paint_notes(QPainter& painter, const BoardGeometry& geometry, const BoardView& view) {
    const qreal radius = geometry.stone_radius();
    for (const auto& label : view.labels) {
        if (!view.stone_at(label.first)) paint_disc(painter, geometry.center_of(label.first), radius * 0.8, bare_wood);
    }
    for (const Point point : view.branches) {
        if (view.stone_at(point)) continue;
        const bool has_note = view.labels.contains(point) || view.marks.contains(point);
        const qreal size = radius * (has_note ? 0.8 : 0.42);
        paint_disc(painter, geometry.center_of(point), size,
                   point == view.branches.front() ? main_branch : other_branch);
        paint_disc(painter, geometry.center_of(point), size - radius * 0.14, other_branch);
    }
    for (const auto& [point, mark] : view.marks) {
        if (view.labels.contains(point)) continue;
        painter.setPen(QPen(ink_on(view.stone_at(point)), radius * 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paint_mark(painter, geometry.center_of(point), radius, mark);
    }
    for (const auto& [point, label] : view.labels) {
        painter.setPen(ink_on(view.stone_at(point)));
        paint_label_text(painter, geometry.center_of(point), geometry.cell(),
                         QString::fromStdString(label).simplified());
    }
}

void paint_advice(QPainter& painter, const BoardGeometry& geometry, const BoardView& view) {
    const qreal radius = geometry.stone_radius();
    for (const Hint& hint : view.hints) {
        const bool is_best = hint == view.hints.front();
        paint_disc(painter, geometry.center_of(hint.at), radius * 0.92, is_best ? best_move : other_move);
        painter.setPen(ink_on(is_best ? Color::black : Color::white));
        paint_label_text(painter, geometry.center_of(hint.at), geometry.cell() * 0.88, QString::number(hint.percent));
    }
    if (view.better) {
        const bool is_covered = std::ranges::count(view.foreseen, *view.better) > 0;
        paint_disc(painter, geometry.center_of(*view.better), radius * (is_covered ? 1.14 : 0.92), best_move);
        painter.setPen(ink_on(Color::black));
        paint_label_text(painter, geometry.center_of(*view.better), geometry.cell() * 1.3, "!");
    }
    for (std::size_t index = 0; index < view.foreseen.size(); ++index) {
        const QPointF center = geometry.center_of(view.foreseen[index]);
        const Color color = view.color_of(view.moves.size() + index);
        paint_stone(painter, center, radius * 0.84, color);  // Smaller than one that has been played.
        painter.setPen(ink_on(color));
        paint_label_text(painter, center, geometry.cell() * (index < 99 ? 0.92 : 0.7), QString::number(index + 1));
    }
}

void paint_mark(QPainter& painter, QPointF center, qreal radius, record::Mark mark) {
    const auto at = [&](qreal x, qreal y) { return center + QPointF(x, y) * radius; };
    painter.setBrush(Qt::NoBrush);
    switch (mark) {
        case record::Mark::triangle:
            painter.drawPolygon(QPolygonF({at(0, -0.62), at(0.56, 0.36), at(-0.56, 0.36)}));
            break;
        case record::Mark::square: painter.drawRect(QRectF(at(-0.44, -0.44), at(0.44, 0.44))); break;
        case record::Mark::circle: painter.drawEllipse(center, radius * 0.5, radius * 0.5); break;
        case record::Mark::cross:
            painter.drawLine(at(-0.44, -0.44), at(0.44, 0.44));
            painter.drawLine(at(-0.44, 0.44), at(0.44, -0.44));
            break;
    }
}

}  // namespace gomoku::desktop
