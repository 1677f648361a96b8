#include "client/desktop/room/turn_bar.hpp"

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

TurnBar::TurnBar()
    : text_(make_label({}, "", "instruction")),
      buttons_(new QGridLayout),
      lesson_(
          make_button(t("Learn about swap openings"), "opening_lesson", [this] { emit lesson_requested(); }, "link")) {
    set_role(this, "prompt");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->addWidget(text_);
    layout->addLayout(buttons_);
    layout->addWidget(lesson_, 0, Qt::AlignLeft);
    connect(&settling_, &QTimer::timeout, this, &TurnBar::enable_buttons);
}

void TurnBar::show_room(const proto::Snapshot& room, proto::Permissions may) {
    const proto::RoomState& state = room.state;
    const auto& turn = state.turn;
    const bool applies = turn && (state.paused ? room.you && !state.tournament : turn->step && turn->seat == room.you);
    const bool is_new = applies && built_for_ != std::pair{turn->id, state.paused};
    const bool has_other_prompt = state.offer || state.until_claim || state.paused;
    if (std::exchange(had_other_prompt_, has_other_prompt) && (is_new || !has_other_prompt)) settling_.start();
    setVisible(applies);
    if (!applies) return;

    if (built_for_.first != turn->id) draft_.clear();
    if (is_new) {
        built_for_ = {turn->id, state.paused};
        build_buttons(state);
    }
    const auto& opponent = state.seats[other(room.you.value())];
    const QString on_pause =
        opponent && opponent->online
            ? t("Either of you can resume.")
            : t("While the other player is offline, you can resume once the pause is 24 hours old.");
    text_->setText(state.paused ? on_pause : RulesWording::instruction(state));
    const proto::Open<Opening>& opening = state.settings.opening;
    lesson_->setHidden(state.paused || opening == Opening::pro || opening == Opening::long_pro);
    if (propose_ != nullptr)
        propose_->setText(t("Propose ({marked} of {count})", {{"marked", draft_.size()}, {"count", fifths_}}));
    may_act_ = !state.paused || may.has(proto::Permission::resume);
    enable_buttons();
}

void TurnBar::enable_buttons() {
    for (int index = 0; index < buttons_->count(); ++index) {
        QWidget* button = buttons_->itemAt(index)->widget();
        button->setEnabled(may_act_ && !settling_.isActive() && (button != propose_ || std::ssize(draft_) == fifths_));
    }
}

bool TurnBar::toggle(Point point) {
    if (std::erase(draft_, point) > 0) return true;
    if (std::ssize(draft_) >= fifths_) return false;
    draft_.push_back(point);
    return true;
}

void TurnBar::build_buttons(const proto::RoomState& state) {
    clear_layout(buttons_);
    propose_ = nullptr;
    if (state.paused) {
        const proto::request::Play resume{.action = action::Resume{}, .game = state.game};
        set_role(add_button(t("Re&sume"), "resume", 1, [this, resume] { emit acted(resume); }), "primary");
        return;
    }
    const proto::TurnState& turn = state.turn.value();
    const auto act = [this, id = turn.id](const Action& action) { emit acted({.action = action, .turn = id}); };
    for (const proto::Open<Option>& option : turn.options) {
        add_button(RulesWording::option(option), "choose_" + word_of(option), 1,
                   [act, option] { act(action::Choose{option.known()}); });
    }
    for (int count = 1; count <= turn.most_fifths; ++count) {
        const QString number = QString::number(count);
        add_button(number, "declare_" + number, 4, [act, count] { act(action::Declare{count}); });
    }
    if (turn.action == TurnAction::propose && state.fifths) {
        fifths_ = state.fifths->count;
        propose_ = add_button({}, "propose", 1, [this, act] { act(action::Propose{draft_}); });
        set_role(propose_, "primary");
    }
}

QPushButton* TurnBar::add_button(const QString& text, const QString& name, int columns,
                                 std::function<void()> on_click) {
    QPushButton* button = make_button(text, qPrintable(name), std::move(on_click));
    buttons_->addWidget(button, buttons_->count() / columns, buttons_->count() % columns);
    return button;
}

}  // namespace gomoku::desktop
