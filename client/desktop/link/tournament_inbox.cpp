#include "client/desktop/link/tournament_inbox.hpp"

namespace gomoku::desktop {

TournamentInbox::TournamentInbox(Session& session) : session_(session) {
    connect(&session, &Session::received, this, [this](const proto::Message& message) {
        std::visit([this](const auto& content) { take(content); }, message);
    });
    connect(&session, &Session::went_offline, this, [this] {
        if (session_.server()) return;
        summonses_.clear();
        notice_.reset();
        calls_.clear();
        emit changed();
    });
}

void TournamentInbox::drop_summons(const std::string& room) {
    if (std::erase_if(summonses_, [&](const proto::Paired& paired) { return paired.room == room; }) > 0) emit changed();
}

void TournamentInbox::dismiss_notice() {
    notice_.reset();
    emit changed();
}

void TournamentInbox::dismiss_call() {
    if (!calls_.empty()) calls_.pop_front();
    emit changed();
}

void TournamentInbox::restate() {
    if (session_.is_connected() && !summonses_.empty()) emit summoned();
}

/// Those that still hold come again.
void TournamentInbox::take(const proto::Welcome& /*welcome*/) {
    summonses_.clear();
    emit changed();
}

void TournamentInbox::take(const proto::Paired& paired) {
    std::erase_if(summonses_, [&](const proto::Paired& older) { return older.tournament == paired.tournament; });
    summonses_.push_back(paired);
    emit changed();
    restate();
}

void TournamentInbox::take(const proto::HeldSeats& held) {
    for (const proto::HeldSeat& seat : held.rooms) {
        if (seat.listing.status == Status::finished) drop_summons(seat.listing.code);
    }
}

void TournamentInbox::take(const proto::TournamentNotice& notice) {
    notice_ = notice;
    emit changed();
    emit addressed();
}

void TournamentInbox::take(const proto::ArbiterCalled& call) {
    std::erase_if(calls_, [&](const proto::ArbiterCalled& older) {
        return older.tournament == call.tournament && older.entrant == call.entrant && older.room == call.room;
    });
    calls_.push_back(call);
    if (std::ssize(calls_) > tournament::most_entrants) calls_.pop_front();
    emit changed();
    emit addressed();
}

}  // namespace gomoku::desktop
