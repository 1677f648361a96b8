// What people are told of an event is true, and stored; and what is refused has not happened.

#include "common/overloaded.hpp"
#include "tests/simulation/tournaments/parts.hpp"

namespace gomoku::test {
namespace {

namespace request = proto::request;
using server::Tournament;

/// Whether an event that went from `before` to `after` has done what the player asked.
struct Fulfils {
    server::PlayerId player;
    const Tournament& before;
    const Tournament& after;

    const proto::Entrant* me() const { return entrant_of(after, player); }
    bool has_applied() const { return post_of(after, player) == server::Post::applicant; }
    bool is_logged() const { return after.heading.acts > before.heading.acts; }

    bool operator()(const request::EnterTournament& /*entry*/) const {
        return me() != nullptr ? !me()->is_withdrawn : has_applied();
    }
    bool operator()(const request::LeaveTournament& /*exit*/) const {
        return me() != nullptr ? me()->is_withdrawn : !has_applied();
    }
    bool operator()(const request::RequestBye& bye) const {
        return me() != nullptr &&
               std::ranges::count(me()->byes, bye.round, &proto::RequestedBye::round) == (bye.cancel ? 0 : 1);
    }
    bool operator()(const request::CallArbiter& /*call*/) const { return me() != nullptr && me()->is_calling; }
    bool operator()(const request::SetTournament& change) const {
        return is_logged() && after.heading.plan.name == change.plan.name;
    }
    bool operator()(const request::SetDeputy& wish) const {
        return (post_of(after, server::parse_player_id(wish.player).value()) == server::Post::deputy) == wish.deputy;
    }
    bool operator()(const request::AdmitEntrant& verdict) const {
        const server::PlayerId applicant = server::parse_player_id(verdict.player).value();
        return is_logged() && !post_of(after, applicant) && (entrant_of(after, applicant) != nullptr) == verdict.accept;
    }
    bool operator()(const request::AddEntrant& added) const {
        return is_logged() && !after.entrants.empty() && after.entrants.back().name == added.name;
    }
    bool operator()(const request::SetEntrant& change) const {
        const proto::Entrant* entrant = find_entrant(after, change.entrant);
        return entrant != nullptr && change.withdrawn.value_or(entrant->is_withdrawn) == entrant->is_withdrawn &&
               change.checked_in.value_or(entrant->is_checked_in) == entrant->is_checked_in;
    }
    bool operator()(const request::PairRound& /*wish*/) const { return after.heading.round > before.heading.round; }
    bool operator()(const request::UnpairRound& wish) const {
        return is_logged() && after.heading.round == wish.round - 1;
    }
    bool operator()(const request::SetResult& ruling) const {
        const proto::PairedGame* game = find_game(after, ruling.round, ruling.board);
        return game != nullptr && game->result == ruling.result;
    }
    bool operator()(const request::ReplayGame& wish) const {
        const proto::PairedGame* annulled = find_game(before, wish.round, wish.board);
        return annulled != nullptr && annulled->game != find_game(after, wish.round, wish.board)->game;
    }
    bool operator()(const request::PauseGames& wish) const {
        return wish.board || after.heading.is_paused == wish.paused;
    }
    bool operator()(const request::AddTime& /*gift*/) const { return is_logged(); }
    bool operator()(const request::TellPlayers& word) const {
        return is_logged() && (word.board || after.heading.notice == word.text);
    }
    bool operator()(const request::FinishTournament& /*wish*/) const {
        return after.heading.status == tournament::Status::finished;
    }
    bool operator()(const auto& /*reading*/) const { return true; }
};

std::string type_of(const proto::Request& request) {
    const auto type = [](const auto& each) {
        if constexpr (requires { std::string(each.type); }) return std::string(each.type);
        return std::string("play");
    };
    return std::visit(type, request);
}

class AnswerCheck final : public Check {
public:
    AnswerCheck(Stage& stage, const Chronicle& chronicle) : stage_(stage), events_(chronicle.events()) {}

    void before_serving(const Person* sender, const proto::Request* request) override {
        const std::string* id = request != nullptr ? tournament_of(*request) : nullptr;
        if (id != nullptr) version_at_arrival_[sender] = events_.at(*id).versions.size() - 1;
        at_standstill_.clear();
        for (const auto& [each, annals] : events_) {
            if (annals.is_in_memory && !stage_.is_overdue_arena(each)) at_standstill_.push_back(each);
        }
    }

    /// The chronicle has not seen this input yet.
    void after_serving(std::optional<proto::ErrorCode> refusal) override {
        if (!refusal) return;
        for (const std::string& id : at_standstill_) {
            const server::Scorebook* book = stage_.realm().tournaments.find(id);
            require(book != nullptr && is_same_event(book->event(), events_.at(id).latest()),
                    "a refusal changes no event");
        }
    }

    void on_ok(const Person& person, const proto::Request& request) override {
        const std::string* id = tournament_of(request);
        ++stage_.tally["granted " + type_of(request)];
        if (id == nullptr) return;
        const Annals& annals = events_.at(*id);
        if (std::holds_alternative<request::DeleteTournament>(request)) {
            require(annals.is_deleted_on_disk(), "a deletion is stored before its ok");
            return;
        }
        const std::size_t first = version_at_arrival_.at(&person);
        const auto stored = annals.stored();
        bool is_fulfilled = false;
        for (std::size_t index = first; index < stored.size() && !is_fulfilled; ++index) {
            const Tournament& before = stored[index == first ? index : index - 1];
            is_fulfilled = std::visit(Fulfils{person.id(), before, stored[index]}, request);
        }
        require(is_fulfilled, "an act is done and stored before its ok");
    }

    void on_message(const Person& person, const proto::Message& message) override {
        const Overloaded check{
            [this](const proto::TournamentCreated& created) {
                require(events_.at(created.tournament.heading.id).on_disk > 0,
                        "a new event is stored before it is shown");
            },
            [this](const proto::TournamentDeleted& deleted) {
                require(events_.at(deleted.tournament).is_deleted_on_disk(), "a deletion is stored before it is told");
            },
            [this](const proto::TournamentUpdate& update) { check_update(update); },
            [&](const proto::Paired& paired) { check_call(person, paired); },
            [](const auto&) {},
        };
        std::visit(check, message);
    }

private:
    void check_update(const proto::TournamentUpdate& update) {
        const auto stored = events_.at(update.tournament).stored();
        require(!stored.empty() && update.revision <= stored.back().heading.revision,
                "no revision is shown before it is stored");
        const auto event =
            std::ranges::find(stored, update.revision, [](const Tournament& each) { return each.heading.revision; });
        if (event == stored.end() || event->rounds.empty() || is_arena(*event)) return;
        require(std::ranges::equal(update.results, event->rounds.back().games, {}, {}, &proto::PairedGame::result),
                "an update has the results of its revision");
        ++stage_.tally["updates compared"];
    }

    void check_call(const Person& person, const proto::Paired& paired) {
        const auto seats_them = [&](const Tournament& event) {
            const proto::Entrant* entrant = entrant_of(event, person.id());
            if (entrant == nullptr || event.heading.round < paired.round) return false;
            return std::ranges::any_of(event.rounds.at(paired.round - 1).games, [&](const proto::PairedGame& game) {
                return game.room == paired.room && game.seats(entrant->number);
            });
        };
        require(std::ranges::any_of(events_.at(paired.tournament).stored(), seats_them),
                "players are called to their own board, once it is stored");
    }

    Stage& stage_;
    const std::map<std::string, Annals>& events_;
    std::map<const Person*, std::size_t> version_at_arrival_;  ///< Each has one request to an event at a time.

    /// The events that only a request could change. One that is loaded for it catches up with its players.
    std::vector<std::string> at_standstill_;
};

}  // namespace

std::unique_ptr<Check> check_answers(Stage& stage, const Chronicle& chronicle) {
    return std::make_unique<AnswerCheck>(stage, chronicle);
}

}  // namespace gomoku::test
