#include "client/desktop/alerts.hpp"

namespace gomoku::desktop {

void Alerts::sound(Sound sound) {
    if (!profile_.sound_muted()) emit sound_wanted(sound);
}

void Alerts::sound_change(const std::optional<proto::RoomState>& before, const proto::Snapshot& room) {
    if (const auto heard = before ? sound_of(*before, room.state) : sound_of_entering(room)) sound(*heard);
}

void Alerts::note_awaited(const Awaited& awaited) {
    const bool is_news =
        (awaited.turn && awaited.turn != last_awaited_.turn) || (awaited.offer && awaited.offer != last_awaited_.offer);
    last_awaited_ = awaited;
    if (is_news && !window_.isActiveWindow()) emit attention_wanted();
}

void Alerts::call_for_attention() {
    sound(Sound::offer);
    if (!window_.isActiveWindow()) emit attention_wanted();
}

}  // namespace gomoku::desktop
