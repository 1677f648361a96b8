#include "client/desktop/replay/viewer.hpp"

#include <QFileInfo>
#include <QPromise>
#include <QThreadPool>

#include "client/desktop/texts.hpp"
#include "client/files/files.hpp"

namespace gomoku::desktop {
namespace {

constexpr qsizetype max_errors_on_a_page = 8;

}  // namespace

QStringList GameFile::notes() const {
    QStringList lines;
    for (const auto* kind : {&reading.errors, &reading.warnings}) {
        for (const record::Note& note : *kind) lines << translated(files::located(name.toStdString(), note));
    }
    return lines;
}

Viewer::Viewer(const LinkTiming& timing) : client_(timing) {
    connect(&client_, &ArchiveClient::game_came, this,
            [this](const proto::ArchivedGame& game) { open_game(game, wanted_.value().first); });
    connect(&client_, &ArchiveClient::failed, this, [this](const FetchTrouble& trouble) { set_wait(trouble); });
    connect(&reader_, &QFutureWatcherBase::finished, this, &Viewer::finish_reading);
}

void Viewer::open_game(const proto::ArchivedGame& game, std::optional<Archive> archive) {
    replay_.emplace(game);
    archive_ = std::move(archive);
    file_.reset();
    set_wait(std::nullopt);
}

void Viewer::fetch(const Archive& archive, const QString& id) {
    wanted_ = {archive, id};
    fetch_again();
}

void Viewer::open_file(const QString& path) {
    const QFileInfo info(path);
    const auto read = [file = info.filesystemAbsoluteFilePath()](const record::ReadOptions& options) {
        return files::read_file(file, options);
    };
    if (info.exists() && !info.isFile()) {  // A pipe or a device could keep its reader for ever.
        set_wait(Unreadable{t("{file} is not a file.", {{"file", path}})});
    } else {
        start_reading({.name = info.fileName(), .read = read});
    }
}

void Viewer::open_text(const QString& text) {
    if (text.trimmed().isEmpty()) {
        set_wait(Unreadable{t("There is no text to paste. Copy some moves first, such as h8 i9 h9.")});
        return;
    }
    const auto read = [bytes = text.toStdString()](const record::ReadOptions& options) {
        return files::read_bytes(bytes, options);
    };
    start_reading({.name = t("Pasted text"), .read = read});
}

void Viewer::close() {
    replay_.reset();
    archive_.reset();
    file_.reset();
    set_wait(std::nullopt);
}

void Viewer::choose_game(std::size_t index) {
    file_.value().shown = index;
    replay_shown_game();
    emit game_changed();
}

void Viewer::choose_rule(Rule rule) {
    const GameFile& file = file_.value();
    start_reading({.name = file.name, .read = file.read, .chosen_rule = rule, .shown = file.shown});
}

void Viewer::stop_waiting() {
    set_wait(std::nullopt);
}

void Viewer::fetch_again() {
    set_wait(Loading{});
    client_.fetch_game(wanted_.value().first, wanted_.value().second);
}

void Viewer::start_reading(GameFile file) {
    set_wait(Loading{});
    const auto promise = std::make_shared<QPromise<GameFile>>();
    promise->start();
    reader_.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, file = std::move(file)]() mutable {
        file.reading = file.read({.rule = file.chosen_rule});
        promise->addResult(std::move(file));
        promise->finish();
    });
}

void Viewer::finish_reading() {
    if (reader_.isCanceled()) return;
    GameFile file = reader_.future().takeResult();
    if (file.reading.games.empty()) {
        set_wait(Unreadable{file.notes().mid(0, max_errors_on_a_page).join('\n')});
        return;
    }
    const auto position = file.chosen_rule && replay_ ? std::optional(replay_->position()) : std::nullopt;
    file.shown = std::min(file.shown, file.reading.games.size() - 1);
    file_ = std::move(file);
    archive_.reset();
    replay_shown_game();
    if (position) replay_->go_to(*position);
    set_wait(std::nullopt);
}

void Viewer::replay_shown_game() {
    const record::ReadGame& game = file_->reading.games.at(file_->shown);
    replay_.emplace(
        proto::from_record(game.record),
        game.illegal ? std::optional(files::located(file_->name.toStdString(), *game.illegal)) : std::nullopt);
}

void Viewer::set_wait(std::optional<Wait> wait) {
    client_.cancel();
    reader_.setFuture({});
    wait_ = std::move(wait);
    emit changed();
}

}  // namespace gomoku::desktop
