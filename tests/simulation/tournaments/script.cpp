// People hold tournaments, enter them, play or stay away, and watch. The first of them is the admin.

#include "tests/simulation/play.hpp"
#include "tests/simulation/tournaments/directing.hpp"
#include "tests/simulation/tournaments/parts.hpp"

namespace gomoku::test {
namespace {

namespace request = proto::request;
using server::Tournament;

constexpr const char* account_password = "plum blossom 41";
constexpr std::ptrdiff_t people_with_accounts = 6;

class TournamentScript final : public Script {
public:
    TournamentScript(Stage& stage, const Chronicle& chronicle)
        : stage_(stage), dice_(stage.dice), events_(chronicle.events()) {}

    proto::Request pick_request(Person& person) override {
        if (auto request = pick_account_matter(person)) return *request;
        const bool is_playing = person.view && person.view->you && person.view->state.turn;
        if (is_playing && !dice_.one_in(6)) return pick_at_the_board(*person.view);
        if (!is_playing && !person.calls.empty()) {
            const std::string room = person.calls.front();
            person.calls.pop_front();
            if (!dice_.one_in(12)) return request::Join{room};
        }
        const std::vector<const Tournament*> unfinished = find_events(/*with_finished=*/false);
        const bool is_wanted = unfinished.empty() || dice_.one_in(unfinished.size() == 1 ? 60 : 400);
        if (is_wanted && person.has_account && !is_being_founded()) return request::CreateTournament{pick_plan(stage_)};

        const auto events = unfinished.empty() || dice_.one_in(15) ? find_events(/*with_finished=*/true) : unfinished;
        if (events.empty()) return request::WatchLobby{.live = true};
        const Tournament& event = *events.at(dice_.below(events.size()));
        const bool directs =
            is_official(event, person.id()) ? !dice_.one_in(3) : dice_.one_in(is_admin(person) ? 4 : 50);
        return directs ? pick_direction(stage_, event) : pick_as_entrant(person, event, is_playing);
    }

private:
    bool is_admin(const Person& person) const { return &person == stage_.people.data(); }
    std::string pick_name() { return "Sim " + std::to_string(dice_.below(1'000'000)); }

    bool is_being_founded() const {
        return std::ranges::any_of(stage_.people, [](const Person& person) {
            return !person.cut_off && !person.awaited.empty() &&
                   std::holds_alternative<request::CreateTournament>(person.awaited.back().request);
        });
    }

    /// Only those that people can have heard of.
    std::vector<const Tournament*> find_events(bool with_finished) const {
        std::vector<const Tournament*> found;
        for (const auto& [id, annals] : events_) {
            const bool is_over = annals.is_deleted || annals.latest().heading.status == tournament::Status::finished;
            if (annals.on_disk > 0 && (with_finished || !is_over)) found.push_back(&annals.latest());
        }
        return found;
    }

    std::optional<proto::Request> pick_account_matter(const Person& person) {
        const bool wants_one = &person - stage_.people.data() < people_with_accounts || dice_.one_in(300);
        if (wants_one && !person.has_account) {
            return request::Register{pick_name(), account_password,
                                     is_admin(person) ? stage_.host.hub().setup_code() : std::nullopt};
        }
        if (person.has_account && dice_.one_in(1000)) return request::DeleteAccount{account_password};
        if (is_admin(person) && dice_.one_in(40))
            return request::Rename{stage_.anybody().player.value_or("p0"), pick_name()};
        return std::nullopt;
    }

    /// Games are short, so that events come to their ends.
    proto::Request pick_at_the_board(const proto::Snapshot& view) {
        const proto::RoomState& room = view.state;
        if (dice_.one_in(12)) return request::Chat{pick_line(dice_)};
        if (room.offer || room.moves.size() < 2 || !dice_.one_in(4)) return pick_play(dice_, view);
        return request::Play{dice_.one_in(2) ? Action(action::Resign{}) : action::MakeOffer{OfferKind::draw}};
    }

    proto::Request pick_as_entrant(const Person& person, const Tournament& event, bool is_playing) {
        const std::string& id = event.heading.id;
        const proto::Entrant* me = entrant_of(event, person.id());
        const bool is_out =
            me == nullptr || me->is_withdrawn || (event.heading.plan.check_in_from && !me->is_checked_in);
        if (is_out && dice_.one_in(2)) return request::EnterTournament{id};
        if (dice_.one_in(40)) return request::LeaveTournament{id};
        if (dice_.one_in(30)) return request::CallArbiter{id};
        if (dice_.one_in(15)) return request::RequestBye{id, event.heading.round + dice_.number(2), dice_.one_in(4)};
        if (!is_playing && !event.rounds.empty() && dice_.one_in(3)) {
            for (const proto::PairedGame& game : event.rounds.back().games) {
                if (!game.result && game.room && dice_.one_in(2)) return request::Join{*game.room};
            }
        }
        if (dice_.one_in(20)) return request::WatchLobby{.live = true};
        if (dice_.one_in(8)) return request::UnwatchTournament{};
        if (!dice_.one_in(4)) return request::Ping{};
        return request::WatchTournament{id, dice_.one_in(2) ? std::optional(1) : std::nullopt};
    }

    Stage& stage_;
    Dice& dice_;
    const std::map<std::string, Annals>& events_;
};

}  // namespace

std::unique_ptr<Script> hold_tournaments(Stage& stage, const Chronicle& chronicle) {
    return std::make_unique<TournamentScript>(stage, chronicle);
}

}  // namespace gomoku::test
