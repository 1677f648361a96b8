#pragma once

#include "client/desktop/link/archive_client.hpp"
#include "client/desktop/link/remote_link.hpp"
#include "client/desktop/start/paged_list.hpp"

namespace gomoku::desktop {

/// Finished games from the server's archive, newest first. It asks for them anew whenever it comes into view.
class GameList : public PagedList {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { mine, recent };

    GameList(RemoteLink& link, Scope scope);

signals:
    void game_chosen(const gomoku::proto::ArchivedGame& game);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow_link();
    void load();
    void show_games(const proto::GamePage& page);

    /// Takes the rows away, and says why there are none.
    void show_instead(const QString& text, const char* role = "muted");

    RemoteLink& link_;
    Scope scope_;
    ArchiveClient archive_;
    std::optional<Identity> identity_;  ///< The link's, as last seen. The list is that player's view of that server.
    proto::GamePage page_;
    QPushButton* retry_;
};

}  // namespace gomoku::desktop
