#include "client/desktop/room/move_list.hpp"

#include <QHeaderView>
#include <QScrollBar>
#include <algorithm>

#include "client/desktop/board/stone.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

MoveList::MoveList() : QTableWidget(0, 2) {
    setAccessibleName(tr("Moves"));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(26);
    setMinimumHeight(66);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);  // It takes what height the others leave.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int end) { verticalScrollBar()->setValue(end); });
}

void MoveList::show_moves(const std::vector<proto::Move>& moves) {
    if (moves == shown_) return;
    const auto unchanged = static_cast<int>(std::ranges::mismatch(shown_, moves).in1 - shown_.begin());
    const auto count = static_cast<int>(moves.size());
    shown_ = moves;

    setRowCount((count + 1) / 2);
    if (count % 2 == 1) setItem(count / 2, 1, nullptr);
    for (int index = unchanged; index < count; ++index) {
        const QIcon stone(stone_icon(color_of_move(index), 14, devicePixelRatioF()));
        const QString text = QString("%1.  %2").arg(index + 1).arg(Wording::move(moves[index]));
        setItem(index / 2, index % 2, new QTableWidgetItem(stone, text));
    }
    scrollToBottom();
}

}  // namespace gomoku::desktop
