#pragma once

#include <QWidget>

#include "client/desktop/profile.hpp"
#include "client/desktop/room/room_view.hpp"
#include "client/desktop/sound/sound.hpp"

namespace gomoku::desktop {

/// Decides when a window sounds, which it does unless the profile is muted, and when it asks for attention, which it
/// does only while the user is in another.
class Alerts final : public QObject {
    Q_OBJECT

public:
    Alerts(const Profile& profile, const QWidget& window) : profile_(profile), window_(window) {}

    void sound(Sound sound);

    /// `before` is nothing for a room that has just been entered.
    void sound_change(const std::optional<proto::RoomState>& before, const proto::Snapshot& room);

    /// Asks for attention once for each turn and each offer.
    void note_awaited(const Awaited& awaited);

    /// With a sound, for news that is not the room's.
    void call_for_attention();

signals:
    void sound_wanted(gomoku::desktop::Sound sound);
    void attention_wanted();

private:
    const Profile& profile_;
    const QWidget& window_;
    Awaited last_awaited_;
};

}  // namespace gomoku::desktop
