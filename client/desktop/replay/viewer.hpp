#pragma once

#include <QFutureWatcher>

#include "client/desktop/link/archive_client.hpp"
#include "client/desktop/replay/replay.hpp"
#include "common/record/reading.hpp"

namespace gomoku::desktop {

/// A file or a pasted text, with the games that were read from it.
struct GameFile {
    QString name;
    std::function<record::Reading(const record::ReadOptions&)> read;  ///< Safe to call on any thread.
    std::optional<Rule> chosen_rule;
    record::Reading reading;
    std::size_t shown = 0;

    /// The errors and then the warnings, each with the name and its line.
    QStringList notes() const;
};

struct Unreadable {
    QString cause;
};

/// What is open for replay, from a server or a file. What was open stays until its successor has been had.
class Viewer : public QObject {
    Q_OBJECT

public:
    struct Loading {};
    using Wait = std::variant<Loading, FetchTrouble, Unreadable>;

    explicit Viewer(const LinkTiming& timing);

    /// `archive` is where the game is kept, if anywhere.
    void open_game(const proto::ArchivedGame& game, std::optional<Archive> archive);
    void fetch(const Archive& archive, const QString& id);

    // These read on another thread, since a large file takes seconds.
    void open_file(const QString& path);
    void open_text(const QString& text);

    void close();

    std::optional<Replay>& replay() { return replay_; }
    const std::optional<Archive>& archive() const { return archive_; }
    const std::optional<GameFile>& file() const { return file_; }

    // Precondition of these two: there is a file.

    void choose_game(std::size_t index);

    /// Reads the file again, as played by that rule.
    void choose_rule(Rule rule);

    /// Set while a game is on its way, and after it has failed to come.
    const std::optional<Wait>& wait() const { return wait_; }
    void stop_waiting();

    /// Precondition: the wait is a FetchTrouble.
    void fetch_again();

signals:
    /// Something else is open or awaited, or nothing any more.
    void changed();

    /// Another game of the same file is shown.
    void game_changed();

private:
    void start_reading(GameFile file);
    void finish_reading();
    void replay_shown_game();

    /// Drops whatever is on its way, and announces the new state.
    void set_wait(std::optional<Wait> wait);

    ArchiveClient client_;
    QFutureWatcher<GameFile> reader_;
    std::optional<std::pair<Archive, QString>> wanted_;
    std::optional<Wait> wait_;
    std::optional<Replay> replay_;
    std::optional<Archive> archive_;
    std::optional<GameFile> file_;
};

}  // namespace gomoku::desktop
