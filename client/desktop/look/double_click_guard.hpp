#pragma once

#include <QPointer>
#include <QWidget>

namespace gomoku::desktop {

/// Drops the second half of a double click if the first has put another button, another text or a board under it.
class DoubleClickGuard final : public QObject {
public:
    /// It guards the whole application for as long as it lives.
    DoubleClickGuard();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QPointer<QObject> pressed_;
    QString pressed_text_;
};

}  // namespace gomoku::desktop
