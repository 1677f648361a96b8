#pragma once

#include <QImage>

namespace gomoku::desktop {

/// A square of straight-grained pale wood, computed on first use. It is soft enough to be drawn at any size.
const QImage& wood_texture();

}  // namespace gomoku::desktop
