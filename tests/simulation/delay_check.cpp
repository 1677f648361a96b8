// Spectators who must wait are shown nothing early, by any route, and nothing late.

#include <ranges>

#include "common/overloaded.hpp"
#include "tests/simulation/check.hpp"
#include "tests/simulation/history.hpp"

namespace gomoku::test {
namespace {

/// What a spectator could pass on to a player.
struct Position {
    std::vector<Move> moves;
    Seat black = Seat::first;

    bool operator==(const Position&) const = default;
};

/// A state of a game under way, as its players had it.
struct Moment {
    Instant time;
    long input = 0;  ///< Orders what happened at the same time.
    proto::RoomState state;
    bool is_opening = false;  ///< The first of its game.
};

Position position_of(const auto& game) {
    return {game.moves, game.black};
}

class DelayCheck final : public Check {
public:
    explicit DelayCheck(Stage& stage) : stage_(stage) {}

    void before_serving(const Person* /*sender*/, const proto::Request* request) override {
        if (const auto* chat = std::get_if<proto::request::Chat>(request)) said_[chat->text] = {now(), inputs_};
        if (const auto* tell = std::get_if<proto::request::TellPlayers>(request)) said_[tell->text] = {now(), inputs_};
    }

    void on_message(const Person& person, const proto::Message& message) override {
        const Overloaded check{
            [&](const proto::Snapshot&) { check_view(person, "room"); },
            [&](const proto::Update&) { check_view(person, "update"); },
            [&](const proto::ChatLine& line) { check_line(person, line, "chat"); },
            [&](const proto::ChatHistory& history) {
                for (const proto::ChatLine& line : history.lines) check_line(person, line, "chat_history");
            },
            [&](const proto::LiveGames& live) {
                for (const proto::LiveGame& game : live.games) check_position(game.listing.code, game, "live");
            },
            [&](const proto::TournamentBoards& wall) {
                for (const proto::WallBoard& game : wall.games) {
                    if (!game.result && !officials_.contains({wall.tournament, person.id()}))
                        check_position(game.room, game, "tournament_boards");
                }
            },
            [](const auto&) {},
        };
        std::visit(check, message);
    }

    void after_input() override {
        ++inputs_;
        for (const auto& [code, room] : stage_.realm().rooms.by_code()) {
            const proto::RoomState& state = room.state();
            if (!is_delayed(state) || state.status != Status::playing) continue;
            note_officials(state);
            std::vector<Moment>& past = past_[code];
            const bool is_opening = past.empty() || past.back().state.game != state.game;
            if (is_opening || past.back().state.seq != state.seq || has_restarted_)
                past.push_back({now(), inputs_, state, is_opening});
        }
        has_restarted_ = false;
    }

    void on_commit() override { inputs_in_commit_ = inputs_; }
    void on_write() override { inputs_on_disk_ = inputs_in_commit_; }

    void after_restart() override {
        for (auto& [code, past] : past_)
            std::erase_if(past, [this](const Moment& moment) { return moment.input > inputs_on_disk_; });
        restarted_ = now();
        has_restarted_ = true;
    }

    void at_rest() override {
        officials_.clear();
        for (const auto& [code, room] : stage_.realm().rooms.by_code()) {
            if (is_delayed(room.state())) note_officials(room.state());
        }
        for (const Person& person : stage_.people) {
            if (person.view && !person.cut_off && !person.view->you && is_delayed(person.view->state))
                check_catching_up(person, person.view->state);
        }
    }

private:
    Instant now() const { return stage_.service_time; }

    void note_officials(const proto::RoomState& room) {
        const auto* book = room.tournament ? stage_.realm().tournaments.find(room.tournament->id) : nullptr;
        if (book == nullptr) return;
        for (const auto& [player, post] : book->event().posts) {
            if (post != server::Post::applicant) officials_.insert({book->id(), player});
        }
    }

    bool waits(const Person& person) const {
        const proto::RoomState& room = person.view.value().state;
        const bool is_official = room.tournament && officials_.contains({room.tournament->id, person.id()});
        return is_delayed(room) && !person.view->you && !is_official;
    }

    bool is_due(const Moment& moment) const {
        return moment.is_opening || moment.time + moment.state.settings.spectator_delay <= now();
    }

    void check_view(const Person& person, const std::string& route) {
        const proto::RoomState& view = person.view.value().state;
        if (!waits(person) || view.status != Status::playing) return;
        const auto allows = [&](const Moment& moment) {
            const proto::RoomState& then = moment.state;
            return is_due(moment) && then.game == view.game && position_of(then) == position_of(view) &&
                   then.fifths == view.fifths;
        };
        require(std::ranges::any_of(past_.at(view.code), allows), "no room or update shows a move before its time");
        if (view.moves.empty()) return;
        ++stage_.tally["delayed moves by " + route];
        if (restarted_ && now() < *restarted_ + view.settings.spectator_delay)
            ++stage_.tally["delayed moves just after a restart"];
    }

    void check_position(const std::string& code, const auto& game, const std::string& route) {
        if (!past_.contains(code)) return;
        const auto allows = [&](const Moment& moment) {
            return is_due(moment) && position_of(moment.state) == position_of(game);
        };
        require(std::ranges::any_of(past_.at(code), allows), "no list of boards shows a move before its time");
        if (!game.moves.empty()) ++stage_.tally["delayed moves by " + route];
    }

    /// A line waits if it was said during the game that is still under way.
    void check_line(const Person& person, const proto::ChatLine& line, const std::string& route) {
        if (!waits(person) || line.channel == proto::Channel::spectators) return;
        const proto::RoomState& view = person.view->state;
        if (view.status != Status::playing) return;
        const auto [time, input] = said_.at(line.text);
        const std::vector<Moment>& past = past_.at(view.code);
        const auto first = std::ranges::find(past, view.game, [](const Moment& moment) { return moment.state.game; });
        if (input < first->input) return;
        require(time + view.settings.spectator_delay <= now(), "no spectator reads a line before its time");
        ++stage_.tally["delayed lines by " + route];
    }

    void check_catching_up(const Person& person, const proto::RoomState& view) {
        const proto::RoomState& live = stage_.realm().rooms.find(view.code)->state();
        require(view.status == live.status && view.game == live.game && view.seats == live.seats,
                "spectators know at once who is there, and whether they play");
        if (live.status != Status::playing || !waits(person)) {
            require(lasting_part(view) == lasting_part(live), "officials never wait, and nobody after the game");
            ++stage_.tally[live.turn ? "live views of officials" : "views that had caught up"];
            return;
        }
        if (restarted_ && now() < *restarted_ + live.settings.spectator_delay) return;
        const auto past = std::views::reverse(past_.at(view.code));
        const auto due = std::ranges::find_if(past, [this](const Moment& moment) { return is_due(moment); });
        proto::RoomState expected = lasting_part(due->state);
        // In a paused event a game opens and is paused by one input, and only the first is shown at once.
        if (now() < due->time + live.settings.spectator_delay) expected.paused = false;
        require(lasting_part(view) == expected, "spectators wait no longer than the delay");
    }

    Stage& stage_;
    std::map<std::string, std::vector<Moment>> past_;       ///< By room.
    std::map<std::string, std::pair<Instant, long>> said_;  ///< When each line arrived, and after which input.

    /// By event: whoever has been one since all messages were last delivered.
    std::set<std::pair<std::string, server::PlayerId>> officials_;

    long inputs_ = 0;
    long inputs_in_commit_ = 0;
    long inputs_on_disk_ = 0;
    std::optional<Instant> restarted_;
    bool has_restarted_ = false;  ///< Since the last input.
};

}  // namespace

std::unique_ptr<Check> check_delays(Stage& stage) {
    return std::make_unique<DelayCheck>(stage);
}

}  // namespace gomoku::test
