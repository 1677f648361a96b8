#pragma once

#include <QButtonGroup>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "client/desktop/replay/replay.hpp"

namespace gomoku::desktop {

/// The tools and buttons for editing a record. It only says what the user asks for.
class EditBar : public QFrame {
    Q_OBJECT

public:
    EditBar();

    void show_replay(const Replay& replay);

    /// What the user wants the next label to say. Empty for the next free letter.
    std::string label() const { return label_->text().trimmed().toStdString(); }

signals:
    void tool_chosen(gomoku::desktop::Tool tool);
    void side_to_move_chosen(gomoku::Color color);
    void pass_requested();
    void promotion_requested();
    void cut_requested();

    /// Nothing to stop.
    void computer_requested(std::optional<int> level);
    void end_requested();

private:
    QLayout* build_tools();
    QLayout* build_computer_row();

    QButtonGroup* tools_;
    QLabel* hint_;
    QLineEdit* label_;
    QComboBox* side_;
    QComboBox* level_;
    QPushButton* computer_ = nullptr;
    QPushButton* pass_;
    QPushButton* promote_;
    QPushButton* cut_;
    bool is_sparring_ = false;
};

}  // namespace gomoku::desktop
