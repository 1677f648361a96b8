#pragma once

#include <QFutureWatcher>
#include <set>

#include "client/desktop/link/archive_client.hpp"
#include "client/desktop/replay/replay.hpp"
#include "common/record/reading.hpp"

namespace gomoku::desktop {

/// A file or a pasted text, with the games that were read from it.
struct GameFile {
    QString name;
    std::function<record::Reading(const record::ReadOptions&)> read;  ///< Safe to call on any thread.
    std::optional<Rule> chosen_rule;
    std::optional<std::string> chosen_encoding;
    record::Reading reading;
    std::size_t shown = 0;
    QString path;  ///< Empty for a text.

    /// The errors and then the warnings, each with the name and its line.
    QStringList notes() const;
};

struct Unreadable {
    QString cause;
};

/// What is open for replay, from a server or a file. What was open stays until its successor has been had. Whatever
/// would drop unsaved work first asks for consent.
class Viewer : public QObject {
    Q_OBJECT

public:
    struct Loading {};
    using Wait = std::variant<Loading, FetchTrouble, Unreadable>;

    explicit Viewer(const LinkTiming& timing);

    /// `archive` is where the game is kept, if anywhere. It opens with that advice asked for.
    void open_game(const proto::ArchivedGame& game, const std::optional<Archive>& archive,
                   std::optional<Advice> advice = {});
    void fetch(const Archive& archive, const QString& id, std::optional<Advice> advice = {});

    // These read on another thread, since a large file takes seconds.
    void open_file(const QString& path);
    void open_text(const QString& text);

    /// An empty board, to be edited.
    void open_new(const Rules& rules);

    void close();

    bool has_unsaved_work() const { return is_shown_game_unsaved_ || !unsaved_games_.empty(); }
    void note_edit() { is_edited_ = is_shown_game_unsaved_ = true; }

    /// Saved or not, what is open differs from its source.
    bool is_edited() const { return is_edited_; }
    void note_saved(bool all_games);

    /// Puts what has been made of the shown game into the file's reading.
    void keep_edits();

    std::optional<Replay>& replay() { return replay_; }
    const std::optional<Archive>& archive() const { return archive_; }
    const std::optional<GameFile>& file() const { return file_; }

    // Precondition of these three: there is a file.

    void choose_game(std::size_t index);

    /// Reads the file again, as played by that rule.
    void choose_rule(Rule rule);

    /// Likewise, in that encoding.
    void choose_encoding(const std::string& encoding);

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

    /// Nothing happens unless `go_on` is called.
    void consent_needed(const QString& question, const std::function<void()>& go_on);

private:
    void with_consent(const std::function<void()>& go_on);
    void read_again(const GameFile& file);
    void show(std::optional<Replay> replay, std::optional<Archive> archive, std::optional<GameFile> file);
    void start_reading(GameFile file);
    void finish_reading();

    /// Drops whatever is on its way, and announces the new state.
    void set_wait(std::optional<Wait> wait);

    ArchiveClient client_;
    QFutureWatcher<GameFile> reader_;
    std::optional<std::pair<Archive, QString>> wanted_;
    std::optional<Advice> wanted_advice_;
    std::optional<Wait> wait_;
    std::optional<Replay> replay_;
    std::optional<Archive> archive_;
    std::optional<GameFile> file_;
    bool is_edited_ = false;
    bool is_shown_game_unsaved_ = false;
    std::set<std::size_t> unsaved_games_;  ///< The file's others.
};

}  // namespace gomoku::desktop
