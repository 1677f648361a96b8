#pragma once

#include "client/desktop/link/archive_client.hpp"
#include "client/desktop/link/remote_link.hpp"
#include "client/desktop/start/paged_list.hpp"

namespace gomoku::desktop {

/// Finished games from the server's archive, newest first. It asks for them anew whenever it comes into view,
/// and while it is in view, when the server says that there are more.
class GameList : public PagedList {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { mine, recent };

    GameList(RemoteLink& link, Scope scope);

signals:
    void game_chosen(const gomoku::proto::ArchivedGame& game);

protected:
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void follow_link();
    void take_news(bool mine);
    void load();
    void load_if_stale();
    void show_games(const proto::GamePage& page);

    /// Takes the rows away, and says why there are none.
    void show_instead(const QString& text, const char* role = "muted");

    RemoteLink& link_;
    Scope scope_;
    ArchiveClient archive_;
    std::optional<Identity> identity_;  ///< The link's, as last seen. The list is that player's view of that server.
    proto::GamePage page_;
    std::optional<proto::GamePage> held_back_;  ///< It waits for the pointer to leave, so that no row moves under it.
    QPushButton* retry_;
    bool is_stale_ = false;
    QTimer rest_;  ///< While it runs, other people's games cause no request.
};

}  // namespace gomoku::desktop
