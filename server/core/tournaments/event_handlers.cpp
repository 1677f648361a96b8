#include "server/core/tournaments/event_handlers.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;
using proto::TournamentAct;

/// An event's name is shown to everybody, so a mute stops it too.
Verdict check_founder(const Call& call, Circle circle) {
    if (const auto mute = call.player().mute_at(call.today())) return muted_error(*mute);
    if (circle && !call.player().account()->taught.contains(*circle))
        return Error{ErrorCode::no_such_class, "you have no such class"};
    if (circle_of(call.player())) return kept_to_class();
    if (call.realm.tournaments.size() >= call.realm.config.limits.tournaments)
        return Error{ErrorCode::unavailable, "the server has no space for a tournament"};
    return std::nullopt;
}

std::string as_name(const std::string& text, std::size_t max_length) {
    const std::string line = proto::shortened(proto::as_one_line(text), max_length);
    return proto::parse_line(line, max_length).value_or("?");
}

std::string describe(const tournament::TrfNote& note) {
    return (note.line > 0 ? "line " + std::to_string(note.line) + ": " : "") + note.text;
}

void copy_into(Scorebook& book, const tournament::TrfReading& file) {
    const int next_round = static_cast<int>(file.table.rounds.size()) + 1;
    for (const tournament::Entrant& entrant : file.table.entrants) {
        book.put_entrant({.name = as_name(entrant.name, proto::max_entrant_name_length),
                          .rating = entrant.rating,
                          .is_withdrawn = entrant.withdrawn});
    }
    for (const tournament::Bye& bye : file.requested_byes) {
        proto::Entrant entrant = *find_entrant(book.event(), bye.entrant);
        entrant.byes.push_back({next_round, bye.kind});
        book.put_entrant(entrant);
    }
    for (const tournament::Round& round : file.table.rounds) {
        proto::Pairing pairing = pairing_of(round);
        for (proto::PairedGame& game : pairing.games) game.is_ruled = game.result.has_value();
        book.add_round(pairing);
    }
}

}  // namespace

Verdict Handler<request::CreateTournament>::serve() const {
    if (auto refusal = check_founder(*this, circle_of(request.plan))) return refusal;
    Scorebook& book = realm.tournaments.create(request.plan, player());
    book.log(&player(), {TournamentAct::create});
    realm.tournaments.settle(book, now);
    proto::TournamentState state = state_of(book.event());
    state.log.log.push_back({.act = TournamentAct::create, .number = 1, .time = today(), .by = player().name});
    send(proto::TournamentCreated{std::move(state)});
    return std::nullopt;
}

auto Handler<request::ImportTournament>::job() const -> std::optional<Work<Reading>> {
    if (request.more || size_so_far() > most_bytes) return std::nullopt;
    return {{Lane::pairing, [text = (request.continues ? caller.upload : "") + request.text](Workbench&) {
                 return tournament::read_trf(text);
             }}};
}

Verdict Handler<request::ImportTournament>::serve(const Reading& reading) const {
    if (size_so_far() > most_bytes) return Error{ErrorCode::bad_request, "the file has more than 1 MiB", "trf"};
    if (!request.continues || !request.more) caller.upload = std::string();
    if (request.more) {
        caller.upload += request.text;
        return std::nullopt;
    }
    if (auto refusal = check_founder(*this, std::nullopt)) return refusal;
    if (const auto* fault = std::get_if<tournament::TrfNote>(&reading))
        return Error{ErrorCode::bad_request, describe(*fault), "trf"};

    const auto& file = std::get<tournament::TrfReading>(reading);
    const std::string name = file.heading.name.empty() ? "TRF" : file.heading.name;
    const proto::TournamentPlan plan{.name = as_name(name, proto::max_tournament_name_length),
                                     .system = file.table.system,
                                     .rounds = file.table.planned_rounds,
                                     .is_double = file.table.is_double,
                                     .is_online = false};
    Scorebook& book = realm.tournaments.create(plan, player());
    copy_into(book, file);
    book.log(&player(), {TournamentAct::import_file});
    realm.tournaments.settle(book, now);
    proto::TournamentImported message{book.id()};
    std::ranges::transform(file.warnings, std::back_inserter(message.warnings), describe);
    send(message);
    return std::nullopt;
}

Verdict Handler<request::SetTournament>::serve() const {
    const proto::TournamentPlan& wish = request.plan;
    if (wish.system != plan().system || wish.is_online != plan().is_online || wish.class_id != plan().class_id)
        return is_fixed("the system, the class and whether it is online");
    if (wish.settings.rated != plan().settings.rated &&
        event().players.size() + event().entrants.size() > officials_of(event()).size())
        return is_fixed("whether it is rated");
    if (wish.is_double != plan().is_double && !event().rounds.empty()) return is_fixed("how often players meet");
    if (wish.system == tournament::System::swiss && wish.rounds < book().last_round()) return unknown("round");
    const auto mute = player().mute_at(today());
    if (mute && (wish.name != plan().name || wish.about != plan().about)) return muted_error(*mute);

    proto::TournamentHeading& heading = book().change_heading();
    heading.plan = wish;
    heading.stuck.reset();
    log({TournamentAct::change});
    return std::nullopt;
}

std::optional<Work<std::optional<Player>>> Handler<request::SetDeputy>::job() const {
    caller.errand_began = realm.players.revision();
    return {{Lane::lookup, [who = request.player](Workbench& bench) {
                 const auto id = bench.store().accounts().find_by_id_or_name(who);
                 const auto known = id ? bench.store().find_player(*id) : std::nullopt;
                 return known ? std::optional(known->player) : std::nullopt;
             }}};
}

Verdict Handler<request::SetDeputy>::serve(const std::optional<Player>& deputy) const {
    if (deputy && realm.players.may_have_changed(deputy->id, caller.errand_began))
        return Error{ErrorCode::stale, "that account has just changed; ask again"};
    const auto post = deputy ? post_of(event(), deputy->id) : std::nullopt;
    if (post == Post::arbiter) return wrong_action("that is the arbiter", "myself").error();
    if (post != Post::deputy && !(deputy && deputy->is_member() && may_see(&player(), *deputy)))
        return Error{ErrorCode::no_such_player, "no account has that name"};
    if (request.deputy == (post == Post::deputy)) return std::nullopt;
    if (request.deputy && !may_see(&deputy.value(), event())) return kept_to_class();
    if (request.deputy && officials_of(event()).size() > most_deputies)
        return too_many(most_deputies, "deputies").error();

    book().set_post(deputy.value(), request.deputy ? std::optional(Post::deputy) : std::nullopt);
    book().log(&player(), {request.deputy ? TournamentAct::add_deputy : TournamentAct::remove_deputy}, deputy->id);
    boards().admit_officials(event(), now);
    for (const Visitor each : realm.players.visitors_of(deputy->id))
        realm.tournaments.gallery().rewatch(each, event(), now);
    return std::nullopt;
}

Verdict Handler<request::FinishTournament>::serve() const {
    if (is_finished()) return has_finished();
    if (event().rounds.empty()) return Error{ErrorCode::wrong_action, "the event has not begun", "not_started"};
    if (!boards().games_under_way(event(), now).empty()) return result_missing();
    book().change_heading().is_closed = true;
    log({TournamentAct::finish});
    return std::nullopt;
}

Verdict Handler<request::DeleteTournament>::serve() const {
    const bool is_arbiter = post_of(event(), me()) == Post::arbiter;
    if (!is_staff(player())) {
        if (!is_arbiter) return not_permitted();
        if (plan().is_online && !event().rounds.empty()) return has_started();
    }
    if (!is_arbiter || (plan().is_online && !event().rounds.empty())) {
        proto::LogEntry entry{.act = proto::Act::delete_tournament, .target = book().id(), .target_name = plan().name};
        entry.time = today();
        entry.by = to_string(me());
        entry.by_name = player().name;
        realm.activity.note_act(entry);
        realm.journal.record(std::move(entry));
    }
    realm.tournaments.remove(book(), now);
    return std::nullopt;
}

}  // namespace gomoku::server
