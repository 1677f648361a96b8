#pragma once

#include <QMainWindow>
#include <QStackedWidget>

#include "client/desktop/alerts.hpp"
#include "client/desktop/launch.hpp"
#include "client/desktop/link/fair_play.hpp"
#include "client/desktop/link/local_link.hpp"
#include "client/desktop/link/remote_link.hpp"
#include "client/desktop/look/double_click_guard.hpp"
#include "client/desktop/replay/viewer.hpp"

class QMimeData;

namespace gomoku::desktop {

class BoardPage;
class ConnectionBar;
class ReplayPage;
class RoomPage;
class StartPage;
class TournamentPage;

/// Owns the links and the viewer, and shows the page that fits: what the viewer has open, or else the room that a link
/// follows, or else the open tournament, or else the start page. A room is still followed behind a replay or the
/// standings.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Launch& launch, const LinkTiming& timing = {}, const Pace& pace = {});
    ~MainWindow() override;

signals:
    /// The game has begun to wait for this player, who is in another window.
    void attention_wanted();

    void sound_wanted(gomoku::desktop::Sound sound);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes the menus and pages anew, in the current language, with all that the user has typed and marked on them.
    void rebuild();
    void build();
    void build_start_page();
    void build_room_page(Link& link);
    void build_viewer_page();

    Link* active_link();
    bool is_playing_locally() const;
    void follow_room();
    void show_page();
    void show_whether_awaited();
    void invite();

    // In main_window_menus.cpp.
    void build_menus();
    void build_game_menu();
    void build_board_menu();
    QAction* add_board_option(QMenu* menu, const QString& text, const QKeySequence& key, bool BoardOptions::* option);
    void add_language(QMenu* menu, const QString& text, Language language);
    BoardUse board_use() const {
        return replay_page_ != nullptr && !is_viewer_behind_ ? BoardUse::replay : BoardUse::room;
    }
    void show_board_options();

    // In main_window_help.cpp.
    void build_help_menu();
    void offer_lessons(BoardPage& page);

    /// Opens that path of the server's web page, or says why it cannot.
    void open_help(const QString& path);

    // In main_window_accounts.cpp.
    void follow_account();
    void build_account_menu();
    void add_page_links(QMenu* menu);
    void link_people();

    /// With the token that this window has for that server, if any.
    Archive archive_at(const ServerAddress& server);

    // In main_window_records.cpp.
    void choose_file();
    void set_up_position();
    void ask_to_drop_work(const QString& question, const std::function<void()>& go_on);
    void paste();
    void open_data(const QMimeData& content);
    void replay_room_game(std::optional<Advice> advice);
    void save_game();
    void share_game();

    // In main_window_tournaments.cpp.
    void follow_tournaments();
    void build_tournament_page();
    void add_fixture_bar();
    void answer_summons();
    void go_to_standings();
    void leave_finished_board();
    void drop_notice_in_view();

    /// Asks first if that would leave a game under way.
    void go_to_board(const std::string& code);
    void enter_board(const std::string& code);

    DoubleClickGuard double_click_guard_;
    Profile profile_;
    Pace pace_;
    RemoteLink remote_;
    FairPlay fair_play_{remote_};
    LocalLink local_{pace_};
    Viewer viewer_;
    Alerts alerts_{profile_, *this};
    ConnectionBar* connection_bar_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    StartPage* start_page_ = nullptr;
    TournamentPage* tournament_page_ = nullptr;
    RoomPage* room_page_ = nullptr;
    QWidget* viewer_page_ = nullptr;
    ReplayPage* replay_page_ = nullptr;  ///< The viewer's page, unless the viewer is waiting.
    QAction* move_numbers_ = nullptr;
    QAction* save_ = nullptr;
    bool may_quit_ = false;
    bool is_viewer_behind_ = false;  ///< A game has begun over unsaved work, which comes back when the room is left.
    bool is_room_behind_ = false;    ///< The player has gone to the standings during their game.
    std::optional<proto::RoomState> last_room_;
};

}  // namespace gomoku::desktop
