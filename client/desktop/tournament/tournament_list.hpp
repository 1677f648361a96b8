#pragma once

#include <QJsonArray>

#include "client/desktop/link/remote_link.hpp"
#include "client/desktop/start/paged_list.hpp"

namespace gomoku::desktop {

/// The tournaments that this player has entered or directs, newest first. It asks for them whenever it comes into view.
class TournamentList : public PagedList {
    Q_OBJECT

public:
    explicit TournamentList(RemoteLink& link);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow_player();
    void load();
    void show_page(const QJsonObject& page);
    QWidget* build_row(const QJsonObject& heading);

    /// Takes the rows away, and says why there are none.
    void show_instead(const QString& text, const char* role = "muted");

    RemoteLink& link_;
    ArchiveClient archive_;
    std::optional<Identity> identity_;
    QJsonArray shown_;
    QPushButton* browse_;
};

}  // namespace gomoku::desktop
