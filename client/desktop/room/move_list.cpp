#include "client/desktop/room/move_list.hpp"

#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>
#include <algorithm>

#include "client/desktop/board/stone.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

QTableWidget* make_table() {
    auto* table = new QTableWidget(0, 2);
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(26);
    table->setMinimumHeight(54);
    table->setShowGrid(false);
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionMode(QTableWidget::SingleSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->setVerticalScrollMode(QTableWidget::ScrollPerPixel);
    table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);  // It takes what height the others leave.
    return table;
}

}  // namespace

MoveList::MoveList()
    : table_(make_table()),
      steps_(new QHBoxLayout),
      first_(add_step("◄◄", "step_first", tr("Empty board"), Qt::Key_Home, [] { return 0; })),
      back_(add_step("◄", "step_back", tr("Previous move"), Qt::Key_PageUp, [this] { return shown() - 1; })),
      forward_(add_step("►", "step_forward", tr("Next move"), Qt::Key_PageDown, [this] { return shown() + 1; })),
      live_(add_step(tr("Live"), "step_live", tr("Back to the game"), Qt::Key_End, [this] { return count(); })) {
    set_role(this, "card");
    table_->setAccessibleName(tr("Moves"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(2);
    layout->addWidget(table_, 1);
    layout->addLayout(steps_);

    connect(table_, &QTableWidget::cellClicked, this, [this](int row, int column) { step_to(row * 2 + column + 1); });
    connect(table_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (!looking_back_to_) table_->scrollToBottom();
    });
    show_position();
}

void MoveList::show_moves(const std::vector<Move>& moves) {
    if (moves == moves_) return;
    const auto unchanged = static_cast<int>(std::ranges::mismatch(moves_, moves).in1 - moves_.begin());
    moves_ = moves;
    if (shown() > unchanged || shown() == count()) looking_back_to_.reset();

    table_->setRowCount((count() + 1) / 2);
    if (count() % 2 == 1) table_->setItem(count() / 2, 1, nullptr);
    for (int index = unchanged; index < count(); ++index) {
        const QIcon stone(stone_icon(color_of_move(index), 14, devicePixelRatioF()));
        const QString text = QString("%1.  %2").arg(index + 1).arg(Wording::move(moves[index]));
        table_->setItem(index / 2, index % 2, new QTableWidgetItem(stone, text));
    }
    show_position();
}

QPushButton* MoveList::add_step(const QString& symbol, const char* name, const QString& meaning, Qt::Key key,
                                const std::function<int()>& target) {
    const auto step = [this, target] { step_to(target()); };
    QPushButton* button = make_button(symbol, name, step, "quiet");
    button->setAccessibleName(meaning);
    button->setToolTip(QString("%1 (%2)").arg(meaning, QKeySequence(key).toString(QKeySequence::NativeText)));
    connect(new QShortcut(key, this), &QShortcut::activated, this, step);
    steps_->addWidget(button);
    return button;
}

void MoveList::step_to(int shown) {
    looking_back_to_ = shown < count() ? std::optional(std::max(shown, 0)) : std::nullopt;
    if (count() == 0) looking_back_to_.reset();
    show_position();
    emit stepped();
}

void MoveList::show_position() {
    first_->setEnabled(shown() > 0);
    back_->setEnabled(shown() > 0);
    forward_->setEnabled(looking_back_to_.has_value());
    live_->setEnabled(looking_back_to_.has_value());
    set_role(live_, looking_back_to_ ? "lit" : "quiet");

    table_->clearSelection();
    if (!looking_back_to_) {
        table_->scrollToBottom();
    } else if (shown() > 0) {
        table_->setCurrentCell((shown() - 1) / 2, (shown() - 1) % 2);
    }
}

}  // namespace gomoku::desktop
