#include "tests/simulation/cluster/robot.hpp"

#include "common/overloaded.hpp"

namespace gomoku::test {
namespace {

constexpr Duration longest_thought{250};

/// Its increment outweighs a thought, but no outage. The board is small, so that games end.
constexpr const char* rated_settings =
    R"("settings":{"size":6,"rated":true,"clock":{"initial_ms":4000,"increment_ms":1000,"move_ms":4000}})";

std::string field(const std::string& key, const std::string& text) {
    return '"' + key + R"(":")" + text + '"';
}

}  // namespace

Robot::Robot(Site& site, Witness& witness, Role role, std::vector<std::string>& tables, std::size_t table)
    : site_(site), witness_(witness), role_(role), tables_(tables), table_(table) {
    site_.agenda.after({}, [this] { tick(); });
}

void Robot::hang_up() {
    if (machine_ != nullptr) machine_->hang_up(connection_);
}

void Robot::tick() {
    if (is_resting_) return;
    site_.agenda.after(Duration(50) + site_.agenda.up_to(longest_thought), [this] { tick(); });
    if (machine_ == nullptr) {
        dial();
    } else if (is_waiting()) {
        return;
    } else if (role_ == Role::admin) {
        if (site_.agenda.dice.one_in(10)) ask("announce", field("text", "No. " + std::to_string(requests_)));
    } else if (!is_greeted_) {
        greet();
    } else if (role_ == Role::wanderer) {
        wander();
    } else {
        play();
    }
}

/// As behind a balancer that heeds readiness.
void Robot::dial() {
    Machine& machine = *site_.machines.at(site_.agenda.dice.below(site_.machines.size()));
    std::vector<Machine*> ready;
    for (const auto& each : site_.machines) {
        if (each->is_well()) ready.push_back(each.get());
    }
    machine_ = machine.is_running() && role_ == Role::wanderer ? &machine : nullptr;
    if (machine_ == nullptr && !ready.empty()) machine_ = ready.at(site_.agenda.dice.below(ready.size()));
    if (machine_ == nullptr) return;
    const auto on_message = [this](const std::string& text) {
        hear(std::get<proto::Message>(proto::decode_message(text)));
    };
    const auto on_close = [this] {
        machine_ = nullptr;
        awaited_.clear();
        is_greeted_ = false;
        view_.reset();
        notice_.reset();
    };
    connection_ = machine_->connect({on_message, on_close}, role_ == Role::admin);
}

void Robot::greet() {
    ask("hello", R"("protocol":1,"name":"Robot")" + (token_.empty() ? "" : ',' + field("token", token_)));
}

void Robot::play() {
    const std::string& room = tables_.at(table_);
    if (!has_account_) {
        ask("register", field("name", "Robot " + player_) + ',' + field("password", "plum blossom 41"));
    } else if (room.empty()) {
        if (role_ == Role::host) ask("create", rated_settings);
    } else if (!view_) {
        join(room, "player");
    } else if (view_->state.turn && view_->state.turn->seat == view_->you) {
        move();
    } else if (view_->state.result && (!view_->state.offer || view_->state.offer->by != view_->you)) {
        ask("offer", field("kind", "rematch") + ',' + field("game", view_->state.game.value()));
    }
}

void Robot::move() {
    const proto::RoomState& state = view_.value().state;
    const auto coordinate = [&] { return static_cast<int>(site_.agenda.dice.below(state.settings.size)); };
    Point point{coordinate(), coordinate()};
    while (std::ranges::count(state.moves, Move(point)) > 0) point = {coordinate(), coordinate()};
    ask("move", field("at", to_string(point)) + R"(,"turn":)" +
                    std::to_string(static_cast<std::int64_t>(state.turn.value().id)));
}

void Robot::wander() {
    Dice& dice = site_.agenda.dice;
    const std::string& room = tables_.at(dice.below(tables_.size()));
    if (view_ && view_->you && view_->state.status == Status::playing) {
        ++site_.tally["quick matches"];
        ask("resign");
        return;
    }
    // Several at once, since they must be served in order wherever each goes.
    for (int count = dice.one_in(4) ? dice.number(3) : 0; count > 0; --count) {
        switch (dice.below(8)) {
            case 0: ask("seek", R"("settings":{"size":)" + std::to_string(5 + dice.below(2)) + '}'); break;
            case 1: ask("cancel_seek"); break;
            case 2: ask("watch_lobby", R"("live":true,"mine":true)"); break;
            case 3: ask("leave"); break;
            case 4: ask("chat", field("text", "Well played")); break;
            case 5:
                if (dice.one_in(4)) hang_up();
                break;
            default:
                if (!room.empty()) join(room, "spectator");
        }
    }
}

void Robot::join(const std::string& room, const char* as) {
    ask("join", field("room", room) + ',' + field("as", as));
    const std::string game = witness_.game_in(room);
    awaited_.back().floor = {game, witness_.moves_seen_in(game)};
}

void Robot::ask(const std::string& type, const std::string& fields) {
    awaited_.push_back({++requests_, type});
    const std::string head = '{' + field("type", type) + R"(,"id":)" + std::to_string(requests_);
    machine_->receive(connection_, head + (fields.empty() ? "" : ",") + fields + '}');
}

void Robot::hear(const proto::Message& message) {
    const Overloaded take{
        [this](const proto::Welcome& welcome) {
            is_greeted_ = true;
            token_ = welcome.token;
            player_ = welcome.player;
            has_account_ = welcome.account.has_value();
        },
        [this](const proto::AccountChanged& changed) { has_account_ = changed.account.has_value(); },
        [this](const proto::Reply& reply) { take_reply(reply); },
        [this](const proto::Snapshot& snapshot) { take_snapshot(snapshot); },
        [this](const proto::Update& update) {
            require(view_ && apply_update(update, view_->state), "updates come without a gap, and only to followers");
            witness_.see(view_->state);
            if (update.turn) last_progress_ = site_.agenda.now();
        },
        [this](const proto::Closed&) {
            require(role_ == Role::wanderer, "a room outlasts its servers");
            view_.reset();
        },
        [this](const proto::Notice& notice) { notice_ = notice.text; },
        [](const auto&) {},
    };
    std::visit(take, message);
}

void Robot::take_reply(const proto::Reply& reply) {
    require(is_waiting() && reply.id == awaited_.front().id, "each request gets one reply, in order");
    const auto [id, type, floor] = std::move(awaited_.front());
    awaited_.pop_front();
    if (type == "join" && !reply.error) {
        const proto::RoomState& state = view_.value().state;
        require(state.game != floor.game || state.moves.size() >= floor.moves, "nothing stale is shown");
    }
    if (type == "leave" && !reply.error) view_.reset();
    if (!reply.error) return;
    ++site_.tally["refusals: " + std::string(reply.error->code.word())];
    require(reply.error->code != proto::ErrorCode::bad_token, "a token that was given is kept");
    require(type != "join" || reply.error->code == proto::ErrorCode::unavailable ||
                reply.error->code == proto::ErrorCode::hello_first,
            "a room is found from every server");
}

void Robot::take_snapshot(const proto::Snapshot& snapshot) {
    const proto::RoomState& state = snapshot.state;
    if (view_ && view_->state.code == state.code) {
        ++site_.tally["rooms shown anew"];
        require(state.game != view_->state.game || state.moves.size() >= view_->state.moves.size(),
                "no move that was seen is lost");
    }
    witness_.see(state);
    view_ = snapshot;
    if (role_ == Role::host && tables_.at(table_).empty()) tables_.at(table_) = state.code;
}

}  // namespace gomoku::test
