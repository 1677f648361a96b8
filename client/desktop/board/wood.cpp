#include "client/desktop/board/wood.hpp"

#include <QRandomGenerator>
#include <cmath>
#include <vector>

namespace gomoku::desktop {
namespace {

constexpr int texture_side = 900;

/// Smooth random hills between -1 and 1, about one to a unit.
class Noise {
public:
    Noise() : heights_(period * period) {
        QRandomGenerator random(5);
        for (double& height : heights_) height = random.generateDouble() * 2 - 1;
    }

    /// Precondition: neither coordinate is negative.
    double at(double x, double y) const {
        const auto column = static_cast<std::size_t>(x);
        const auto row = static_cast<std::size_t>(y);
        const double across = ease(x - static_cast<double>(column));
        const double upper = mix(height(column, row), height(column + 1, row), across);
        const double lower = mix(height(column, row + 1), height(column + 1, row + 1), across);
        return mix(upper, lower, ease(y - static_cast<double>(row)));
    }

private:
    static constexpr std::size_t period = 256;

    static double ease(double t) { return t * t * (3 - 2 * t); }
    static double mix(double from, double to, double t) { return from + (to - from) * t; }
    double height(std::size_t column, std::size_t row) const {
        return heights_[row % period * period + column % period];
    }

    std::vector<double> heights_;
};

QImage paint_wood() {
    const Noise noise;
    QImage image(texture_side, texture_side, QImage::Format_RGB32);
    for (int row = 0; row < texture_side; ++row) {
        for (int column = 0; column < texture_side; ++column) {
            const double x = static_cast<double>(column) / texture_side;
            const double y = static_cast<double>(row) / texture_side;
            // The grain runs down the board and wanders a little: broad bands, growth rings, and short fibres.
            const double grain = 1 + x + 0.014 * noise.at(x * 3, y * 2.5);
            const double shade = 0.45 * noise.at(grain * 9, y * 0.7) + 0.4 * noise.at(grain * 95, y * 1.5) +
                                 0.3 * noise.at(grain * 380, y * 22);
            const auto channel = [shade](int mean, int swing) { return mean + static_cast<int>(shade * swing); };
            image.setPixel(column, row, qRgb(channel(224, 12), channel(180, 16), channel(113, 19)));
        }
    }
    return image;
}

}  // namespace

const QImage& wood_texture() {
    static const QImage texture = paint_wood();
    return texture;
}

}  // namespace gomoku::desktop
