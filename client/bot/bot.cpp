#include "client/bot/bot.hpp"

#include <algorithm>
#include <iostream>

#include <spdlog/spdlog.h>

#include "client/bot/inputs.hpp"

namespace gomoku::bot {
namespace {

namespace request = proto::request;

constexpr Duration time_to_leave = std::chrono::seconds(3);

bool refuses_the_point(const proto::Error& error) {
    using enum proto::ErrorCode;
    return error.code == off_board || error.code == occupied || error.code == not_allowed || error.code == forbidden;
}

bool is_entry(const proto::Request& request) {
    return std::holds_alternative<request::Create>(request) || std::holds_alternative<request::Join>(request) ||
           std::holds_alternative<request::Seek>(request);
}

}  // namespace

Bot::Bot(Options options)
    : options_(std::move(options)),
      log_(options_.engine_log),
      engine_(loop_, options_.engine, options_.pace.grace, log_),
      scorecard_(options_.save),
      session_(loop_, options_.server, open_tokens(options_),
               {.on_welcome = [this](const proto::Welcome& welcome) { take_welcome(welcome); },
                .on_room = [this] { take_room(); },
                .on_closed = [this](const proto::Closed& closed) { take_closure(closed); },
                .on_challenges = [this](const proto::Challenges& challenges) { take_challenges(challenges); },
                .on_failure = [this](const std::string& cause) { leave(cause); }}),
      next_step_(loop_),
      last_call_(loop_) {}

void Bot::run() {
    if (options_.server.url.room) {
        if (options_.has_settings) spdlog::warn("the room has its own settings, so those given here are not used");
        session_.open(choose_name(options_, {}));
    } else {
        prepare(options_.own_room.settings);
    }
    loop_.run([this] { leave(); });
    scorecard_.close();
    if (failure_) throw std::runtime_error(*failure_);
}

void Bot::prepare(const proto::Settings& settings) {
    if (!is_known(settings) || !is_playable(rules_of(settings))) {
        throw std::runtime_error("the room has rules that this version does not know");
    }
    const Rules rules = rules_of(settings);
    player_.emplace(engine_, options_.pace, read_book(options_.openings, rules), [this] { advance(); });
    engine_.start(rules, [this](const std::optional<Engine::Fault>& fault) {
        if (fault) leave("the engine " + fault->what);
        if (is_leaving_) return;
        table_.emplace(options_, *player_, scorecard_);
        session_.open(choose_name(options_, engine_.name()));
    });
}

void Bot::take_welcome(const proto::Welcome& welcome) {
    page_ = welcome.public_url.value_or(options_.server.url.page());
    if (table_) {
        table_->wait_afresh();
        old_seats_ = welcome.rooms;
    }
    if (seat_in_ && std::erase(old_seats_, *seat_in_) > 0) {
        entry_ = request::Join{*seat_in_};
    } else if (seat_in_) {
        lose_seat("the seat was lost while the link was down");
    } else if (const auto& code = options_.server.url.room) {
        entry_ =
            request::Join{*code, table_ ? proto::Role::player : proto::Role::spectator, options_.own_room.password};
    } else {
        entry_ = way_home();
    }
    advance();
}

void Bot::take_room() {
    const auto& [room, seat] = session_.room().value();
    if (is_old_seat(room.code)) return;
    if (seat && table_ && seat_in_ != room.code) {
        seat_in_ = room.code;
        drop_challenge(room.code);
        engine_.use_clock(room.settings.clock);
        std::cout << "Room " << room.code << ": " << invite_link(page_, room.code, options_.server.url.access_code)
                  << '\n'
                  << std::flush;
    }
    try {
        if (!player_) prepare(room.settings);
        if (seat && table_) table_->follow(room, *seat);
    } catch (const std::runtime_error& error) {
        leave(error.what());
        return;
    }
    if (!seat && seat_in_) {
        lose_seat("the host has freed the bot's seat");
    } else if (table_ && table_->is_over()) {
        part(table_->is_match_complete() ? "the match is over" : "the opponent has left");
    }
    advance();
}

void Bot::take_closure(const proto::Closed& closed) {
    if (closed.room == seat_in_ || closed.room == options_.server.url.room)
        lose_seat(fmt::format("the room has closed ({})", closed.reason.word()));
}

void Bot::take_challenges(const proto::Challenges& challenges) {
    challenges_ = challenges.rooms;
    if (seat_in_) drop_challenge(*seat_in_);
    if (session_.is_online()) advance();
}

void Bot::advance() {
    next_step_.cancel();
    if (is_leaving_ && !session_.is_online()) loop_.stop();
    if (!session_.can_ask()) return;

    const auto& view = session_.room();
    if (const Duration wait = -time_since(retry_at_); wait > Duration::zero()) {
        next_step_.start(wait, [this] { advance(); });
    } else if (is_leaving_) {
        step_out();
    } else if (!old_seats_.empty()) {
        settle_old_seat();
    } else if (entry_) {
        send(*entry_);
    } else if (table_ && !challenges_.empty()) {
        answer_challenge();
    } else if (const auto intent =
                   table_ && view && view->you ? table_->intent(view->state, *view->you) : std::nullopt) {
        if (intent->after > Duration::zero()) {
            next_step_.start(intent->after, [this] { advance(); });
        } else if (const auto* request = std::get_if<proto::Request>(&intent->what)) {
            send(*request);
        } else {
            part("the opponent plays no more");
        }
    }
}

void Bot::send(const proto::Request& request) {
    const auto seq = [this] { return session_.room() ? std::optional(session_.room()->state.seq) : std::nullopt; };
    session_.ask(request, [this, request, seq, sent_at = seq()](const std::optional<proto::Error>& error) {
        if (!error) {
            retries_.reset();
            if (is_entry(request)) entry_.reset();
            if (std::holds_alternative<request::Leave>(request)) loop_.stop();
        } else if (is_entry(request) && !is_temporary(*error)) {
            lose_seat(fmt::format("cannot enter {}: {}", options_.server.url.room.value_or("a room"), error->message));
        } else if (is_temporary(*error) || seq() == sent_at) {
            take_refusal(*error);  // Any other has only crossed a change of the room.
        }
        advance();
    });
}

void Bot::take_refusal(const proto::Error& error) {
    const Duration pause = retries_.next();
    retry_at_ = Instant::clock::now() + pause;
    if (refuses_the_point(error)) {
        spdlog::error("the server refuses the turn: {}; resigning", error.message);
        player_->resign();
    } else if (error.code != proto::ErrorCode::rate_limited || pause >= std::chrono::seconds(1)) {
        spdlog::warn("the server refuses a request: {}; trying again", error.message);
    }
}

void Bot::part(const std::string& cause) {
    if (is_leaving_) return;
    if (table_->is_engaged()) {
        end_engagement(cause);
        advance();
    } else if (options_.games && !table_->is_match_complete()) {
        leave(fmt::format("{}, after {} of {} games", cause, scorecard_.games(), *options_.games));
    } else {
        spdlog::info("{}", cause);
        leave();
    }
}

void Bot::leave(std::optional<std::string> failure) {
    if (!is_leaving_) {
        is_leaving_ = true;
        failure_ = std::move(failure);
        last_call_.start(time_to_leave, [this] { loop_.stop(); });
    }
    advance();
}

/// No later run may come, and an opponent should not have to wait for one.
void Bot::step_out() {
    const auto& view = session_.room();
    if (!view || !view->you || view->state.code != seat_in_) {
        loop_.stop();
    } else if (view->state.status == Status::playing) {
        send(give_up(view->state));
    } else {
        send(request::Leave{});
    }
}

}  // namespace gomoku::bot
