#include "client/desktop/replay/viewer.hpp"

#include <QFileInfo>
#include <QPromise>
#include <QThreadPool>

#include "client/desktop/texts.hpp"
#include "client/files/files.hpp"

namespace gomoku::desktop {
namespace {

Replay replay_of(const GameFile& file) {
    const record::ReadGame& game = file.reading.games.at(file.shown);
    return {game, game.illegal ? std::optional(files::located(file.name.toStdString(), *game.illegal)) : std::nullopt};
}

/// The file as it is to be read again.
GameFile unread(const GameFile& file) {
    return {file.name, file.read, file.chosen_rule, file.chosen_encoding, {}, file.shown, file.path};
}

}  // namespace

QStringList GameFile::notes() const {
    QStringList lines;
    for (const auto* kind : {&reading.errors, &reading.warnings}) {
        for (const record::Note& note : *kind) lines << translated(files::located(name.toStdString(), note));
    }
    return lines;
}

Viewer::Viewer(const LinkTiming& timing) : client_(timing) {
    connect(&client_, &ArchiveClient::game_came, this, [this](const proto::ArchivedGame& game) {
        show(Replay(game, wanted_advice_), wanted_.value().first, std::nullopt);
    });
    connect(&client_, &ArchiveClient::failed, this, [this](const FetchTrouble& trouble) { set_wait(trouble); });
    connect(&reader_, &QFutureWatcherBase::finished, this, &Viewer::finish_reading);
}

void Viewer::open_game(const proto::ArchivedGame& game, const std::optional<Archive>& archive,
                       std::optional<Advice> advice) {
    with_consent([=, this] { show(Replay(game, advice), archive, std::nullopt); });
}

void Viewer::fetch(const Archive& archive, const QString& id, std::optional<Advice> advice) {
    with_consent([=, this] {
        wanted_ = {archive, id};
        wanted_advice_ = advice;
        fetch_again();
    });
}

void Viewer::open_file(const QString& path) {
    const QFileInfo info(path);
    const auto read = [file = info.filesystemAbsoluteFilePath()](const record::ReadOptions& options) {
        return files::read_file(file, options);
    };
    if (info.exists() && !info.isFile()) {  // A pipe or a device could keep its reader for ever.
        set_wait(Unreadable{t("{file} is not a file.", {{"file", path}})});
    } else {
        with_consent([=, this] { start_reading({.name = info.fileName(), .read = read, .path = path}); });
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
    with_consent([=, this] { start_reading({.name = t("Pasted text"), .read = read}); });
}

void Viewer::open_new(const Rules& rules) {
    with_consent([=, this] {
        Replay replay(proto::from_record({.rules = rules}));
        replay.set_tool(Tool::black);
        show(std::move(replay), std::nullopt, std::nullopt);
    });
}

void Viewer::close() {
    with_consent([this] { show(std::nullopt, std::nullopt, std::nullopt); });
}

void Viewer::note_saved(bool all_games) {
    keep_edits();
    is_shown_game_unsaved_ = false;
    if (all_games) unsaved_games_.clear();
}

void Viewer::keep_edits() {
    if (!file_ || !is_shown_game_unsaved_) return;
    record::ReadGame& game = file_->reading.games.at(file_->shown);
    game.record = replay_->study().game();
    game.tree = replay_->study().tree();
    if (!replay_->fault()) game.illegal.reset();
}

void Viewer::choose_game(std::size_t index) {
    keep_edits();
    if (is_shown_game_unsaved_) unsaved_games_.insert(file_.value().shown);
    is_shown_game_unsaved_ = unsaved_games_.erase(index) > 0;
    file_.value().shown = index;
    replay_ = replay_of(*file_);
    emit game_changed();
}

void Viewer::choose_rule(Rule rule) {
    GameFile file = unread(file_.value());
    file.chosen_rule = rule;
    read_again(file);
}

void Viewer::choose_encoding(const std::string& encoding) {
    GameFile file = unread(file_.value());
    file.chosen_encoding = encoding;
    read_again(file);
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
        file.reading = file.read({.rule = file.chosen_rule, .encoding = file.chosen_encoding});
        promise->addResult(std::move(file));
        promise->finish();
    });
}

void Viewer::finish_reading() {
    if (reader_.isCanceled()) return;
    GameFile file = reader_.future().takeResult();
    if (file.reading.games.empty()) {
        set_wait(Unreadable{file.notes().join('\n')});
        return;
    }
    file.shown = std::min(file.shown, file.reading.games.size() - 1);
    Replay replay = replay_of(file);
    if (replay_ && (file.chosen_rule || file.chosen_encoding)) replay.study().go_to_step(replay_->study().step());
    show(std::move(replay), std::nullopt, std::move(file));
}

void Viewer::with_consent(const std::function<void()>& go_on) {
    if (has_unsaved_work()) {
        emit consent_needed(t("Your changes to the record are not saved. Drop them?"), go_on);
    } else {
        go_on();
    }
}

void Viewer::read_again(const GameFile& file) {
    if (is_edited_) {
        emit consent_needed(t("This reads the original again, without your changes. Drop them?"),
                            [this, file] { start_reading(file); });
    } else {
        start_reading(file);
    }
}

void Viewer::show(std::optional<Replay> replay, std::optional<Archive> archive, std::optional<GameFile> file) {
    replay_ = std::move(replay);
    archive_ = std::move(archive);
    file_ = std::move(file);
    is_edited_ = is_shown_game_unsaved_ = false;
    unsaved_games_.clear();
    set_wait(std::nullopt);
}

void Viewer::set_wait(std::optional<Wait> wait) {
    client_.cancel();
    reader_.setFuture({});
    wait_ = std::move(wait);
    emit changed();
}

}  // namespace gomoku::desktop
