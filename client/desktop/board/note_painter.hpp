#pragma once

#include <QPainter>

#include "client/desktop/board/board_geometry.hpp"
#include "client/desktop/board/board_view.hpp"

namespace gomoku::desktop {

/// A record's marks and labels, and the points where it branches.
void paint_notes(QPainter& painter, const BoardGeometry& geometry, const BoardView& view);

/// What analysis has found: hints, numbered stones and the better move.
void paint_advice(QPainter& painter, const BoardGeometry& geometry, const BoardView& view);

/// With the painter's pen, to fit a stone of that radius.
void paint_mark(QPainter& painter, QPointF center, qreal radius, record::Mark mark);

}  // namespace gomoku::desktop
