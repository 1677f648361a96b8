#pragma once

#include <QLabel>
#include <QMainWindow>
#include <QStackedWidget>

#include "client/desktop/launch.hpp"
#include "client/desktop/link/local_link.hpp"
#include "client/desktop/link/remote_link.hpp"
#include "client/desktop/room/room_view.hpp"
#include "client/desktop/sound/sound.hpp"

namespace gomoku::desktop {

class RoomPage;
class StartPage;

/// Owns the links, and shows the page that fits: the room that one of them follows, or else the start page.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Launch& launch, const LinkTiming& timing = {});
    ~MainWindow() override;

signals:
    /// The game has begun to wait for this player, who is in another window.
    void attention_wanted();

    void sound_wanted(gomoku::desktop::Sound sound);

private:
    /// Makes the menus and pages anew, in the current language. The state is in the links, so nothing is lost.
    void build();
    void build_menus();
    void build_game_menu();
    void add_board_option(QMenu* menu, const QString& text, const QKeySequence& key, bool BoardOptions::* option);
    void add_language(QMenu* menu, const QString& text, Language language);

    Link* active_link();
    void show_page();
    void show_link_state();
    void show_whether_awaited();
    void sound_change();
    void invite();

    Profile profile_;
    RemoteLink remote_;
    LocalLink local_;
    QLabel* banner_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    StartPage* start_page_ = nullptr;
    RoomPage* room_page_ = nullptr;
    Awaited last_awaited_;
    std::optional<proto::RoomState> last_heard_;
};

}  // namespace gomoku::desktop
