#include "client/desktop/room/move_list.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <algorithm>

#include "client/desktop/board/stone.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

constexpr int aside_role = Qt::UserRole;

/// Adds a step's small print, at the right of its cell.
class StepDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QFont font = option.font;
        font.setPixelSize(12);
        painter->save();
        painter->setFont(font);
        painter->setPen(QColor(0xaaa195));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(aside_role).toString());
        painter->restore();
    }
};

QTableWidget* make_table() {
    auto* table = new QTableWidget(0, 2);
    table->setObjectName("moves");
    table->setItemDelegate(new StepDelegate(table));
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(26);
    table->setMinimumHeight(28);
    table->setShowGrid(false);
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionMode(QTableWidget::SingleSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->setVerticalScrollMode(QTableWidget::ScrollPerPixel);
    table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);  // It takes what height the others leave.
    return table;
}

}  // namespace

MoveList::MoveList(Use use)
    : use_(use),
      table_(make_table()),
      slider_(new QSlider(Qt::Horizontal)),
      counter_(make_label({}, "muted", "counter")),
      steps_(new QHBoxLayout),
      first_(add_step("◄◄", "step_first", t("Empty board"), Qt::Key_Home, [] { return 0; })),
      back_(add_step("◄", "step_back", t("Previous move"), Qt::Key_PageUp, [this] { return shown() - 1; })),
      forward_(add_step("►", "step_forward", t("Next move"), Qt::Key_PageDown, [this] { return shown() + 1; })),
      last_(add_step(use == Use::live ? t("Live") : "►►", use == Use::live ? "step_live" : "step_last",
                     use == Use::live ? t("Back to the game") : t("Last move"), Qt::Key_End,
                     [this] { return count(); })) {
    set_role(this, "card");
    table_->setAccessibleName(t("Moves"));
    slider_->setObjectName("slider");
    slider_->setAccessibleName(t("Moves on the board"));
    slider_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(2);
    layout->addWidget(table_, 1);
    layout->addWidget(slider_);
    layout->addLayout(steps_);
    counter_->setAlignment(Qt::AlignCenter);
    counter_->setMinimumWidth(70);  // So that the buttons stay put as its digits change.
    steps_->insertWidget(steps_->indexOf(forward_), counter_);
    slider_->setVisible(use == Use::replay);
    counter_->setVisible(use == Use::replay);

    connect(slider_, &QSlider::valueChanged, this, &MoveList::step_to);
    connect(table_, &QTableWidget::cellClicked, this, [this](int row, int column) { step_to(row * 2 + column + 1); });
    connect(table_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (!looking_back_to_) {
            table_->scrollToBottom();
        } else if (use_ == Use::replay && shown() > 0) {
            table_->scrollTo(table_->currentIndex());
        }
    });
    show_position();
}

MoveList::Step MoveList::step_of(std::size_t number, Color color, const Move& move) {
    return {color, QString("%1.  %2").arg(number).arg(Wording::move(move))};
}

void MoveList::show_moves(const std::vector<Move>& moves) {
    std::vector<Step> steps;
    steps.reserve(moves.size());
    for (const Move& move : moves) steps.push_back(step_of(steps.size() + 1, color_of_move(steps.size()), move));
    show_steps(std::move(steps));
}

void MoveList::show_steps(std::vector<Step> steps) {
    if (steps == listed_) return;
    const auto unchanged = static_cast<int>(std::ranges::mismatch(listed_, steps).in1 - listed_.begin());
    listed_ = std::move(steps);
    if (shown() > unchanged || shown() == count()) looking_back_to_.reset();

    table_->setRowCount((count() + 1) / 2);
    if (count() % 2 == 1) table_->setItem(count() / 2, 1, nullptr);
    for (int index = unchanged; index < count(); ++index) {
        const Step& step = listed_[index];
        auto* item = new QTableWidgetItem(step.text);
        if (step.color) item->setIcon(stone_icon(*step.color, 14, devicePixelRatioF()));
        if (step.is_variation) item->setForeground(QColor(0x7db8ff));
        if (step.tint) item->setForeground(QColor(*step.tint));
        item->setData(aside_role, step.aside);
        table_->setItem(index / 2, index % 2, item);
    }
    show_position();
}

void MoveList::look_at(int shown) {
    looking_back_to_ = shown < count() && count() > 0 ? std::optional(std::max(shown, 0)) : std::nullopt;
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
    look_at(shown);
    emit stepped();
}

void MoveList::show_position() {
    first_->setEnabled(shown() > 0);
    back_->setEnabled(shown() > 0);
    forward_->setEnabled(looking_back_to_.has_value());
    last_->setEnabled(looking_back_to_.has_value());
    set_role(last_, looking_back_to_ && use_ == Use::live ? "lit" : "quiet");
    const QSignalBlocker not_a_step(slider_);
    slider_->setRange(0, count());
    slider_->setValue(shown());
    counter_->setText(QString("%1 / %2").arg(shown()).arg(count()));

    table_->clearSelection();
    if (!looking_back_to_) table_->scrollToBottom();
    if (shown() == 0) {
        table_->scrollToTop();
    } else if (looking_back_to_ || use_ == Use::replay) {
        table_->setCurrentCell((shown() - 1) / 2, (shown() - 1) % 2);
    }
}

}  // namespace gomoku::desktop
