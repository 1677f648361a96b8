#include "server/core/tournaments/round_handlers.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;
using proto::TournamentAct;

/// The room of a board of the last round, if its game is under way.
std::variant<Room*, Error> find_board(const Scorebook& book, int board, const Boards& boards, Instant now) {
    if (!book.heading().plan.is_online) return only_online();
    const proto::PairedGame* game = find_game(book.event(), book.last_round(), board);
    if (game == nullptr) return unknown("board");
    if (Room* room = boards.game_under_way(book.event(), *game, now)) return room;
    return Error{ErrorCode::not_playing, "that board's game is over"};
}

}  // namespace

Verdict Handler<request::PreviewRound>::serve(const Draft& draft) const {
    if (is_arena(event())) return not_in_this_system();
    if (auto refusal = check_draft(event(), draft)) return refusal;
    send(proto::RoundPreview{book().id(), book().last_round() + 1,
                             pairing_of(std::get<tournament::Round>(draft.round))});
    return std::nullopt;
}

Verdict Handler<request::PairRound>::serve(const Draft& draft) const {
    if (is_arena(event()) && (request.wish.pairs || !request.wish.byes.empty())) return not_in_this_system();
    return start_round(book(), draft, &player(), boards(), now);
}

Verdict Handler<request::UnpairRound>::serve() const {
    if (plan().is_online) return only_on_real_boards();
    if (event().heading.is_closed) return has_finished();
    if (request.round == 0 || request.round != book().last_round()) return unknown("round");
    const auto has_entered_result = [](const proto::PairedGame& game) { return game.is_ruled; };
    if (std::ranges::any_of(event().rounds.back().games, has_entered_result))
        return Error{ErrorCode::wrong_action, "clear that round's results first", "has_results"};
    book().drop_last_round();
    // Otherwise its time, which has come, would bring it back at once.
    if (!plan().starts.empty() || plan().break_time) book().change_heading().is_paused = true;
    log({TournamentAct::unpair, request.round});
    return std::nullopt;
}

Verdict Handler<request::SetResult>::serve() const {
    const proto::PairedGame* listed = find_game(event(), request.round, request.board);
    if (listed == nullptr) return unknown("board");
    if (!request.result && plan().is_online) return only_on_real_boards();
    Room* room = boards().game_under_way(event(), *listed, now);
    proto::PairedGame game = *listed;
    const auto was = std::exchange(game.result, request.result);
    if (was == request.result) return std::nullopt;
    game.is_ruled = request.result.has_value();
    book().put_game(request.round, game);
    log({TournamentAct::result, request.round, request.board, 0, request.result, was});
    if (room != nullptr) boards().rule(*room, request.result.value(), now);
    return std::nullopt;
}

Verdict Handler<request::ReplayGame>::serve() const {
    if (!plan().is_online) return only_online();
    if (is_arena(event())) return not_in_this_system();
    if (event().heading.is_closed) return has_finished();
    const proto::PairedGame* listed = find_game(event(), request.round, request.board);
    if (listed == nullptr || request.round != book().last_round()) return unknown("board");
    for (const int entrant : {listed->opener, listed->other}) {
        if (auto refusal = check_eligibility(player_of(event(), entrant), plan(), today())) return refusal;
    }
    if (!boards().has_space_for(1)) return no_space_for_rooms();

    Room* room = boards().game_under_way(event(), *listed, now);
    log({.act = TournamentAct::replay, .round = request.round, .board = request.board, .was = listed->result});
    book().put_game(
        request.round,
        {.board = listed->board, .opener = listed->opener, .other = listed->other, .is_decider = listed->is_decider});
    if (room != nullptr) boards().rule(*room, tournament::Outcome::both_forfeit, now);
    boards().open(book(), request.board, now);
    return std::nullopt;
}

Verdict Handler<request::PauseGames>::serve() const {
    if (is_finished()) return has_finished();
    std::vector<Room*> rooms;
    if (request.board) {
        const auto found = find_board(book(), *request.board, boards(), now);
        if (const auto* refusal = std::get_if<Error>(&found)) return *refusal;
        rooms = {std::get<Room*>(found)};
    } else {
        rooms = boards().games_under_way(event(), now);
    }
    std::erase_if(rooms, [this](const Room* room) { return room->state().paused == request.paused; });
    const bool changes_event = !request.board && event().heading.is_paused != request.paused;
    if (rooms.empty() && !changes_event) return std::nullopt;

    if (changes_event) book().change_heading().is_paused = request.paused;
    log({request.paused ? TournamentAct::pause : TournamentAct::resume, book().last_round(),
         request.board.value_or(0)});
    for (Room* room : rooms) {
        room->set_paused(request.paused, now);
        realm.rooms.settle(*room, now);
    }
    return std::nullopt;
}

Verdict Handler<request::AddTime>::serve() const {
    const auto found = find_board(book(), request.board, boards(), now);
    if (const auto* refusal = std::get_if<Error>(&found)) return *refusal;
    Room& table = *std::get<Room*>(found);
    if (!table.state().clock) return Error{ErrorCode::wrong_action, "that game has no clock", "no_clock"};
    const proto::PairedGame& game = *find_game(event(), book().last_round(), request.board);
    if (request.entrant && !game.seats(*request.entrant)) return unknown("entrant");

    log({.act = TournamentAct::add_time,
         .round = book().last_round(),
         .board = request.board,
         .entrant = request.entrant.value_or(0),
         .added = request.time});
    const auto share_of = [this](int entrant) {
        return request.entrant.value_or(entrant) == entrant ? request.time : Duration();
    };
    table.add_time({share_of(game.opener), share_of(game.other)}, now);
    realm.rooms.settle(table, now);
    return std::nullopt;
}

Verdict Handler<request::TellPlayers>::serve() const {
    if (const auto mute = player().mute_at(today())) return muted_error(*mute);
    std::vector<Room*> rooms;
    if (request.board) {
        const proto::PairedGame* game = find_game(event(), book().last_round(), *request.board);
        Room* its_room = game != nullptr ? boards().room_of(event(), *game) : nullptr;
        if (its_room == nullptr) return unknown("board");
        rooms = {its_room};
    } else {
        rooms = boards().games_under_way(event(), now);
        book().change_heading().notice = request.text;
    }
    // The log is read at once, so it would pass the spectators' delay.
    const bool is_held_back = request.board && plan().settings.spectator_delay > Duration::zero();
    log({.act = TournamentAct::tell,
         .round = book().last_round(),
         .board = request.board.value_or(0),
         .text = is_held_back ? "" : request.text});
    for (Room* each : rooms) {
        each->broadcast().say_as_arbiter(player(), request.text, now);
        realm.rooms.settle(*each, now);
    }
    if (request.board || !plan().is_online) return std::nullopt;
    const SharedText notice = serialise(proto::TournamentNotice{book().id(), plan().name, request.text});
    for (const proto::Entrant& entrant : event().entrants) {
        if (!entrant.is_withdrawn) boards().tell(player_of(event(), entrant.number).id, notice);
    }
    return std::nullopt;
}

}  // namespace gomoku::server
