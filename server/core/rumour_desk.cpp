#include "server/core/rumour_desk.hpp"

#include "common/overloaded.hpp"

namespace gomoku::server {

void take_rumour(Realm& realm, const Rumour& rumour, Instant now) {
    const Overloaded take{
        [&](const rumour::WrongGuess& guess) { realm.gatekeeper.hear(guess, now); },
        [&](const rumour::PasswordGuess& guess) { realm.guesses.hear(guess, now); },
        [&](const rumour::DeviceCodeIssued& issued) { realm.device_codes.hear(issued, now); },
        [&](const rumour::DeviceCodeUsed& used) { realm.device_codes.hear(used); },
        [&](const rumour::SetupCode& code) { realm.other_setup_codes.insert(code.hash); },
        [&](const rumour::Happened& happened) { realm.activity.hear(happened); },
        [&](const rumour::GameListed& game) { realm.feeds.note_end(game); },
        [&](const rumour::SeeksCancelled& seeks) { realm.seeks.end_all_of(seeks.player, std::nullopt); },
        [&](const rumour::Word& word) { realm.players.tell(word.player, word.message); },
    };
    std::visit(take, rumour);
}

}  // namespace gomoku::server
