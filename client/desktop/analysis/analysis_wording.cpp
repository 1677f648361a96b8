#include "client/desktop/analysis/analysis_wording.hpp"

#include <algorithm>

#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

using analysis::Lapse;

int AnalysisWording::percent(double chance) {
    const int rounded = qRound(100 * chance);
    return chance > 0 && chance < 1 ? std::clamp(rounded, 1, 99) : rounded;
}

QString AnalysisWording::chances(double blacks_chance) {
    const int black = percent(blacks_chance);
    return t("Chances: Black {black}%, White {white}%", {{"black", black}, {"white", 100 - black}});
}

QString AnalysisWording::forced_win(Color winner, const analysis::Win& win) {
    const Filling color("color", Wording::color(winner));
    return win.by == analysis::Means::fours ? t("{color} has a forced win, by a chain of fours.", {color})
                                            : t("{color} has a forced win, by a series of threats.", {color});
}

QString AnalysisWording::remark(const analysis::Remark& remark, Color mover, const Move& played) {
    const Filling move("move", Wording::move(played));
    const Filling better("better", Wording::move(remark.better));
    const Filling color("color", Wording::color(other(mover)));
    switch (remark.lapse) {
        case Lapse::inaccuracy: return t("{move} is inaccurate. Better was {better}.", {move, better});
        case Lapse::mistake: return t("{move} is a mistake. Better was {better}.", {move, better});
        case Lapse::blunder: return t("{move} is a blunder. Better was {better}.", {move, better});
        case Lapse::missed_win: return t("{move} misses a forced win, which begins with {better}.", {move, better});
        case Lapse::allowed_win: break;
    }
    if (remark.missed)
        return t("{move} lets {color} win by force, where {better} was a forced win.", {move, color, better});
    return t("{move} lets {color} win by force. Better was {better}.", {move, color, better});
}

QString AnalysisWording::summary(const ReviewedLine& line) {
    const std::vector<analysis::Remark>& remarks = line.findings.value().remarks;
    if (remarks.empty()) return t("The review found no mistake.");
    const auto black = std::ranges::count_if(
        remarks, [&line](const analysis::Remark& each) { return line.mover(each.move) == Color::black; });
    return t("Marked moves: Black {black}, White {white}", {{"black", black}, {"white", std::ssize(remarks) - black}});
}

QString AnalysisWording::sign(Lapse lapse) {
    if (lapse == Lapse::inaccuracy) return "?!";
    return lapse == Lapse::mistake || lapse == Lapse::missed_win ? "?" : "??";
}

QRgb AnalysisWording::tint(Lapse lapse) {
    switch (lapse) {
        case Lapse::inaccuracy: return 0xe3cf62;
        case Lapse::mistake: return 0xf0a04b;
        case Lapse::missed_win: return 0xc9a0f5;
        case Lapse::blunder:
        case Lapse::allowed_win: break;
    }
    return 0xff7a66;
}

}  // namespace gomoku::desktop
