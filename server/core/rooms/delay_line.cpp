#include "server/core/rooms/delay_line.hpp"

namespace gomoku::server {
namespace {

using proto::Event;
using proto::RoomState;

/// For a state whose time has not begun for the spectators.
RoomState at_rest(RoomState state) {
    if (state.clock) state.clock->running.reset();
    state.until_claim.reset();
    return state;
}

struct TimedTurn {
    Deed deed;
    Duration time{};
};

std::vector<TimedTurn> turns_of(const Match& match) {
    const Game& game = match.game();
    const std::vector<Duration> decision_times = match.timing().decisions;
    std::vector<TimedTurn> turns;
    std::size_t moves = 0;
    for (const Deed& deed : game.opening().deeds()) {
        const std::size_t decision = turns.size() - moves;
        const Duration unless_move = decision < decision_times.size() ? decision_times[decision] : Duration();
        turns.push_back({deed, std::holds_alternative<action::Move>(deed) ? match.move_times()[moves++] : unless_move});
    }
    for (; moves < game.moves().size(); ++moves) {
        const Move& move = game.moves()[moves];
        TimedTurn& turn = turns.emplace_back(action::Pass{}, match.move_times()[moves]);
        if (move) turn.deed.emplace<action::Move>(*move);
    }
    return turns;
}

}  // namespace

proto::Update step_between(const RoomState& before, RoomState& after, Event event, std::optional<Seat> by) {
    after.seq = before.seq + 1;
    proto::Update update = diff(before, after);
    if (event == Event::clock) {  // Followers have counted these down, even if they equal what was last sent.
        update.clock.emplace(after.clock);
        update.until_claim.emplace(after.until_claim);
    }
    update.event = event;
    update.by = by;
    return update;
}

DelayLine::DelayLine(const Match& match, const RoomState& live, Instant now) : shown_(live), times_as_of_(now) {
    if (live.status != Status::playing) return;
    replay(match, now);
    take_due(now);
    shown_.seq = live.seq;
    queue({now + delay(), live});
}

/// Counting back from the last turn leaves out the time of turns that were undone, which can only delay more.
void DelayLine::replay(const Match& match, Instant now) {
    const std::vector<TimedTurn> turns = turns_of(match);
    Instant time = std::min(match.record().turn_began, now);
    for (const TimedTurn& turn : turns) time -= turn.time;

    Match past(match.rules(), match.game().opening().swapped() ? other(match.black()) : match.black());
    if (shown_.tournament) past.count_games_from_their_start();
    past.start(time);
    const auto describe_past = [&] {
        RoomState state = shown_;
        state.turn.reset();
        describe_match(past, time, state);
        state.score = shown_.score;
        state.may.emplace();  // A match alone does not know that, and no spectator needs it.
        return at_rest(std::move(state));
    };
    shown_ = describe_past();
    for (const TimedTurn& turn : turns) {
        const Seat seat = past.turn().value().seat;
        time += turn.time;
        const Outcome outcome = past.apply(seat, to_action(turn.deed), time);
        if (!std::holds_alternative<Change>(outcome) || !past.turn()) break;  // An older release judged otherwise.
        queue({time + delay(), describe_past(), proto::event_of(std::get<Change>(outcome)), seat});
    }
}

RoomState DelayLine::read(Instant now) const {
    RoomState state = shown_;
    const auto passed = std::chrono::floor<Duration>(now - times_as_of_);
    if (state.clock) state.clock = state.clock->after(passed);
    if (state.until_claim) state.until_claim = std::max(*state.until_claim - passed, Duration::zero());
    return state;
}

std::vector<DelayLine::Release> DelayLine::follow(const RoomState& live, Event event, std::optional<Seat> by,
                                                  Instant now) {
    const bool is_playing = live.status == Status::playing;
    std::vector<Release> releases;
    if (is_playing && shown_.status == Status::playing && live.game == shown_.game) {
        if (live.seats != shown_.seats || live.spectators != shown_.spectators) {
            RoomState state = shown_;
            state.seats = live.seats;
            state.spectators = live.spectators;
            releases.emplace_back(show(std::move(state), event, by));
        }
        if (event != Event::spectators) queue({now + delay(), live, event, by});
        return releases;
    }
    moments_.clear();
    times_as_of_ = now;
    releases.emplace_back(show(is_playing ? at_rest(live) : live, event, by));
    for (Line& held : std::exchange(lines_, {})) releases.emplace_back(std::move(held.line));
    if (shown_.clock != live.clock) queue({now + delay(), live});
    return releases;
}

bool DelayLine::hold(const proto::ChatLine& line, Instant now) {
    if (shown_.status != Status::playing || line.channel == proto::Channel::spectators) return false;
    if (lines_.size() == most_waiting) lines_.pop_front();
    lines_.push_back({now + delay(), line});
    return true;
}

std::size_t DelayLine::count_held(const proto::Open<proto::Channel>& channel) const {
    return std::ranges::count_if(lines_, [&](const Line& held) { return held.line.channel == channel; });
}

void DelayLine::rename(const std::string& sender_id, const std::string& name) {
    for (Line& held : lines_) {
        if (held.line.sender_id == sender_id) held.line.sender_name = name;
    }
}

std::optional<Instant> DelayLine::next_due() const {
    return earliest({moments_.empty() ? std::nullopt : std::optional(moments_.front().due),
                     lines_.empty() ? std::nullopt : std::optional(lines_.front().due)});
}

std::vector<DelayLine::Release> DelayLine::take_due(Instant now) {
    std::vector<Release> releases;
    for (; !moments_.empty() && moments_.front().due <= now; moments_.pop_front()) {
        Moment& moment = moments_.front();
        moment.state.seq = shown_.seq;
        moment.state.seats = shown_.seats;
        moment.state.spectators = shown_.spectators;
        if (moment.state == shown_) continue;
        times_as_of_ = moment.due;
        releases.emplace_back(show(std::move(moment.state), moment.event, moment.by));
    }
    for (; !lines_.empty() && lines_.front().due <= now; lines_.pop_front())
        releases.emplace_back(std::move(lines_.front().line));
    return releases;
}

void DelayLine::queue(Moment moment) {
    if (moments_.size() == most_waiting) moments_.pop_back();
    moments_.push_back(std::move(moment));
}

proto::Update DelayLine::show(RoomState state, Event event, std::optional<Seat> by) {
    proto::Update update = step_between(shown_, state, event, by);
    shown_ = std::move(state);
    return update;
}

}  // namespace gomoku::server
