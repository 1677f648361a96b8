#pragma once

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// Knows whether this player has a seat in a rated or tournament game under way, and so may not consult the computer.
class FairPlay final : public QObject {
    Q_OBJECT

public:
    explicit FairPlay(RemoteLink& link);

    bool is_competing() const;

    /// Of rooms that are not followed only the server knows all. It is asked only while this is watched.
    void set_watched(bool watched);

    /// Asks anew, since no news comes of other rooms while one is followed.
    void restate();

signals:
    /// is_competing() may have changed.
    void changed();

private:
    bool is_in_followed_room() const;
    bool is_followed(const std::string& code) const { return link_.room() && link_.room()->state.code == code; }

    RemoteLink& link_;
    bool is_watched_ = false;
    bool was_in_followed_room_ = false;
    std::optional<bool> servers_word_;
};

}  // namespace gomoku::desktop
