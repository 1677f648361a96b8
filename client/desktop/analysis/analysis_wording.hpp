#pragma once

#include <QRgb>
#include <QString>

#include "client/desktop/analysis/reviewed_line.hpp"

namespace gomoku::desktop {

/// What analysis has found, in plain words and in the user's language. Only a proof is called a forced win.
class AnalysisWording {
public:
    /// It is 0 or 100 only for what is proved.
    static int percent(double chance);
    static QString chances(double blacks_chance);

    static QString forced_win(Color winner, const analysis::Win& win);

    /// Such as "H9 lets Black win by force. Better was G7."
    static QString remark(const analysis::Remark& remark, Color mover, const Move& played);

    /// How many moves of each side have a remark. Precondition: the line has its findings.
    static QString summary(const ReviewedLine& line);

    // How a move with that lapse is marked, in the list and on the graph.
    static QString sign(analysis::Lapse lapse);
    static QRgb tint(analysis::Lapse lapse);
};

}  // namespace gomoku::desktop
