#pragma once

#include <QWidget>

#include "common/analysis/findings.hpp"

namespace gomoku::desktop {

/// The two sides' chances in one position, as their shares of a bar.
class ChanceBar : public QWidget {
public:
    ChanceBar();

    /// Black's, or nothing while it is not known.
    void show_chance(std::optional<double> chance);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<double> chance_;
};

/// The same over a whole game, with black's share below and a dot after each move that has a remark.
class ChanceGraph : public QWidget {
    Q_OBJECT

public:
    ChanceGraph();

    /// A place is a number of moves that have been played. Precondition: the review is of at least one move.
    void show_review(const analysis::Review& review, std::optional<int> place);

    QPointF point_of(int place) const;

signals:
    void place_chosen(int place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    int last_place() const { return static_cast<int>(review_.chances.size()) - 1; }
    int place_at(qreal across) const;

    analysis::Review review_{.chances = {0.5, 0.5}};
    std::optional<int> place_;
};

}  // namespace gomoku::desktop
