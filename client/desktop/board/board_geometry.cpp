#include "client/desktop/board/board_geometry.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::desktop {
namespace {

constexpr qreal label_share = 0.04;  // Of the slab's side: the room for coordinates, beyond the outer stones.
constexpr qreal cells_per_line_width = 36;

}  // namespace

BoardGeometry::BoardGeometry(QSizeF area, int lines, qreal pixel_ratio) : lines_(lines), pixel_ratio_(pixel_ratio) {
    // In device pixels until the end.
    const QSizeF room = area * pixel_ratio;
    const qreal side = std::floor(std::min(room.width(), room.height()));
    const qreal cell = std::max(1.0, std::floor(side * (1 - 2 * label_share) / lines));
    const qreal line_width = std::clamp(std::round(cell / cells_per_line_width), 1.0, std::round(2 * pixel_ratio));
    const QPointF corner(std::floor((room.width() - side) / 2), std::floor((room.height() - side) / 2));
    const qreal margin = std::floor((side - cell * (lines - 1) - line_width) / 2) + line_width / 2;

    cell_ = cell / pixel_ratio;
    line_width_ = line_width / pixel_ratio;
    slab_ = QRectF(corner / pixel_ratio, QSizeF(side, side) / pixel_ratio);
    top_left_ = (corner + QPointF(margin, margin)) / pixel_ratio;
}

QPointF BoardGeometry::center_of(Point point) const {
    return top_left_ + QPointF(point.x, lines_ - 1 - point.y) * cell_;
}

std::optional<Point> BoardGeometry::point_at(QPointF position) const {
    const QPoint cells = ((position - top_left_) / cell_).toPoint();
    if (!QRect(0, 0, lines_, lines_).contains(cells)) return std::nullopt;
    return Point{cells.x(), lines_ - 1 - cells.y()};
}

}  // namespace gomoku::desktop
