#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>

#include "client/desktop/profile.hpp"
#include "client/desktop/replay/saving.hpp"

namespace gomoku::desktop {

/// Asks for a format, says what that would lose or cannot hold, and then asks for a file and writes it whole or not
/// at all.
class SaveDialog : public QDialog {
    Q_OBJECT

public:
    /// `file` is where the game is from, if anywhere. It must outlive the dialog.
    SaveDialog(Replay replay, const GameFile* file, Profile& profile, QWidget* parent);

    /// Saves the archive's copy of the game, if that can be had: it knows more than a room does.
    void complete_from(const Archive& archive, const LinkTiming& timing);

signals:
    /// `is_whole` if all edits of the game are in the file.
    void saved(const QString& file_name, bool is_whole, bool has_all_games);

private:
    bool wants_all_games() const { return all_games_->isEnabled() && all_games_->isChecked(); }
    void show_consequences();
    void choose_file();
    void write_to(const QString& path);

    Replay replay_;
    const GameFile* file_;
    Profile& profile_;
    bool is_fetching_ = false;
    record::Written written_;
    QComboBox* format_;
    QCheckBox* all_games_;
    QLabel* notes_;
};

}  // namespace gomoku::desktop
