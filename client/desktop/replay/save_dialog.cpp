#include "client/desktop/replay/save_dialog.hpp"

#include <QDateTime>
#include <QFileDialog>
#include <QSaveFile>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/start/choices.hpp"
#include "client/desktop/texts.hpp"
#include "client/files/files.hpp"
#include "common/record/judge.hpp"

namespace gomoku::desktop {
namespace {

QString suffix_of(files::Format format) {
    return format == files::Format::moves ? "txt" : QString::fromUtf8(name_of(format));
}

/// Made of the time alone, since players' names may hold anything.
QString suggested_name(const proto::ArchivedGame& game) {
    const QDateTime time = game.began ? QDateTime::fromMSecsSinceEpoch(game.began->time_since_epoch().count())
                                      : QDateTime::currentDateTime();
    return "gomoku-" + time.toString("yyyy-MM-dd-HHmmss");
}

}  // namespace

SaveDialog::SaveDialog(proto::ArchivedGame game, Profile& profile, QWidget* parent)
    : QDialog(parent),
      game_(std::move(game)),
      profile_(profile),
      format_(new QComboBox),
      notes_(make_label({}, "notice", "save_notes")) {
    format_->setObjectName("format");
    format_->setAccessibleName(t("Format"));
    add_choice(format_, t("SGF: the whole game"), files::Format::sgf);
    add_choice(format_, t("PSQ: for Piskvork and Gomocup programs"), files::Format::psq);
    add_choice(format_, t("Move list: the moves alone, as text"), files::Format::moves);
    notes_->setAlignment(Qt::AlignTop);
    notes_->setMinimumHeight(54);

    QVBoxLayout* layout = set_up_dialog(this, t("Save the game"), 440);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(format_);
    layout->addWidget(notes_);
    layout->addLayout(make_dialog_buttons(this, t("Save…"), [this] { choose_file(); }));
    format_->setFocus();
    connect(format_, &QComboBox::currentIndexChanged, this, &SaveDialog::show_consequences);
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
        game_ = game;
        go_on();
    });
    client->fetch_game(archive, QString::fromStdString(game_.id));
    is_fetching_ = true;
    show_consequences();
}

record::Written SaveDialog::written() const {
    auto game = to_record(game_);
    if (!game || !is_playable(game->rules))
        return record::Written::refused(record::phrase("This version of the client does not know the game's rules."));
    if (const auto misplaced = record::find_misplaced(*game)) return record::Written::refused(misplaced->phrase);

    const bool lacks_opening = game->rules.opening != Opening::free && game->opening.empty() && !game->moves.empty();
    if (lacks_opening) game->rules.opening = Opening::free;
    record::Written text = files::write(*game, chosen<files::Format>(format_));
    if (lacks_opening) {
        text.warn(record::phrase("The server has not told the opening's choices, so only its stones are saved."));
    }
    return text;
}

void SaveDialog::show_consequences() {
    const record::Written text = written();
    QStringList notes;
    for (const record::Phrase& warning : text.warning_phrases)
        notes << t("Note: {warning}", {{"warning", translated(warning)}});
    if (text.error) notes = {t("It cannot be saved so: {cause}", {{"cause", translated(text.error_phrase)}})};
    notes_->setText(is_fetching_ ? t("Loading…") : notes.join('\n'));
    set_role(notes_, text.error ? "bad" : "notice");
    findChild<QPushButton*>("accept")->setEnabled(!is_fetching_ && !text.error);
}

void SaveDialog::choose_file() {
    const QString suffix = suffix_of(chosen<files::Format>(format_));
    auto* dialog = new QFileDialog(this, windowTitle(), profile_.games_folder(), "*." + suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggested_name(game_) + '.' + suffix);
    // Queued, so that the file dialog has closed before this one does.
    connect(dialog, &QFileDialog::fileSelected, this, &SaveDialog::write_to, Qt::QueuedConnection);
    dialog->open();
}

void SaveDialog::write_to(const QString& path) {
    const QByteArray bytes = QByteArray::fromStdString(written().text);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        notes_->setText(t("{file} could not be written: {cause}", {{"file", path}, {"cause", file.errorString()}}));
        set_role(notes_, "bad");
        return;
    }
    profile_.set_games_folder(QFileInfo(path).path());
    emit saved(QFileInfo(path).fileName());
    accept();
}

}  // namespace gomoku::desktop
