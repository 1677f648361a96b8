#pragma once

#include <QComboBox>
#include <QFrame>

#include "client/desktop/replay/viewer.hpp"

namespace gomoku::desktop {

/// What there is to say and choose about the open file: its games, their rule if it names none, its encoding
/// if that is an old one, and its warnings.
class FilePanel : public QFrame {
    Q_OBJECT

public:
    static bool has_content(const GameFile& file);

    /// Precondition: the viewer has a file.
    explicit FilePanel(Viewer& viewer);

private:
    QWidget* build_game_list();
    QWidget* build_rule_choice();
    void add_encoding_choice(QLayout* layout);
    void show_rule();

    Viewer& viewer_;
    QComboBox* rule_;
};

}  // namespace gomoku::desktop
