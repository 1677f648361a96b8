#include "server/core/tournaments/entry_handlers.hpp"

#include <cmath>
#include <ranges>

namespace gomoku::server {
namespace {

using proto::TournamentAct;
using tournament::ByeKind;
using tournament::System;

bool has_fixed_field(const Tournament& event) {
    const System system = event.heading.plan.system;
    return !event.rounds.empty() && (system == System::round_robin || system == System::knockout);
}

Verdict check_room_for_one_more(const Tournament& event) {
    if (event.heading.status == tournament::Status::finished) return has_finished();
    if (has_fixed_field(event)) return has_started();
    if (takes_entries(table_of(event))) return std::nullopt;
    const bool is_round_robin = event.heading.plan.system == System::round_robin;
    return too_many(is_round_robin ? tournament::most_round_robin_entrants : tournament::most_entrants, "entrants")
        .error();
}

bool is_check_in_open(const Tournament& event, WallTime today) {
    const auto from = event.heading.plan.check_in_from;
    return from && (*from <= today || !event.rounds.empty());
}

int enter(Scorebook& book, const Player& player, WallTime today) {
    proto::Entrant entrant{.name = player.name, .player = to_string(player.id), .has_account = player.is_member()};
    entrant.is_checked_in = is_check_in_open(book.event(), today);
    const Rule rule = book.heading().plan.settings.rule.known().value();
    if (player.is_member())
        entrant.rating = static_cast<int>(std::lround(player.account()->rating_in(rule).rating.value));
    book.put_player(player);
    return book.put_entrant(entrant);
}

bool has_a_half_bye(const Tournament& event, const proto::Entrant& entrant) {
    const auto gave_one = [&](const proto::Pairing& round) {
        return std::ranges::count(round.byes, tournament::Bye{entrant.number, ByeKind::half}) > 0;
    };
    return std::ranges::count(entrant.byes, ByeKind::half, &proto::RequestedBye::kind) > 0 ||
           std::ranges::any_of(event.rounds, gave_one);
}

std::optional<std::string> latest_room_of(const Tournament& event, int entrant) {
    if (event.rounds.empty()) return std::nullopt;
    for (const proto::PairedGame& game : std::views::reverse(event.rounds.back().games)) {
        if (game.seats(entrant)) return game.room;
    }
    return std::nullopt;
}

}  // namespace

Verdict Handler<request::EnterTournament>::serve() const {
    if (!plan().is_online) return only_online();
    if (auto refusal = check_eligibility(player(), plan(), today())) return refusal;
    if (const proto::Entrant* entered = entrant_of(event(), me())) {
        if (is_finished()) return has_finished();
        if (entered->is_barred)
            return proto::Error{proto::ErrorCode::not_permitted, "only the arbiter can take you back", "barred"};
        proto::Entrant entrant = *entered;
        entrant.is_withdrawn = false;
        entrant.is_checked_in = entrant.is_checked_in || is_check_in_open(event(), today());
        const bool was_left_out =
            has_fixed_field(event()) && std::ranges::count(starters(table_of(event())), entrant.number) == 0;
        if (was_left_out) return has_started();
        if (entrant != *entered) book().put_entrant(entrant);
        return std::nullopt;
    }
    if (auto refusal = check_room_for_one_more(event())) return refusal;
    if (plan().entry == proto::Entry::open || is_official(event(), me())) {
        if (post_of(event(), me()) == Post::applicant) book().set_post(player(), std::nullopt);
        enter(book(), player(), today());
    } else if (!post_of(event(), me())) {
        if (event().posts.size() >= tournament::most_entrants)
            return too_many(tournament::most_entrants, "entrants").error();
        book().set_post(player(), Post::applicant);
    }
    realm.players.note_debut(me());  // An event may be weeks away.
    return std::nullopt;
}

Verdict Handler<request::LeaveTournament>::serve() const {
    if (post_of(event(), me()) != Post::applicant) {
        if (entrant_of(event(), me()) == nullptr) return not_entered();
        if (is_finished()) return has_finished();
    }
    book().withdraw(me());
    return std::nullopt;
}

Verdict Handler<request::RequestBye>::serve() const {
    const proto::Entrant* entered = entrant_of(event(), me());
    if (entered == nullptr) return not_entered();
    if (plan().system != System::swiss) return not_in_this_system();
    if (is_finished()) return has_finished();
    if (request.round <= book().last_round() || request.round > plan().rounds) return unknown("round");
    proto::Entrant entrant = *entered;
    std::erase_if(entrant.byes, [this](const proto::RequestedBye& bye) { return bye.round == request.round; });
    if (!request.cancel) {
        const bool is_worth_half = request.round < plan().rounds && !has_a_half_bye(event(), entrant);
        entrant.byes.push_back({request.round, is_worth_half ? ByeKind::half : ByeKind::zero});
    }
    if (entrant != *entered) book().put_entrant(entrant);
    return std::nullopt;
}

Verdict Handler<request::CallArbiter>::serve() const {
    const proto::Entrant* entered = entrant_of(event(), me());
    if (entered == nullptr) return not_entered();
    proto::Entrant entrant = *entered;
    if (!std::exchange(entrant.is_calling, true)) book().put_entrant(entrant);
    const SharedText call = serialise(
        proto::ArbiterCalled{book().id(), plan().name, entrant.name, latest_room_of(event(), entrant.number)});
    for (const PlayerId official : officials_of(event())) boards().tell(official, call);
    return std::nullopt;
}

Verdict Handler<request::AdmitEntrant>::serve() const {
    const auto id = parse_player_id(request.player);
    if (!id || post_of(event(), *id) != Post::applicant)
        return proto::Error{proto::ErrorCode::no_such_player, "that player has not applied"};
    if (auto refusal = request.accept ? check_room_for_one_more(event()) : std::nullopt) return refusal;
    const Player applicant = event().players.at(*id);
    book().set_post(applicant, std::nullopt);
    if (request.accept) {
        log({.act = TournamentAct::admit, .entrant = enter(book(), applicant, today())});
    } else {
        log({TournamentAct::reject});
    }
    return std::nullopt;
}

Verdict Handler<request::AddEntrant>::serve() const {
    if (plan().is_online) return only_on_real_boards();
    if (auto refusal = check_room_for_one_more(event())) return refusal;
    const proto::Entrant entrant{
        .name = request.name, .rating = request.rating, .is_checked_in = is_check_in_open(event(), today())};
    log({.act = TournamentAct::add_entrant, .entrant = book().put_entrant(entrant)});
    return std::nullopt;
}

Verdict Handler<request::SetEntrant>::serve() const {
    if (find_entrant(event(), request.entrant) == nullptr) return unknown("entrant");
    const proto::Entrant before = *find_entrant(event(), request.entrant);
    proto::Entrant after = before;
    after.name = request.name.value_or(before.name);
    after.rating = request.rating.value_or(before.rating);
    after.is_withdrawn = request.withdrawn.value_or(before.is_withdrawn);
    if (request.withdrawn && plan().is_online) after.is_barred = *request.withdrawn;
    after.is_checked_in = request.checked_in.value_or(before.is_checked_in);
    after.is_calling = before.is_calling && request.calling.value_or(true);
    if (auto refusal = check(before, after)) return refusal;
    if (after != before) book().put_entrant(after);

    const auto log_if = [this](bool has_changed, TournamentAct act) {
        if (has_changed) log({.act = act, .entrant = request.entrant});
    };
    log_if(after.name != before.name || after.rating != before.rating, TournamentAct::edit_entrant);
    log_if(after.is_withdrawn != before.is_withdrawn || after.is_barred != before.is_barred,
           after.is_withdrawn ? TournamentAct::withdraw : TournamentAct::take_back);
    log_if(after.is_checked_in != before.is_checked_in,
           after.is_checked_in ? TournamentAct::check_in : TournamentAct::check_out);
    log_if(after.is_calling != before.is_calling, TournamentAct::answer_call);
    return std::nullopt;
}

Verdict Handler<request::SetEntrant>::check(const proto::Entrant& before, const proto::Entrant& after) const {
    if (plan().is_online && (after.name != before.name || after.rating != before.rating)) return only_on_real_boards();
    if (after.rating != before.rating && has_fixed_field(event())) return is_fixed("the seeding");
    if (!plan().is_online || after.is_withdrawn || !before.is_withdrawn) return std::nullopt;
    return check_eligibility(player_of(event(), after.number), plan(), today());
}

}  // namespace gomoku::server
