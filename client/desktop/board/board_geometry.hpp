#pragma once

#include <QRectF>
#include <optional>

#include "common/point.hpp"

namespace gomoku::desktop {

/// Where a board lies in a widget, in logical pixels. Its lines cover whole device pixels, at any scale.
class BoardGeometry {
public:
    BoardGeometry(QSizeF area, int lines, qreal pixel_ratio);

    int lines() const { return lines_; }
    qreal pixel_ratio() const { return pixel_ratio_; }
    qreal cell() const { return cell_; }
    qreal stone_radius() const { return cell_ * 0.47; }
    qreal line_width() const { return line_width_; }

    /// The wood: the grid, and a margin for the coordinates.
    QRectF slab() const { return slab_; }

    QPointF center_of(Point point) const;

    /// The nearest intersection, if it is within half a cell both across and down.
    std::optional<Point> point_at(QPointF position) const;

    bool operator==(const BoardGeometry&) const = default;

private:
    int lines_;
    qreal pixel_ratio_;
    qreal cell_;
    qreal line_width_;
    QRectF slab_;
    QPointF top_left_;  ///< The intersection.
};

}  // namespace gomoku::desktop
