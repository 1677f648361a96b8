#pragma once

#include <source_location>

#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/main_window.hpp"
#include "tests/support/events.hpp"

namespace gomoku::test {

/// So that no test waits for the computer longer than it must.
inline constexpr desktop::Pace brisk{.pauses_before_moving = false, .analysis_nodes = 150'000};

/// Someone at a real client window, who looks at what is visible and uses the mouse and the keyboard.
/// Widgets are found by object name, in the topmost dialog first; each action first waits until its widget can be used.
class User {
public:
    using Caller = std::source_location;

    /// `arguments` are those of gomoku-client.
    explicit User(const QStringList& arguments, const desktop::LinkTiming& timing = {});

    desktop::MainWindow& window() { return window_; }

    bool sees(const QString& name) const { return find(name) != nullptr; }
    bool sees_whole(const QString& name) const;
    QRect place_of(const QString& name) const;
    bool can_use(const QString& name) const { return sees(name) && find(name)->isEnabled(); }

    /// The texts of all visible labels of that name, joined by "|".
    QString text(const QString& name) const;
    void await_text(const QString& name, const QString& part, Caller caller = Caller::current()) const;

    void click(const QString& name, Caller caller = Caller::current()) const;
    void click_labelled(const QString& name, const QString& label) const;

    /// The second half goes to whatever stands in that place once the window has reacted to the first.
    void double_click(const QString& name, const std::function<bool()>& has_reacted) const;

    void type(const QString& name, const QString& text, Caller caller = Caller::current()) const;
    void press_enter(const QString& name) const;

    /// Presses keys, such as "Ctrl+S", in this window.
    void press(const QString& keys);

    /// Picks the item of a combo box whose text starts so.
    void select(const QString& name, const QString& start) const;
    void choose_from_menu(const QString& text);

    /// Picks a file, or names a new one, in the dialog that is open.
    void choose_file(const QString& path) const;

    desktop::BoardWidget& board() const;
    void click_point(const std::string& point) const;

    /// The stones on the board in order, such as "h8 i9".
    std::string moves() const;
    void await_moves(const std::string& wanted, Caller caller = Caller::current()) const;

    QString room_code() const;

    QWidget* await_usable(const QString& name, Caller caller = Caller::current()) const;

private:
    QWidget* find(const QString& name) const;

    desktop::MainWindow window_;
};

/// The two click their moves in turn, beginning with `mover`, until both have seen the last.
void play(const User& mover, const User& other, const std::string& moves);

}  // namespace gomoku::test
