#include "client/desktop/replay/save_dialog.hpp"

#include <QFileDialog>
#include <QSaveFile>

#include "client/desktop/look/choices.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wall_time.hpp"

namespace gomoku::desktop {
namespace {

QString suffix_of(files::Format format) {
    return format == files::Format::moves ? "txt" : QString::fromUtf8(name_of(format));
}

/// The file's own, or else made of the time alone, since players' names may hold anything.
QString suggested_name(const proto::ArchivedGame& game, const GameFile* file, bool is_whole_file) {
    if (file != nullptr && !file->path.isEmpty()) {
        return QFileInfo(file->path).completeBaseName() + (is_whole_file ? "" : '-' + QString::number(file->shown + 1));
    }
    const QDateTime time = game.began ? local_time(*game.began) : QDateTime::currentDateTime();
    return "gomoku-" + time.toString("yyyy-MM-dd-HHmmss");
}

}  // namespace

SaveDialog::SaveDialog(Replay replay, const GameFile* file, Profile& profile, QWidget* parent)
    : QDialog(parent),
      replay_(std::move(replay)),
      file_(file),
      profile_(profile),
      format_(new QComboBox),
      all_games_(new QCheckBox),
      notes_(make_label({}, "notice", "save_notes")) {
    format_->setObjectName("format");
    format_->setAccessibleName(t("Format"));
    add_choice(format_, t("SGF: everything"), files::Format::sgf);
    add_choice(format_, t("RenLib library: variations, comments and labels"), files::Format::lib);
    add_choice(format_, t("PSQ: for Piskvork and Gomocup programs"), files::Format::psq);
    add_choice(format_, t("Move list: the moves alone, as text"), files::Format::moves);
    const std::size_t games = file_ != nullptr ? file_->reading.games.size() : 1;
    all_games_->setObjectName("all_games");
    all_games_->setText(t("All {count} games of the file", {{"count", games}}));
    all_games_->setChecked(games > 1);
    notes_->setAlignment(Qt::AlignTop);
    notes_->setMinimumHeight(54);

    QVBoxLayout* layout = set_up_dialog(this, t("Save the game"), 440);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(format_);
    layout->addWidget(all_games_);
    all_games_->setHidden(games == 1);
    layout->addWidget(notes_);
    layout->addLayout(make_dialog_buttons(this, t("Save…"), [this] { choose_file(); }));
    format_->setFocus();
    connect(format_, &QComboBox::currentIndexChanged, this, &SaveDialog::show_consequences);
    connect(all_games_, &QCheckBox::toggled, this, &SaveDialog::show_consequences);
    show_consequences();
}

void SaveDialog::complete_from(const Archive& archive, const LinkTiming& timing) {
    auto* client = new ArchiveClient(timing);
    client->setParent(this);
    const auto go_on = [this] {
        is_fetching_ = false;
        show_consequences();
    };
    connect(client, &ArchiveClient::failed, this, go_on);
    connect(client, &ArchiveClient::game_came, this, [this, go_on](const proto::ArchivedGame& game) {
        replay_ = Replay(game);
        go_on();
    });
    client->fetch_game(archive, QString::fromStdString(replay_.game().id));
    is_fetching_ = true;
    show_consequences();
}

void SaveDialog::show_consequences() {
    const auto format = chosen<files::Format>(format_);
    all_games_->setEnabled(files::holds_several_games(format));
    written_ = wants_all_games() ? write_all_games(*file_, format) : write_shown_game(replay_, file_, format);
    QStringList notes;
    for (const record::Phrase& warning : written_.warning_phrases)
        notes << t("Note: {warning}", {{"warning", translated(warning)}});
    if (written_.error) notes = {t("It cannot be saved so: {cause}", {{"cause", translated(written_.error_phrase)}})};
    notes_->setText(is_fetching_ ? t("Loading…") : notes.join('\n'));
    set_role(notes_, written_.error ? "bad" : "notice");
    findChild<QPushButton*>("accept")->setEnabled(!is_fetching_ && !written_.error);
}

void SaveDialog::choose_file() {
    const QString suffix = suffix_of(chosen<files::Format>(format_));
    const bool has_home = file_ != nullptr && !file_->path.isEmpty();
    const QString folder = has_home ? QFileInfo(file_->path).path() : profile_.games_folder();
    auto* dialog = new QFileDialog(this, windowTitle(), folder, "*." + suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggested_name(replay_.game(), file_, all_games_->isHidden() || wants_all_games()) + '.' +
                       suffix);
    // Queued, so that the file dialog has closed before this one does.
    connect(dialog, &QFileDialog::fileSelected, this, &SaveDialog::write_to, Qt::QueuedConnection);
    dialog->open();
}

void SaveDialog::write_to(const QString& path) {
    const QByteArray bytes = QByteArray::fromStdString(written_.text);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        notes_->setText(t("{file} could not be written: {cause}", {{"file", path}, {"cause", file.errorString()}}));
        set_role(notes_, "bad");
        return;
    }
    profile_.set_games_folder(QFileInfo(path).path());
    const auto format = chosen<files::Format>(format_);
    const bool is_whole = format == files::Format::sgf || format == files::Format::lib || written_.warnings.empty();
    emit saved(QFileInfo(path).fileName(), is_whole, wants_all_games());
    accept();
}

}  // namespace gomoku::desktop
