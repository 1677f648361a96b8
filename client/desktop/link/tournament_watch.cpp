#include "client/desktop/link/tournament_watch.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::desktop {
namespace {

/// A state's size grows with its entrants, and so does the number of those who fetch it.
constexpr Duration rest_per_entrant{25};

/// Precondition: the update's layout is the state's.
void bring_up_to_date(proto::TournamentState& state, const proto::TournamentUpdate& update) {
    state.heading.revision = update.revision;
    state.heading.status = update.status;
    state.heading.next_round = update.next_round;
    state.standings = update.standings;
    if (state.pairings.empty()) return;
    std::vector<proto::PairedGame>& games = state.pairings.back().games;
    for (std::size_t board = 0; board < std::min(games.size(), update.results.size()); ++board)
        games[board].result = update.results[board];
}

}  // namespace

TournamentWatch::TournamentWatch(Session& session) : session_(session), client_(session.timing()) {
    for (QTimer* timer : {&rest_, &retry_}) timer->setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &TournamentWatch::catch_up);
    connect(&retry_, &QTimer::timeout, this, &TournamentWatch::restate);
    connect(&session, &Session::received, this, &TournamentWatch::take);
    connect(&session, &Session::standing_changed, this, &TournamentWatch::follow_player);
    connect(&session, &Session::went_offline, this, [this] {
        client_.cancel();
        asking_ = Asking::nothing;
    });
    connect(&client_, &ArchiveClient::tournament_came, this, &TournamentWatch::take_state);
    connect(&client_, &ArchiveClient::failed, this, [this](const FetchTrouble& trouble) { try_again_later(trouble); });
}

void TournamentWatch::open(const std::string& id) {
    if (id == id_ && server_ == session_.server()) return;
    server_ = session_.server();
    reset(id);
    restate();
    emit opened();
}

void TournamentWatch::close() {
    set_watched(false);
    reset({});
    emit opened();
}

void TournamentWatch::reset(const std::string& id) {
    id_ = id;
    state_.reset();
    latest_.reset();
    obstacle_.reset();
    asking_ = Asking::nothing;
    client_.cancel();
    rest_.stop();
    retry_.stop();
}

void TournamentWatch::follow_player() {
    if (std::exchange(identity_, session_.identity()) == identity_) return;
    reset(std::string(id_));
    emit changed();
}

void TournamentWatch::set_watched(bool watched) {
    if (std::exchange(is_watched_, watched) == watched) return;
    if (!watched && session_.is_connected()) session_.ask(proto::request::UnwatchTournament{});
    restate();
}

void TournamentWatch::restate() {
    if (id_.empty() || !session_.is_connected()) return;
    if (session_.server() != server_) {
        close();
    } else if (is_watched_) {
        session_.ask(proto::request::WatchTournament{id_}, [this, id = id_](const auto& error) {
            if (!error || id != id_) return;
            if (is_temporary(*error)) {
                try_again_later(*error);
            } else {
                give_up(*error);
            }
        });
    }
}

void TournamentWatch::ask(const proto::Request& request) {
    session_.settle();
    asking_ = Asking::awaits_reply;
    session_.ask(request, [this, id = id_](const auto& error) {
        if (id != id_) return;
        asking_ = error ? Asking::nothing : Asking::awaits_state;
        if (error) {
            emit changed();
            emit refused(*error);
        } else {
            fetch();
        }
    });
    emit changed();
}

void TournamentWatch::take(const proto::Message& message) {
    const auto* deletion = std::get_if<proto::TournamentDeleted>(&message);
    if (deletion != nullptr && deletion->tournament == id_) give_up(Deleted{});
    const auto* update = std::get_if<proto::TournamentUpdate>(&message);
    if (update == nullptr || update->tournament != id_) return;
    latest_ = *update;
    if (state_) obstacle_.reset();
    catch_up();
}

void TournamentWatch::take_state(const proto::TournamentState& state) {
    state_ = state;
    state_->standings.resize(std::min(state.standings.size(), proto::TournamentUpdate::most_places));
    obstacle_.reset();
    if (asking_ == Asking::awaits_state) asking_ = Asking::nothing;
    rest_.start(rest_per_entrant * std::clamp(state.heading.entrant_count, 1, tournament::most_entrants));
    catch_up();
}

void TournamentWatch::catch_up() {
    if (!latest_) return;
    if (!state_ || latest_->layout > state_->heading.revision) {
        if (is_watched_ && session_.is_connected() && !rest_.isActive() && !client_.is_busy()) fetch();
    } else if (latest_->revision > state_->heading.revision) {
        bring_up_to_date(*state_, *latest_);
    }
    emit changed();
}

void TournamentWatch::fetch() {
    client_.fetch_tournament(session_.archive().value(), QString::fromStdString(id_));
}

void TournamentWatch::give_up(const Obstacle& obstacle) {
    reset(std::string(id_));
    obstacle_ = obstacle;
    emit changed();
}

void TournamentWatch::try_again_later(const Obstacle& obstacle) {
    obstacle_ = obstacle;
    if (asking_ == Asking::awaits_state) asking_ = Asking::nothing;
    rest_.start(session_.timing().last_retry / 2);
    retry_.start(session_.timing().last_retry / 2);
    emit changed();
}

}  // namespace gomoku::desktop
