// The part of Bot that gets it from one seat to the next: after a loss, a killed run, a challenge or an engagement.

#include <algorithm>

#include <spdlog/spdlog.h>

#include "client/bot/bot.hpp"

namespace gomoku::bot {

namespace request = proto::request;

proto::Request Bot::way_home() const {
    return options_.seeks ? proto::Request(request::Seek{options_.own_room.settings}) : options_.own_room;
}

void Bot::end_engagement(const std::string& cause) {
    spdlog::info("{}; waiting for the next opponent", cause);
    table_->stand_up();
    if (const auto code = std::exchange(seat_in_, std::nullopt)) old_seats_.push_back(*code);
    entry_ = way_home();
}

void Bot::lose_seat(const std::string& cause) {
    const bool was_challenge =
        !seat_in_ && !options_.server.url.room && entry_ && std::holds_alternative<request::Join>(*entry_);
    if (table_ && !is_leaving_ && (was_challenge || table_->is_engaged())) {
        seat_in_.reset();
        end_engagement(cause);
    } else if (!seat_in_) {
        leave(cause);
    } else if (table_->takes_anyone() && !is_leaving_) {
        spdlog::warn("{}; opening another room", cause);
        player_->rest();
        entry_ = way_home();
    } else {
        part(cause);
    }
    seat_in_.reset();
    advance();
}

void Bot::settle_old_seat() {
    const std::string code = old_seats_.back();
    const auto& view = session_.room();
    const bool is_in_view = view && view->state.code == code;
    if (is_in_view && view->you && table_->take_up(view->state, *view->you)) {
        spdlog::info("taking up the game that was under way");
        old_seats_.pop_back();
        entry_.reset();
        take_room();
        return;
    }
    // Leaving frees no seat in a game under way, so a later run can still take that up.
    const bool leaves = is_in_view || seat_in_.has_value();
    const proto::Request request =
        leaves ? proto::Request(request::Leave{code}) : request::Join{code, proto::Role::spectator};
    session_.ask(request, [this, leaves](const std::optional<proto::Error>& error) {
        if (error && is_temporary(*error)) {
            take_refusal(*error);
        } else if (error || leaves) {
            old_seats_.pop_back();
        }
        advance();
    });
}

bool Bot::is_old_seat(const std::string& code) const {
    return std::ranges::count(old_seats_, code) > 0;
}

void Bot::answer_challenge() {
    const proto::Listing challenge = challenges_.front();
    const auto& challenger = challenge.seats.first ? challenge.seats.first : challenge.seats.second;
    const std::string name = challenger ? challenger->name : challenge.code;
    auto objection = table_->objection_to(challenge.settings);
    if (!objection && has_opponent()) objection = "the bot has an opponent";
    if (!objection) {
        make_way_for(challenge.code, name);
        return;
    }
    spdlog::info("declining the challenge of {}: {}", name, *objection);
    session_.ask(request::DeclineChallenge{challenge.code}, [this, code = challenge.code](const auto& error) {
        if (error && is_temporary(*error)) {
            take_refusal(*error);
        } else {
            drop_challenge(code);
        }
        advance();
    });
}

/// It first gives up its room or its seek, so that no second opponent can come.
void Bot::make_way_for(const std::string& code, const std::string& challenger) {
    const auto withdrawal = seat_in_ ? proto::Request(request::Leave{seat_in_}) : request::CancelSeek{};
    session_.ask(withdrawal, [this, code, challenger](const std::optional<proto::Error>& error) {
        if (error && is_temporary(*error)) {
            take_refusal(*error);
        } else if (has_opponent()) {
            entry_ = request::Join{seat_in_.value()};  // One has come meanwhile, and the game has kept the seat.
        } else {
            spdlog::info("accepting the challenge of {}", challenger);
            drop_challenge(code);
            seat_in_.reset();
            entry_ = request::Join{code, proto::Role::player};
        }
        advance();
    });
}

void Bot::drop_challenge(const std::string& code) {
    std::erase_if(challenges_, [&code](const proto::Listing& challenge) { return challenge.code == code; });
}

bool Bot::has_opponent() const {
    const auto& view = session_.room();
    return view && view->state.code == seat_in_ && view->state.seats.first && view->state.seats.second;
}

}  // namespace gomoku::bot
