#pragma once

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <functional>

// Makers of the small widgets that all pages use. `role` picks a look from style.qss, and `name` is the object name,
// by which tests and accessibility tools find a widget.

namespace gomoku::desktop {

void set_role(QWidget* widget, const char* role);

/// A wrapping label. Like all labels here it shows plain text, so that no name can bring markup.
QLabel* make_label(const QString& text, const char* role = "", const char* name = "");

/// A one-line label that ends in an ellipsis where it is too narrow for its text.
QLabel* make_elided_label(const char* role, const char* name = "");

QPushButton* make_button(const QString& text, const char* name, std::function<void()> on_click, const char* role = "");

/// Lets the widget scroll up and down where the window is too low for it.
QScrollArea* make_scrollable(QWidget* content);

/// Asks without blocking, and calls `on_yes` if the user agrees. The question goes when `parent` does.
void ask_to_confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> on_yes);

/// A row with Cancel and `accept_text`, which reject and accept the dialog.
QLayout* make_dialog_buttons(QDialog* dialog, const QString& accept_text);

}  // namespace gomoku::desktop
