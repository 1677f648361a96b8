#pragma once

#include <QDialog>
#include <QLabel>
#include <QVBoxLayout>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// Who is watching the followed room. It asks anew when their number changes.
class SpectatorsDialog : public QDialog {
    Q_OBJECT

public:
    SpectatorsDialog(RemoteLink& link, QWidget* parent);

private:
    void ask();
    void show_list(const proto::SpectatorList& list);

    RemoteLink& link_;
    QVBoxLayout* rows_;
    QLabel* status_;
    std::optional<int> asked_at_;  ///< The room's count then.
    QTimer rest_;                  ///< While it runs, a crowd's coming and going causes no request.
};

}  // namespace gomoku::desktop
