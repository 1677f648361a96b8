#include "server/core/tournaments/rounds.hpp"

#include "server/core/tournaments/refusals.hpp"

namespace gomoku::server {
namespace {

using proto::ErrorCode;
using tournament::Refusal;

proto::Error error_of(const Refusal& refusal) {
    const std::string cause(name_of(refusal.cause));
    const std::string entrant = "entrant " + std::to_string(refusal.entrant);
    switch (refusal.cause) {
        case Refusal::result_missing: return result_missing();
        case Refusal::finished: return {ErrorCode::wrong_action, "no round is left to pair", cause};
        case Refusal::too_few_entrants: return {ErrorCode::not_allowed, "there are too few to pair", cause};
        case Refusal::unknown_entrant: return {ErrorCode::not_allowed, "there is no " + entrant, cause};
        case Refusal::entrant_twice: return {ErrorCode::not_allowed, entrant + " is named twice", cause};
        case Refusal::entrant_withdrawn: return {ErrorCode::not_allowed, entrant + " has withdrawn", cause};
        case Refusal::no_legal_pairing: break;
    }
    return {ErrorCode::not_allowed, "no legal pairing is left; pair by hand, or finish the event", cause};
}

bool has_missed_check_in(const Tournament& event, const proto::Entrant& entrant) {
    return event.rounds.empty() && event.heading.plan.check_in_from && !entrant.is_checked_in && !entrant.is_withdrawn;
}

/// The arbiter's, and those that entrants have asked for.
std::vector<tournament::Bye> byes_for(const Tournament& event, const tournament::Table& table,
                                      std::vector<tournament::Bye> byes) {
    const int round = static_cast<int>(event.rounds.size()) + 1;
    for (const proto::Entrant& entrant : event.entrants) {
        const auto wish = std::ranges::find(entrant.byes, round, &proto::RequestedBye::round);
        if (wish == entrant.byes.end() || table.entrants[entrant.number - 1].withdrawn) continue;
        if (std::ranges::count(byes, entrant.number, &tournament::Bye::entrant) == 0)
            byes.push_back({entrant.number, wish->kind});
    }
    return byes;
}

void withdraw_the_unchecked(Scorebook& book, const tournament::Round& round) {
    for (proto::Entrant entrant : book.event().entrants) {
        const auto plays = [&](const tournament::Board& board) {
            return board.opener == entrant.number || board.other == entrant.number;
        };
        if (!has_missed_check_in(book.event(), entrant) || std::ranges::any_of(round.boards, plays)) continue;
        entrant.is_withdrawn = true;
        book.put_entrant(entrant);
    }
}

}  // namespace

std::optional<Work<Draft>> draft_round(const Tournament& event, const proto::request::PairingWish& wish) {
    if (is_arena(event)) return std::nullopt;
    tournament::Table table = table_of(event);
    if (wish.pairs) {
        std::vector<std::pair<int, int>> pairs;
        for (const PerSeat<int>& pair : *wish.pairs) pairs.emplace_back(pair.first, pair.second);
        return {{Lane::pairing, [table, pairs, byes = wish.byes](Workbench&) {
                     return Draft{table, arrange_round(table, pairs, byes), true};
                 }}};
    }
    for (const proto::Entrant& entrant : event.entrants) {
        if (has_missed_check_in(event, entrant)) table.entrants[entrant.number - 1].withdrawn = true;
    }
    return {{Lane::pairing, [table, byes = byes_for(event, table, wish.byes), is_own = !wish.byes.empty()](Workbench&) {
                 return Draft{table, pair_next_round(table, byes), is_own};
             }}};
}

/// Those who enter while a Swiss is being paired wait for the next round, or a big one could never start.
Verdict check_draft(const Tournament& event, const Draft& draft) {
    if (is_arena(event)) return event.rounds.empty() ? std::nullopt : Verdict(has_started());
    const tournament::Table table = table_of(event);
    const auto* refusal = std::get_if<Refusal>(&draft.round);
    const bool has_same_field = (table.system == tournament::System::swiss && refusal == nullptr) ||
                                table.entrants.size() == draft.basis.entrants.size();
    const bool has_same_end =
        table.planned_rounds == draft.basis.planned_rounds && table.is_closed == draft.basis.is_closed;
    if (table.rounds != draft.basis.rounds || !has_same_field || !has_same_end) {
        if (!is_complete(table)) return result_missing();
        return proto::Error{ErrorCode::stale, "the event has changed while the round was being paired"};
    }
    return refusal != nullptr ? Verdict(error_of(*refusal)) : std::nullopt;
}

Verdict start_round(Scorebook& book, const Draft& draft, const Player* by, const Boards& boards, Instant now) {
    if (auto refusal = check_draft(book.event(), draft)) return refusal;
    const auto& round = std::get<tournament::Round>(draft.round);
    if (book.heading().plan.is_online && !boards.has_space_for(round.boards.size())) return no_space_for_rooms();
    if (!is_arena(book.event())) withdraw_the_unchecked(book, round);
    book.add_round(pairing_of(round));
    book.log(by,
             {draft.is_arbiters_own ? proto::TournamentAct::arrange : proto::TournamentAct::pair, book.last_round()});
    for (int board = 1; board <= std::ssize(round.boards); ++board) boards.open(book, board, now);
    return std::nullopt;
}

void settle_ties(Scorebook& book, const Boards& boards, Instant now) {
    const Tournament& event = book.event();
    if (event.heading.plan.system != tournament::System::knockout || event.rounds.empty()) return;
    const tournament::Table table = table_of(event);
    for (const int board : needless_deciders(table.rounds.back())) {
        proto::PairedGame game = *find_game(event, book.last_round(), board);
        Room* room = boards.game_under_way(event, game, now);
        if (room == nullptr) continue;
        game.result = tournament::Outcome::both_forfeit;
        book.put_game(book.last_round(), game);
        boards.rule(*room, *game.result, now);
    }
    if (!event.heading.is_closed) boards.append(book, deciders_due(table_of(event)), now);
}

std::vector<int> waiting_in_arena(const Tournament& event, const Directory& directory) {
    std::vector<const proto::PairedGame*> last_game(event.entrants.size() + 1);
    for (const proto::PairedGame& game : event.rounds.back().games)
        last_game[game.opener] = last_game[game.other] = &game;
    std::vector<int> waiting;
    for (const proto::Entrant& entrant : event.entrants) {
        const bool is_there = entrant.is_checked_in || !event.heading.plan.check_in_from;
        const bool is_free = last_game[entrant.number] == nullptr || last_game[entrant.number]->result;
        if (is_there && is_free && !entrant.is_withdrawn && directory.is_online(player_of(event, entrant.number).id))
            waiting.push_back(entrant.number);
    }
    std::ranges::sort(waiting, {}, [&](int each) {
        return std::pair(last_game[each] != nullptr ? last_game[each]->board : 0, each);
    });
    return waiting;
}

}  // namespace gomoku::server
