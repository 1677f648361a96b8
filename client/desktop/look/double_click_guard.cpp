#include "client/desktop/look/double_click_guard.hpp"

#include <QAbstractButton>
#include <QCoreApplication>

#include "client/desktop/board/board_widget.hpp"

namespace gomoku::desktop {

DoubleClickGuard::DoubleClickGuard() {
    QCoreApplication::instance()->installEventFilter(this);
}

bool DoubleClickGuard::eventFilter(QObject* target, QEvent* event) {
    const bool is_second = event->type() == QEvent::MouseButtonDblClick;
    if (!is_second && event->type() != QEvent::MouseButtonPress) return false;
    const auto* button = qobject_cast<QAbstractButton*>(target);
    if (button == nullptr && qobject_cast<BoardWidget*>(target) == nullptr) return false;

    const QString text = button != nullptr ? button->text() : QString();
    if (is_second) return pressed_ != target || pressed_text_ != text;
    pressed_ = target;
    pressed_text_ = text;
    return false;
}

}  // namespace gomoku::desktop
