#include "server/core/study/analysis_handlers.hpp"

#include "common/computer/computer.hpp"
#include "server/core/study/diagrams.hpp"
#include "server/core/study/study_hall.hpp"

namespace gomoku::server {
namespace {

void require_no_game_that_counts(const Call& call) {
    for (const RoomCard& room : call.realm.directory.rooms_of(call.me())) {
        if (room.is_playing() && (room.listing.settings.rated || room.tournament))
            throw wrong_action("finish your rated or tournament game first", "competing");
    }
}

void require_analysis_to_be_on(const Realm& realm) {
    if (!realm.config.analysis)
        throw Refused(proto::ErrorCode::analysis_disabled, "the host has switched analysis off");
}

/// It leaves either the stored review as the message, or what is to be reviewed.
void look_up_review(const std::string& id, Ledger& ledger) {
    const auto archived = ledger.store().find_game(id);
    const auto record = archived ? proto::to_record(*archived) : std::nullopt;
    auto game = record ? Game::restore(record->rules, record->opening, record->moves, record->result) : std::nullopt;
    if (!game) throw Refused(proto::ErrorCode::no_such_game, "there is no such game");
    const int positions = static_cast<int>(game->moves().size()) + 1;
    auto review = ledger.store().studies().find_review(id);
    if (review && std::ssize(review->chances) == positions) {
        ledger.result.message = proto::ReviewProgress{id, 0, positions, positions, std::move(review)};
    } else {
        ledger.result.for_handler = Reviews::Subject{id, std::move(*game)};
    }
}

}  // namespace

void require_analysis(const Call& call) {
    require_analysis_to_be_on(call.realm);
    require_no_game_that_counts(call);
}

Verdict Handler<request::Judge>::serve() const {
    require_no_game_that_counts(*this);
    const Game game = game_of(request.position, request.fouls);
    proto::JudgedPosition judged{game.to_move()};
    if (const auto& result = game.result()) {
        judged.result = proto::state_of(*result, losing_foul(game));
    } else {
        judged.forbidden = forbidden_in(game);
        judged.may_pass = !game.check(action::Pass{});
    }
    send(judged);
    return std::nullopt;
}

std::optional<Work<Analyst::Finding>> Handler<request::Analyse>::job() const {
    require_analysis(*this);
    const Game game = unfinished_game_of(request.position);
    if (realm.study->analyst.recall(game) != nullptr) return std::nullopt;
    return realm.study->analyst.work_for(caller.connection, game);
}

Verdict Handler<request::Analyse>::serve(const Analyst::Finding& finding) const {
    require_analysis(*this);
    Analyst& analyst = realm.study->analyst;
    analyst.remember(finding);
    const analysis::Analysis* known = analyst.recall(game_of(request.position));
    send(proto::Analysed{known != nullptr ? *known : finding.analysis});
    return std::nullopt;
}

Verdict Handler<request::WatchAnalysis>::serve() const {
    require_analysis(*this);
    return realm.study->analyst.watch(caller.connection, caller.address, unfinished_game_of(request.position),
                                      request.tag);
}

Verdict Handler<request::UnwatchAnalysis>::serve() const {
    realm.study->analyst.unwatch(caller.connection);
    return std::nullopt;
}

Errand Handler<request::AskComputer>::errand() const {
    require_analysis(*this);
    return {Lane::analysing,
            [game = unfinished_game_of(request.position), level = request.level, seed = realm.effects.random(),
             stop = realm.study->analyst.token_of(caller.connection)](Ledger& ledger) {
                const auto must_stop = [&] { return stop.stop_requested() || ledger.bench().must_stop(); };
                const Deed deed = computer::take_turn(game, level, seed, must_stop);
                const auto* move = std::get_if<action::Move>(&deed);
                ledger.result.message = proto::ComputerMove{move != nullptr ? Move(move->at) : Move()};
            }};
}

Errand Handler<request::WatchReview>::errand() const {
    require_analysis_to_be_on(realm);
    if (request.game) return {Lane::browsing, std::bind_front(look_up_review, *request.game)};
    require_no_game_that_counts(*this);
    const Game game = game_of(*request.position, Fouls::lose);
    const Reviews::Subject subject{std::nullopt, game, game.moves().size() - request.position->moves.size()};
    return {Lane::browsing, [subject](Ledger& ledger) { ledger.result.for_handler = subject; }};
}

Verdict Handler<request::WatchReview>::conclude(ErrandResult& result) const {
    if (auto* subject = std::any_cast<Reviews::Subject>(&result.for_handler))
        return realm.study->reviews.watch(caller.connection, caller.address, std::move(*subject));
    realm.study->reviews.unwatch(caller.connection);
    return std::nullopt;
}

Verdict Handler<request::UnwatchReview>::serve() const {
    realm.study->reviews.unwatch(caller.connection);
    return std::nullopt;
}

}  // namespace gomoku::server
