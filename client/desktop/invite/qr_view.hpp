#pragma once

#include <QTimer>
#include <QWidget>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// A text as a QR code, which the server encodes. Blank until that has come.
class QrView : public QWidget {
    Q_OBJECT

public:
    explicit QrView(RemoteLink& link);

    void show_text(const QString& text);
    bool has_code() const { return !rows_.empty(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::string text_;
    std::vector<std::string> rows_;
    QTimer typing_;  ///< One request when the typing of an address pauses, not one for each key.
};

}  // namespace gomoku::desktop
