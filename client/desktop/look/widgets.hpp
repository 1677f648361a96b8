#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>
#include <functional>

// Makers of the small widgets that all pages use. `role` picks a look from style.qss, and `name` is the object name,
// by which tests and accessibility tools find a widget.

namespace gomoku::desktop {

void set_role(QWidget* widget, const char* role);

/// A wrapping label. Like all labels here it shows plain text, so that no name can bring markup.
QLabel* make_label(const QString& text, const char* role = "", const char* name = "");

/// A one-line label that ends in an ellipsis where it is too narrow for its text.
QLabel* make_elided_label(const char* role, const char* name = "");

/// For what is wrong with a field, under which it belongs. It is hidden while nothing is, and again once the user
/// edits.
QLabel* make_problem_label(const QLineEdit* field, const char* name);

void show_unless_empty(QLabel* label, const QString& text);

QPushButton* make_button(const QString& text, const char* name, std::function<void()> on_click, const char* role = "");

/// Adds a line of news across the window, and gives its label.
QLabel* add_strip(QLayout* layout, const char* name, std::initializer_list<QPushButton*> buttons);

/// Takes a label that add_strip() gave. With no text, its strip is hidden.
void show_strip(QLabel* label, const QString& text);

/// Lets the widget scroll up and down where the window is too low for it.
QScrollArea* make_scrollable(QWidget* content);

/// Moves an item to the end of a list that is being put in order. While the pointer is over `area` only new items are
/// placed, so that none moves away from under a click.
void place_last(QLayout* list, QWidget* item, const QWidget* area);

/// Takes all widgets out. They are deleted later, since a click on one of them may have led here.
void clear_layout(QLayout* layout);

/// Asks without blocking, and calls `on_yes` if the user agrees. The question goes when `parent` does.
void ask_to_confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> on_yes);

/// The property of a dialog that shows what cannot be had again, and so gives way to no game.
inline constexpr const char* kept_open = "kept_open";

/// Makes the dialog one that is deleted when it closes, and gives its layout.
QVBoxLayout* set_up_dialog(QDialog* dialog, const QString& title, int width);

/// A row with Cancel, which rejects the dialog, and `accept_text`, which accepts it or else calls `on_accept`.
QLayout* make_dialog_buttons(QDialog* dialog, const QString& accept_text, std::function<void()> on_accept = {});

}  // namespace gomoku::desktop
