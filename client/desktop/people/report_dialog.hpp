#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// Tells the moderators of a player, and says whether that has worked.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Session& session, const proto::Person& person, QWidget* parent);

private:
    void send();
    void take_reply(const std::optional<proto::Error>& error);

    Session& session_;
    std::string player_;
    QComboBox* cause_;
    QLineEdit* text_;
    QLabel* status_;
    bool is_unanswered_ = false;
};

}  // namespace gomoku::desktop
