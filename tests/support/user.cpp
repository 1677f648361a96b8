#include "tests/support/user.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTest>

#include "tests/support/points.hpp"

namespace gomoku::test {

User::User(const QStringList& arguments, const desktop::LinkTiming& timing)
    : window_(std::get<desktop::Launch>(desktop::parse_launch(QStringList{"gomoku-client"} + arguments)), timing) {
    window_.show();
}

QWidget* User::find(const QString& name) const {
    for (QWidget* widget : window_.findChildren<QWidget*>(name)) {
        if (widget->isVisible()) return widget;
    }
    return nullptr;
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
