#include "client/desktop/replay/edit_bar.hpp"

#include <QPainter>

#include "client/desktop/board/note_painter.hpp"
#include "client/desktop/board/stone.hpp"
#include "client/desktop/look/choices.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"
#include "common/computer/levels.hpp"

namespace gomoku::desktop {
namespace {

constexpr int tool_icon_side = 22;
constexpr int longest_typed_label = 12;
constexpr int usual_level = 3;

QIcon icon_of(Tool tool, qreal pixel_ratio) {
    constexpr qreal half = tool_icon_side / 2.0;
    QPixmap pixmap(QSize(tool_icon_side, tool_icon_side) * pixel_ratio);
    pixmap.setDevicePixelRatio(pixel_ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF center(half, half);
    painter.setPen(QPen(QColor(0xece6dc), 1.8, tool == Tool::erase ? Qt::DotLine : Qt::SolidLine));
    if (const auto mark = mark_of(tool)) {
        paint_mark(painter, center, half * 1.25, *mark);
    } else if (tool == Tool::label) {
        QFont font = painter.font();
        font.setPixelSize(tool_icon_side - 4);
        painter.setFont(font);
        painter.drawText(QRectF(0, 0, tool_icon_side, tool_icon_side), Qt::AlignCenter, "A");
    } else if (tool == Tool::erase) {
        painter.drawEllipse(center, half * 0.8, half * 0.8);
    } else if (tool == Tool::move) {
        paint_stone(painter, center - QPointF(4, 3), half * 0.62, Color::black);
        paint_stone(painter, center + QPointF(4, 3), half * 0.62, Color::white);
    } else {
        paint_stone(painter, center, half * 0.86, tool == Tool::black ? Color::black : Color::white);
    }
    painter.end();
    return pixmap;
}

QString hint_for(const Replay& replay) {
    if (const auto& computer = replay.sparring())
        return t("The computer plays {color}. Step back to try again.", {{"color", Wording::color(computer->color)}});
    switch (replay.tool().value()) {
        case Tool::move: return t("Play either colour. New moves become a variation, ringed in blue.");
        case Tool::black:
        case Tool::white: return t("Set up stones, in any number and order.");
        case Tool::erase: return t("Take away a mark, a label or a stone.");
        default: return t("Click a point to mark it, and again to clear it.");
    }
}

}  // namespace

EditBar::EditBar()
    : tools_(new QButtonGroup(this)),
      hint_(make_label({}, "muted", "edit_hint")),
      label_(new QLineEdit),
      side_(new QComboBox),
      level_(new QComboBox),
      pass_(make_button(t("Pass"), "pass", [this] { emit pass_requested(); })),
      promote_(make_button(t("Make it the main line"), "promote", [this] { emit promotion_requested(); })),
      cut_(make_button(t("Delete"), "cut", [this] { emit cut_requested(); })) {
    set_role(this, "prompt");
    cut_->setToolTip(t("Delete this step and all after it"));
    label_->setObjectName("label_text");
    label_->setAccessibleName(t("Label"));
    label_->setPlaceholderText(t("The label, or else the next letter"));
    label_->setMaxLength(longest_typed_label);
    side_->setObjectName("side_to_move");
    side_->setAccessibleName(t("Side to move"));
    for (const Color color : {Color::black, Color::white})
        add_choice(side_, t("{color} to play", {{"color", Wording::color(color)}}), color);
    connect(side_, &QComboBox::activated, this, [this] { emit side_to_move_chosen(chosen<Color>(side_)); });

    auto* branch = new QHBoxLayout;
    branch->addWidget(promote_, 1);
    branch->addWidget(cut_);
    auto* end = new QHBoxLayout;
    end->addWidget(
        make_button(t("&Return to the game"), "stop_trying", [this] { emit end_requested(); }, "primary"), 1);
    end->addWidget(pass_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addLayout(build_tools());
    for (QWidget* part : std::initializer_list<QWidget*>{hint_, label_, side_}) layout->addWidget(part);
    layout->addLayout(branch);
    layout->addLayout(build_computer_row());
    layout->addLayout(end);
}

void EditBar::show_replay(const Replay& replay) {
    setHidden(!replay.tool());
    if (!replay.tool()) return;
    const Tool tool = *replay.tool();
    const Study& study = replay.study();
    const Game game = replay.judged().value();
    tools_->button(static_cast<int>(tool))->setChecked(true);
    hint_->setText(hint_for(replay));
    label_->setHidden(tool != Tool::label);
    side_->setHidden(tool != Tool::black && tool != Tool::white && tool != Tool::erase);
    choose(side_, study.position().to_move());
    pass_->setHidden(tool != Tool::move || game.check(action::Pass{}));
    promote_->setEnabled(study.is_in_variation());
    cut_->setEnabled(study.step() > 0);

    is_sparring_ = replay.sparring().has_value();
    if (is_sparring_) choose(level_, replay.sparring()->level);
    level_->setEnabled(!is_sparring_);
    computer_->setText(is_sparring_ ? t("Stop the computer") : t("Play the computer"));
    computer_->setEnabled(is_sparring_ || !game.result());
}

QLayout* EditBar::build_tools() {
    const std::vector<std::tuple<Tool, const char*, QString>> tools{{Tool::move, "tool_move", t("Moves")},
                                                                    {Tool::black, "tool_black", t("Black stones")},
                                                                    {Tool::white, "tool_white", t("White stones")},
                                                                    {Tool::erase, "tool_erase", t("Erase")},
                                                                    {Tool::triangle, "tool_triangle", t("Triangle")},
                                                                    {Tool::square, "tool_square", t("Square")},
                                                                    {Tool::circle, "tool_circle", t("Circle")},
                                                                    {Tool::cross, "tool_cross", t("Cross")},
                                                                    {Tool::label, "tool_label", t("Label")}};
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (const auto& [tool, name, meaning] : tools) {
        QPushButton* button = make_button({}, name, [this, wanted = tool] { emit tool_chosen(wanted); }, "tool");
        button->setCheckable(true);
        button->setMinimumWidth(tool_icon_side);
        button->setIcon(icon_of(tool, devicePixelRatioF()));
        button->setIconSize({tool_icon_side, tool_icon_side});
        button->setAccessibleName(meaning);
        button->setToolTip(meaning);
        tools_->addButton(button, static_cast<int>(tool));
        row->addWidget(button);
    }
    return row;
}

QLayout* EditBar::build_computer_row() {
    level_->setObjectName("sparring_level");
    level_->setAccessibleName(t("Level"));
    for (int level = computer::min_level; level <= computer::max_level; ++level)
        add_choice(level_, Wording::level(level), level);
    choose(level_, usual_level);
    computer_ = make_button({}, "spar", [this] {
        emit computer_requested(is_sparring_ ? std::nullopt : std::optional(chosen<int>(level_)));
    });
    computer_->setToolTip(t("From this position. You have the side that is to move."));
    for (QPushButton* wide : {computer_, promote_}) wide->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(computer_, 1);
    row->addWidget(level_);
    return row;
}

}  // namespace gomoku::desktop
