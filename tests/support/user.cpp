#include "tests/support/user.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTest>

#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

int windows_under(const QWidget& widget) {
    const QWidget* below = widget.window()->parentWidget();
    return below == nullptr ? 0 : 1 + windows_under(*below);
}

}  // namespace

User::User(const QStringList& arguments, const desktop::LinkTiming& timing)
    : window_(std::get<desktop::Launch>(desktop::parse_launch(QStringList{"gomoku-client"} + arguments)), timing,
              brisk) {
    window_.show();
}

QWidget* User::find(const QString& name) const {
    QWidget* topmost = nullptr;
    for (QWidget* widget : window_.findChildren<QWidget*>(name)) {
        if (widget->isVisible() && (topmost == nullptr || windows_under(*widget) > windows_under(*topmost)))
            topmost = widget;
    }
    return topmost;
}

QWidget* User::await_usable(const QString& name, Caller caller) const {
    wait_until([&] { return can_use(name); }, caller);
    return find(name);
}

QString User::text(const QString& name) const {
    QStringList texts;
    for (const QWidget* widget : window_.findChildren<QWidget*>(name)) {
        if (widget->isVisible())
            texts << widget->property("text").toString() + widget->property("plainText").toString();
    }
    return texts.join('|');
}

void User::await_text(const QString& name, const QString& part, Caller caller) const {
    wait_until([&] { return text(name).contains(part); }, caller);
}

void User::click(const QString& name, Caller caller) const {
    QTest::mouseClick(await_usable(name, caller), Qt::LeftButton);
}

void User::click_labelled(const QString& name, const QString& label) const {
    await_text(name, label);
    const auto buttons = window_.findChildren<QAbstractButton*>(name);
    const auto is_it = [&](const QAbstractButton* button) {
        return button->isVisible() && button->text().contains(label);
    };
    QTest::mouseClick(*std::ranges::find_if(buttons, is_it), Qt::LeftButton);
}

void User::double_click(const QString& name, const std::function<bool()>& has_reacted) const {
    const QWidget* first = await_usable(name);
    const QPoint spot = first->mapTo(&window_, first->rect().center());
    click(name);
    wait_until(has_reacted);
    QWidget* second = window_.childAt(spot);
    const QPointF position = second->mapFrom(&window_, spot);
    for (const auto type : {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease}) {
        const Qt::MouseButtons held = type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event(type, position, window_.mapToGlobal(spot), Qt::LeftButton, held, Qt::NoModifier);
        QApplication::sendEvent(second, &event);
    }
}

QRect User::place_of(const QString& name) const {
    const QWidget* widget = find(name);
    return widget == nullptr ? QRect() : QRect(widget->mapTo(&window_, QPoint()), widget->size());
}

bool User::sees_whole(const QString& name) const {
    const QWidget* widget = find(name);
    if (widget == nullptr) return false;
    for (const QWidget* frame = widget->parentWidget(); frame != nullptr; frame = frame->parentWidget()) {
        if (!frame->rect().contains(QRect(widget->mapTo(frame, QPoint()), widget->size()))) return false;
    }
    return true;
}

void User::type(const QString& name, const QString& text, Caller caller) const {
    QWidget* field = await_usable(name, caller);
    QApplication::clipboard()->setText(text);  // QTest can type ASCII only.
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keySequence(field, QKeySequence::Paste);
}

void User::press_enter(const QString& name) const {
    QTest::keyClick(await_usable(name), Qt::Key_Return);
}

void User::press(const QString& keys) {
    window_.activateWindow();
    wait_until([&] { return window_.isActiveWindow(); });
    QTest::keySequence(&window_, QKeySequence(keys));
}

void User::select(const QString& name, const QString& start) const {
    auto& box = dynamic_cast<QComboBox&>(*await_usable(name));
    const int index = box.findText(start, Qt::MatchStartsWith);
    if (index < 0) throw std::runtime_error(name.toStdString() + " does not offer " + start.toStdString());
    box.setFocus();
    // By arrows alone, since Home may be a shortcut of the page.
    const int steps = index - box.currentIndex();
    for (int step = 0; step < std::abs(steps); ++step) QTest::keyClick(&box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
}

void User::choose_from_menu(const QString& text) {
    const auto actions = window_.findChildren<QAction*>();
    const auto action = std::ranges::find(actions, text, &QAction::text);
    if (action == actions.end()) throw std::runtime_error("no menu has " + text.toStdString());
    (*action)->trigger();
}

void User::choose_file(const QString& path) const {
    dynamic_cast<QAbstractItemView&>(*await_usable("fileNameEdit")->window()->findChild<QWidget*>("listView"))
        .clearSelection();  // As typing does, where the field has the focus.
    type("fileNameEdit", path);
    press_enter("fileNameEdit");
}

desktop::BoardWidget& User::board() const {
    return dynamic_cast<desktop::BoardWidget&>(*await_usable("board"));
}

void User::click_point(const std::string& point) const {
    // A little off centre, as a hand would.
    const desktop::BoardGeometry geometry = board().board_geometry();
    const QPointF position = geometry.center_of(at(point)) + QPointF(0.3, -0.2) * geometry.cell();
    QTest::mouseClick(&board(), Qt::LeftButton, {}, position.toPoint());
}

std::string User::moves() const {
    std::string text;
    for (const Move& move : board().view().moves)
        text += (text.empty() ? "" : " ") + (move ? to_string(*move) : "pass");
    return text;
}

void User::await_moves(const std::string& wanted, Caller caller) const {
    wait_until([&] { return sees("board") && moves() == wanted; }, caller);
}

QString User::room_code() const {
    await_text("room_title", " ");
    return text("room_title").right(6);
}

void play(const User& mover, const User& other, const std::string& moves) {
    std::pair users{&mover, &other};
    for (const Point point : points(moves)) {
        wait_until([&] { return users.first->board().view().in_hand.has_value(); });
        users.first->click_point(to_string(point));
        wait_until([&] { return mover.moves().ends_with(to_string(point)) && other.moves() == mover.moves(); });
        std::swap(users.first, users.second);
    }
}

}  // namespace gomoku::test
