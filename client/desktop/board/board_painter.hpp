#pragma once

#include <QPainter>
#include <QPixmap>

#include "client/desktop/board/board_geometry.hpp"
#include "client/desktop/board/board_view.hpp"

namespace gomoku::desktop {

/// The slab with its lines, star points and coordinates, to be drawn at the slab's top left.
QPixmap paint_empty_board(const BoardGeometry& geometry, const QFont& font);

/// The stones, and the marks for the last move, the winning line, an undo, a variation and what the turn allows.
void paint_position(QPainter& painter, const BoardGeometry& geometry, const BoardView& view, bool move_numbers);

/// A whole board, too small for coordinates.
void paint_thumbnail(QPainter& painter, const BoardGeometry& geometry, const BoardView& view);

/// A see-through stone where the next one would go; a firmer, ringed one if it only awaits confirmation.
void paint_ghost(QPainter& painter, const BoardGeometry& geometry, Point point, Color color, bool chosen);

/// The corners of a square around the keyboard's point.
void paint_cursor(QPainter& painter, const BoardGeometry& geometry, Point point);

}  // namespace gomoku::desktop
