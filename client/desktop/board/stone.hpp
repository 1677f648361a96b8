#pragma once

#include <QPainter>
#include <QPixmap>

#include "common/color.hpp"

namespace gomoku::desktop {

/// A stone lit from the top left.
void paint_stone(QPainter& painter, QPointF center, qreal radius, Color color);

/// Painted before all stones, so that none falls on a neighbour.
void paint_stone_shadow(QPainter& painter, QPointF center, qreal radius);

/// A stone for labels and lists, with a rim that shows on a dark ground. `side` is in logical pixels.
QPixmap stone_icon(Color color, int side, qreal pixel_ratio);

/// The program's emblem: two stones on a corner of the board.
QPixmap emblem(int side, qreal pixel_ratio);

}  // namespace gomoku::desktop
