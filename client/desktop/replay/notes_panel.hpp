#pragma once

#include <QFrame>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

#include "client/desktop/replay/replay.hpp"

namespace gomoku::desktop {

/// What a record says at the step that is shown: its comment, and the ways on. It hides while it has nothing to show.
class NotesPanel : public QFrame {
    Q_OBJECT

public:
    NotesPanel();

    void show_replay(const Replay& replay);

signals:
    void comment_typed(const std::string& comment);
    void branch_chosen(gomoku::record::NodeId node);

private:
    void show_comment(const Replay& replay);
    void show_branches(const Study& study);

    QPlainTextEdit* comment_;
    record::NodeId commented_{};
    QLabel* branches_title_;
    QListWidget* branches_;
};

}  // namespace gomoku::desktop
