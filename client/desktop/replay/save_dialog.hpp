#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>

#include "client/desktop/link/archive_client.hpp"
#include "client/desktop/profile.hpp"
#include "common/record/written.hpp"

namespace gomoku::desktop {

/// Asks for a format, says what that would lose or cannot hold, and then asks for a file and writes it whole or not
/// at all.
class SaveDialog : public QDialog {
    Q_OBJECT

public:
    SaveDialog(proto::ArchivedGame game, Profile& profile, QWidget* parent);

    /// Saves the archive's copy of the game, if that can be had: it knows more than a room does.
    void complete_from(const Archive& archive, const LinkTiming& timing);

signals:
    void saved(const QString& file_name);

private:
    record::Written written() const;
    void show_consequences();
    void choose_file();
    void write_to(const QString& path);

    proto::ArchivedGame game_;
    Profile& profile_;
    bool is_fetching_ = false;
    QComboBox* format_;
    QLabel* notes_;
};

}  // namespace gomoku::desktop
