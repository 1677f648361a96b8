#include "client/desktop/analysis/chance_views.hpp"

#include <QLineF>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "client/desktop/analysis/analysis_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {
namespace {

constexpr QRgb blacks_share = 0x0e0d0c;
constexpr QRgb whites_share = 0xd9d3c8;
constexpr QRgb unknown_share = 0x45403a;
constexpr QRgb even_line = 0x777066;
constexpr QRgb place_line = 0x2f86ee;
constexpr qreal dot_radius = 4;

void clip_to_rounded(QPainter& painter, const QRectF& area) {
    QPainterPath outline;
    outline.addRoundedRect(area, 5, 5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipPath(outline);
}

}  // namespace

ChanceBar::ChanceBar() {
    setObjectName("chance_bar");
    setFixedHeight(20);
}

void ChanceBar::show_chance(std::optional<double> chance) {
    chance_ = chance;
    setAccessibleName(chance ? AnalysisWording::chances(*chance) : QString());
    setToolTip(accessibleName());
    update();
}

void ChanceBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    clip_to_rounded(painter, rect());
    painter.fillRect(rect(), QColor(chance_ ? whites_share : unknown_share));
    if (!chance_) return;
    const QRectF black(0, 0, width() * *chance_, height());
    painter.fillRect(black, QColor(blacks_share));

    // The figure stands on the greater share, which always has room for it.
    const int percent = AnalysisWording::percent(*chance_);
    const bool is_black_ahead = percent >= 50;
    painter.setPen(QColor(is_black_ahead ? whites_share : blacks_share));
    const QString figure = is_black_ahead ? t("Black {percent}%", {{"percent", percent}})
                                          : t("White {percent}%", {{"percent", 100 - percent}});
    const QTextOption place(Qt::AlignVCenter | (is_black_ahead ? Qt::AlignLeft : Qt::AlignRight));
    painter.drawText(QRectF(rect()).adjusted(8, 0, -8, 0), figure, place);
}

ChanceGraph::ChanceGraph() {
    setObjectName("chance_graph");
    setAccessibleName(t("The chances after each move. The dark part is Black's."));
    setToolTip(accessibleName());
    setFixedHeight(60);
    setCursor(Qt::PointingHandCursor);
}

void ChanceGraph::show_review(const analysis::Review& review, std::optional<int> place) {
    review_ = review;
    place_ = place;
    update();
}

QPointF ChanceGraph::point_of(int place) const {
    const QRectF area = plot();
    return {area.left() + area.width() * place / last_place(),
            area.bottom() - area.height() * review_.chances.at(place)};
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/) {
    const QRectF area = plot();
    QPolygonF black({area.bottomRight(), area.bottomLeft()});
    for (int place = 0; place <= last_place(); ++place) black << point_of(place);

    QPainter painter(this);
    clip_to_rounded(painter, area);
    painter.fillRect(area, QColor(whites_share));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(blacks_share));
    painter.drawPolygon(black);
    painter.setPen(QPen(QColor(even_line), 1, Qt::DotLine));
    painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    painter.setClipping(false);
    if (place_) {
        painter.setPen(QPen(QColor(place_line), 2));
        painter.drawLine(QLineF(point_of(*place_).x(), 0, point_of(*place_).x(), height()));
    }
    painter.setPen(QColor(blacks_share));
    for (const analysis::Remark& remark : review_.remarks) {
        painter.setBrush(QColor(AnalysisWording::tint(remark.lapse)));
        painter.drawEllipse(point_of(remark.move + 1), dot_radius, dot_radius);
    }
}

/// In a long game a move is narrower than its dot, so a click on a dot means that move.
void ChanceGraph::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    int place = place_at(event->position().x());
    qreal nearest = 1.5 * dot_radius;
    for (const analysis::Remark& remark : review_.remarks) {
        const qreal distance = QLineF(point_of(remark.move + 1), event->position()).length();
        if (distance > nearest) continue;
        nearest = distance;
        place = remark.move + 1;
    }
    emit place_chosen(place);
}

void ChanceGraph::mouseMoveEvent(QMouseEvent* event) {
    const int place = place_at(event->position().x());
    if (event->buttons().testFlag(Qt::LeftButton) && place != place_) emit place_chosen(place);
}

QRectF ChanceGraph::plot() const {
    constexpr qreal margin = dot_radius + 1;
    return QRectF(rect()).adjusted(margin, margin, -margin, -margin);
}

int ChanceGraph::place_at(qreal across) const {
    return std::clamp(qRound((across - plot().left()) / plot().width() * last_place()), 0, last_place());
}

}  // namespace gomoku::desktop
